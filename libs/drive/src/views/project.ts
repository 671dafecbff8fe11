import { baseName, extensionOf, folderOf, joinPath, looksLikeUnit } from 'pc2005/base';
import { isPascal } from 'pc2005/programs';
import type { Drive } from '../drive.ts';
import { keyOf } from '../state/names.ts';
import { includedFiles, isSource, stringsIn, usedFiles } from '../state/sources.ts';
import { sorted } from './sorting.ts';

/** The paths of a program's files. */
export interface Project {
  readonly main: string;
  readonly units: readonly string[];
  readonly forms: readonly string[];
  /** The files beside it that its text names. */
  readonly data: readonly string[];
}

const withExtension = (path: string, extension: string): string =>
  path.slice(0, path.length - extensionOf(path).length) + extension;

/** A program and all the units and included files that it reaches, itself first. */
function sourcesOf(drive: Drive, main: string): string[] {
  const sources = new Set([drive.at(main)?.path ?? main]);
  for (const source of sources) {
    const bytes = drive.read(source)?.bytes;
    for (const candidates of bytes
      ? [...usedFiles(bytes), ...includedFiles(bytes).map((name) => [name])]
      : []) {
      const [unit] = candidates.flatMap((name) => drive.read(joinPath(folderOf(main), name)) ?? []);
      if (unit) sources.add(unit.path);
    }
  }
  return [...sources];
}

const formOf = (drive: Drive, path: string): string | undefined =>
  drive.read(withExtension(path, '.dfm'))?.path;

/** The program that a file belongs to: itself, or one that uses it at any depth, the `preferred` one first. */
export function mainProgramOf(drive: Drive, path: string, preferred?: string): string {
  const unit = extensionOf(path) === '.dfm' ? withExtension(path, '.pas') : path;
  const isUnit = (file: string): boolean =>
    extensionOf(file) === '.inc' || looksLikeUnit(drive.read(file)?.bytes ?? new Uint8Array());
  if (!isUnit(unit)) return unit;
  // A project may keep its units in a folder below.
  const neighbours = [...new Set([folderOf(unit), folderOf(folderOf(unit))])]
    .flatMap((folder) => sorted(drive.children(folder).filter(({ name }) => isPascal(name))))
    .map((item) => item.path);
  const candidates = preferred ? [preferred, ...neighbours] : neighbours;
  const usesIt = (file: string): boolean => sourcesOf(drive, file).map(keyOf).includes(keyOf(unit));
  const program = candidates.find((file) => !isUnit(file) && usesIt(file));
  // A form's unit runs without a program.
  return program ?? [unit, ...candidates].find((file) => formOf(drive, file) && usesIt(file)) ?? unit;
}

export function projectOf(drive: Drive, main: string): Project {
  const sources = sourcesOf(drive, main);
  const strings = sources.flatMap((source) => stringsIn(drive.read(source)?.bytes ?? new Uint8Array()));
  const named = new Set(strings.map((text) => keyOf(baseName(text))));
  // A name may be put together, as in `IntToStr(k) + '.bmp'`.
  const isNamed = (name: string): boolean => named.has(keyOf(name)) || named.has(extensionOf(name) || name);
  const data = drive
    .children(folderOf(main))
    .filter(({ name, bytes }) => bytes && isNamed(name) && !isSource(name));
  return {
    main: sources[0],
    units: sources.slice(1),
    forms: sources.flatMap((source) => formOf(drive, source) ?? []),
    data: sorted(data).map((item) => item.path),
  };
}
