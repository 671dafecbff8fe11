// Finds the pupils in whatever a class has sent: programs, handed-in files, links, folders and zips.
import {
  type Phrase,
  PhrasedError,
  baseName,
  decodeText,
  extensionOf,
  folderOf,
  looksLikeUnit,
  phrase,
} from 'pc2005/base';
import { Allowance, looksLikeText, openEach } from 'pc2005/drive';
import type { DiskFile } from 'pc2005/machine';
import { MAX_SOURCE_BYTES } from 'pc2005/pascal';
import { isPascal } from 'pc2005/programs';
import type { Work } from 'pc2005/session';
import { type Solution, solutionOf } from './assignment.ts';
import { envelopeKindOf } from './envelope.ts';
import { groupedBy } from './grouping.ts';
import { HANDOUT_EXTENSION } from './handout.ts';
import { HAND_IN_EXTENSION, type HandIn, plainName, readHandIn } from './hand-in.ts';
import { linksIn, textInLink } from './links.ts';
import { pupilNames, stemOf } from './pupil-names.ts';

export interface Submission {
  /** Its path as it was given; in a zip, after the zip's; for a link, with its number in the text. */
  readonly file: string;
  readonly name: string;
  /** Absent if, and only if, there is a `problem`. */
  readonly solution?: Solution;
  readonly problem?: Phrase;
  readonly handIn?: HandIn;
}

export interface Collected {
  readonly submissions: readonly Submission[];
  /** The files that are nobody's work, nor a part of one. */
  readonly skipped: readonly string[];
}

const MOST_ZIP_DEPTH = 3;
const LITTER =
  /(^|\/)(__MACOSX\/|__history\/|backup\/|\.[^./]|thumbs\.db$|desktop\.ini$)|\.(bak|exe|pdb|o|obj|ppu|dcu|tpu|pcu|res|dof|cfg|dproj|~\w+)$/i;
const SOURCE_PARTS = ['.inc', '.dfm', '.lfm'];
const STATED_NAME = /^\s*\{"work":\d+,"name":"([^"\\]+)"/;
const PASCAL_TEXT = /^\s*##|\bbegin\b[^]*\bend\s*\.\s*$/i;
const NOT_TEXT = phrase(
  'это не текст программы: файл повреждён или сохранён не в том формате',
  'this is not the text of a program: the file is damaged, or of another kind',
);
const EMPTY = phrase('файл пуст', 'the file is empty');
const TOO_DEEP = phrase('архивы вложены слишком глубоко', 'zips are nested too deeply');

const damaged = (file: string, problem: Phrase, name = stemOf(file)): Submission => ({
  file,
  name: plainName(name),
  problem,
});

function opened(file: string, name: string, read: () => string): Submission {
  try {
    const handIn = readHandIn(read());
    return {
      file,
      name: handIn.name || plainName(name),
      solution: solutionOf(handIn.main, handIn.files),
      handIn,
    };
  } catch (error) {
    if (!(error instanceof PhrasedError)) throw error;
    return damaged(file, error.phrase, name);
  }
}

/** The works that a file holds as an envelope, or as links. */
function handInsIn({ path, bytes }: DiskFile): Submission[] {
  const text = bytes.length <= MAX_SOURCE_BYTES * 4 && looksLikeText(bytes) ? decodeText(bytes) : '';
  if (envelopeKindOf(text) || [HAND_IN_EXTENSION, HANDOUT_EXTENSION].includes(extensionOf(path)))
    return [opened(path, STATED_NAME.exec(text)?.[1] ?? stemOf(path), () => text)];
  const links = isPascal(path) ? [] : linksIn(text);
  return links.map((link, index) => {
    const suffix = links.length > 1 ? ` #${index + 1}` : '';
    return opened(path + suffix, stemOf(path) + suffix, () => textInLink(link));
  });
}

/** Notepad adds `.txt` to a program's name, and some programs have no extension at all. */
function isProgram({ path, bytes }: DiskFile): boolean {
  if (isPascal(path)) return !looksLikeUnit(bytes.subarray(0, MAX_SOURCE_BYTES));
  return (
    ['.txt', ''].includes(extensionOf(path)) &&
    bytes.length <= MAX_SOURCE_BYTES &&
    PASCAL_TEXT.test(decodeText(bytes))
  );
}

class Collector {
  /** A zip that cannot be opened stands as a submission in its files' place. */
  private readonly items: (DiskFile | Submission)[] = [];
  private readonly allowance = new Allowance();

  constructor(private readonly starter: string) {}

  *add(file: DiskFile, depth = 0): Work<void> {
    const { path, bytes } = file;
    if (extensionOf(path) !== '.zip') return void this.items.push(file);
    if (depth === MOST_ZIP_DEPTH) return void this.items.push(damaged(path, TOO_DEEP));
    for (const entry of yield* openEach(bytes, this.allowance)) {
      const inner = entry.path ? `${path}/${entry.path}` : path;
      if (entry.problem) this.items.push(damaged(inner, entry.problem));
      else if (!LITTER.test(entry.path)) yield* this.add({ path: inner, bytes: entry.bytes }, depth + 1);
    }
  }

  collected(): Collected {
    const files = this.items.filter((item) => 'bytes' in item);
    const byFolder = groupedBy(files, ({ path }) => folderOf(path));
    const found = [...byFolder.values()].flatMap((own) => this.programsAmong(own));
    const names = pupilNames(
      found.map(({ path }) => path),
      this.starter,
    );
    const programs = new Map(found.map((program, index) => [program, names[index]]));
    const skipped: string[] = [];
    const submissions = this.items.flatMap((item) => {
      if (!('bytes' in item)) return [item];
      const handIns = handInsIn(item);
      const neighbours = byFolder.get(folderOf(item.path))!;
      if (handIns.length > 0) return handIns;
      if (programs.has(item)) return [this.submissionOf(item, neighbours, programs)];
      if (!isUsedAmong(item, neighbours)) skipped.push(item.path);
      return [];
    });
    return { submissions, skipped };
  }

  /** A folder of units alone is a Delphi form without its project, or else a mistake that its pupil must hear of. */
  private programsAmong(files: readonly DiskFile[]): DiskFile[] {
    const programs = files.filter(isProgram);
    return programs.length > 0 ? programs : files.filter(({ path }) => isPascal(path));
  }

  private submissionOf(
    program: DiskFile,
    neighbours: readonly DiskFile[],
    programs: ReadonlyMap<DiskFile, string>,
  ): Submission {
    const { path, bytes } = program;
    const name = programs.get(program)!;
    if (bytes.length === 0 || !looksLikeText(bytes))
      return damaged(path, bytes.length === 0 ? EMPTY : NOT_TEXT, name);
    const main = isPascal(path) ? baseName(path) : `${stemOf(path)}.pas`;
    // A pupil's program cannot reach the others'.
    const parts = neighbours.filter((file) => !programs.has(file) && isPart(file.path));
    const files = [...parts.map((part) => ({ ...part, path: baseName(part.path) })), { path: main, bytes }];
    return { file: path, name, solution: solutionOf(main, files) };
  }
}

const isPart = (path: string): boolean => isPascal(path) || SOURCE_PARTS.includes(extensionOf(path));

/** A unit that no source beside it names may be all that some pupil has sent. */
function isUsedAmong(file: DiskFile, neighbours: readonly DiskFile[]): boolean {
  const stem = stemOf(file.path).toLowerCase();
  const namesIt = (other: DiskFile): boolean =>
    other !== file && isPascal(other.path) && decodeText(other.bytes).toLowerCase().includes(stem);
  return isPart(file.path) && neighbours.some(namesIt);
}

/** Whether a file that was found in a folder is what systems and compilers leave there. */
export const isLitter = (path: string): boolean => LITTER.test(path);

/** `starter` is the name of the task's starting code. Paths are parted by `/`. */
export function* collect(files: readonly DiskFile[], starter: string): Work<Collected> {
  const collector = new Collector(starter);
  for (const [index, file] of files.entries()) {
    yield* collector.add(file);
    yield index / files.length;
  }
  return collector.collected();
}
