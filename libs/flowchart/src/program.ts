import {
  type Folder,
  baseName,
  decodeText,
  extensionOf,
  folderOf,
  joinPath,
  looksLikeUnit,
  phrase,
} from 'pc2005/base';
import { CompileError, MAX_SOURCE_BYTES, type Place, dosNameOf, parseModule } from 'pc2005/pascal';
import { type ChartedRoutine, type SourceModule, routinesOfModule } from './routines.ts';

export interface ChartedProgram {
  /** The main file's first, then those of its units. */
  readonly routines: readonly ChartedRoutine[];
  /** The first syntax error of each file that has one. Such a file has no charts. */
  readonly errors: readonly CompileError[];
}

const withDosNames = (files: readonly string[]): string[] => [...files, ...files.map(dosNameOf)];

/** The first of these files that is there, in the letter case that its folder gives it. */
function findFile(folder: Folder, candidates: readonly string[]): string | undefined {
  const found = candidates.find((file) => folder.read(file));
  if (!found) return undefined;
  const asked = baseName(found);
  const names = folder.list?.(folderOf(found)) ?? [];
  const name = names.includes(asked) ? asked : names.find((own) => own.toLowerCase() === asked.toLowerCase());
  return joinPath(folderOf(found), name ?? asked);
}

function readSource(folder: Folder, file: string, at: Place): string {
  const bytes = folder.read(file);
  if (!bytes) throw new CompileError(at, phrase(`нет файла ${file}`, `there is no file ${file}`));
  if (bytes.length <= MAX_SOURCE_BYTES) return decodeText(bytes);
  throw new CompileError(at, phrase(`файл ${file} больше 4 МБ`, `${file} is over the limit of 4 MB`));
}

/** A file to include that is missing counts as empty, as a missing unit does. */
function parseFile(folder: Folder, file: string): { module: SourceModule; sources: Map<string, string> } {
  const sources = new Map([[file, readSource(folder, file, { file, line: 1, column: 1 })]]);
  function include(name: string, at: Place): { file: string; source: string } {
    const candidates = [name, baseName(name.replace(/^[a-z]:/i, ''))]
      .flatMap((each) => (extensionOf(each) ? [each] : [`${each}.pas`, `${each}.inc`]))
      .flatMap((each) => [joinPath(folderOf(at.file), each), joinPath('', each)]);
    const found = findFile(folder, withDosNames(candidates));
    if (!found) return { file: name, source: '' };
    sources.set(found, readSource(folder, found, at));
    return { file: found, source: sources.get(found)! };
  }
  return { module: parseModule(sources.get(file)!, file, { include }), sources };
}

function unitFiles(folder: Folder, module: SourceModule): string[] {
  return [...module.interface.uses, ...module.implementation.uses].flatMap(({ name, path }) => {
    const candidates = [...(path ? [joinPath('', path)] : []), ...withDosNames([`${name.text}.pas`])];
    const found = findFile(folder, candidates);
    return found && looksLikeUnit(folder.read(found)!.subarray(0, MAX_SOURCE_BYTES)) ? [found] : [];
  });
}

/** The routines of a program, of the units in its folder that it reaches, and of what they include. It need not compile. */
export function routinesOfProgram(main: string, folder: Folder): ChartedProgram {
  const files = new Map([[main.toLowerCase(), main]]);
  const routines: ChartedRoutine[][] = [];
  const errors: CompileError[] = [];
  for (const file of files.values()) {
    try {
      const { module, sources } = parseFile(folder, file);
      routines.push(routinesOfModule(module, sources));
      for (const unit of unitFiles(folder, module))
        if (!files.has(unit.toLowerCase())) files.set(unit.toLowerCase(), unit);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      errors.push(error);
    }
  }
  return { routines: routines.flat(), errors };
}
