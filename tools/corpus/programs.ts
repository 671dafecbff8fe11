import { existsSync, readFileSync, readdirSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import { type Folder, decodeText, joinPath } from 'pc2005/base';

export type Kind = 'GraphABC' | 'Delphi' | 'BGI' | 'text';

export interface Found {
  readonly file: string;
  readonly kind: Kind;
}

const KIND_BY_UNIT: readonly (readonly [Kind, RegExp])[] = [
  ['GraphABC', /graphabc|abcobjects/i],
  ['Delphi', /\bforms\b/i],
  ['BGI', /\bgraph\b/i],
];
const COMMENT = /\{[^}]*\}|\(\*[^]*?\*\)/g;
const UNIT_HEADING = /^\s*(unit\s|namespace\s+[\w.]+\s*;)/im;

function kindOf(code: string): Kind {
  const uses = /\buses\b[^;]*/i.exec(code)?.[0] ?? '';
  return KIND_BY_UNIT.find(([, unit]) => unit.test(uses))?.[0] ?? 'text';
}

const codeOf = (file: string): string => decodeText(readFileSync(file)).replace(COMMENT, ' ');

/** The Pascal files under a folder that are not units, in path order. */
export function mainFilesUnder(root: string): string[] {
  return readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(pas|dpr)$/i.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => !UNIT_HEADING.test(codeOf(file)))
    .sort();
}

/** The main files that have a `begin`. Copies of one text count once. */
function programsUnder(root: string): Found[] {
  const seen = new Set<string>();
  return mainFilesUnder(root).flatMap((file) => {
    const code = codeOf(file);
    const kind = kindOf(code);
    const isProgram = /\bbegin\b/i.test(code);
    // Delphi writes the same main file for every project.
    const isCopy = kind !== 'Delphi' && seen.has(code);
    seen.add(code);
    return isProgram && !isCopy ? [{ file, kind }] : [];
  });
}

/** From each folder directly under the root, its first wanted programs of each kind, in path order. */
export function firstOfEach(root: string, most: number, isWanted: (found: Found) => boolean): Found[] {
  const counts = new Map<string, number>();
  return programsUnder(root).filter((found) => {
    const [folder] = relative(root, dirname(found.file)).split(sep);
    const group = `${found.kind} ${folder}`;
    const count = counts.get(group) ?? 0;
    if (count >= most || !isWanted(found)) return false;
    counts.set(group, count + 1);
    return true;
  });
}

export function folderAt(root: string): Folder {
  const paths = readdirSync(root, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => joinPath('', join(entry.parentPath, entry.name).slice(root.length + 1)));
  const byKey = new Map(paths.map((path) => [path.toLowerCase(), join(root, path)]));
  return {
    read(path) {
      const found = byKey.get(path.toLowerCase());
      // A name that is not UTF-8 is listed, but cannot be opened.
      return found && existsSync(found) ? readFileSync(found) : undefined;
    },
    list: (folder) => (folder === '' ? paths.filter((path) => !path.includes('/')) : []),
  };
}
