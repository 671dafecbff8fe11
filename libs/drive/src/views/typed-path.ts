import {
  PhrasedError,
  baseName,
  extensionOf,
  folderOf,
  joinPath,
  nameProblem,
  problem,
  windowsPath,
} from 'pc2005/base';
import type { Drive } from '../drive.ts';
import { childPath, standardFolder } from '../state/names.ts';
import { hasWildcards } from '../state/wildcards.ts';

/** What a typed name stands for: a file, a folder to show, or a folder and a pattern for its files. */
export type Typed = { readonly file: string } | { readonly folder: string; readonly mask?: string };

/** The end of `lab 1.2` is not one. */
const REAL_EXTENSION = /^\.[a-z][a-z\d]{0,4}$/;

/** A folder's path in its own spelling, if it can be shown. */
export function folderAt(drive: Drive, path: string): string | undefined {
  const item = drive.at(path);
  if (!item) return standardFolder(path);
  return item.bytes ? undefined : item.path;
}

function existingFolder(drive: Drive, path: string): string {
  const folder = folderAt(drive, path);
  if (folder !== undefined) return folder;
  throw problem(`нет папки ${windowsPath(path)}`, `there is no folder ${windowsPath(path)}`);
}

const isQuoted = (typed: string): boolean => /^".*"$/.test(typed.trim());

function pathOf(from: string, typed: string): string {
  const text = isQuoted(typed) ? typed.trim().slice(1, -1) : typed.trim();
  const [letter] = /^[abd-z]:/i.exec(text) ?? [];
  if (!letter) return joinPath(from, text);
  const name = letter.toUpperCase();
  throw problem(`нет диска ${name}, есть только C:`, `there is no drive ${name}, only C:`);
}

function placeAt(drive: Drive, path: string): Typed | undefined {
  const name = baseName(path);
  if (hasWildcards(name)) return { folder: existingFolder(drive, folderOf(path)), mask: name };
  const folder = folderAt(drive, path);
  return folder === undefined ? undefined : { folder };
}

/** An address names a folder or a file, from the shown folder or else from the root. */
export function typedAddress(drive: Drive, from: string, typed: string): Typed {
  const near = pathOf(from, typed);
  for (const path of [near, pathOf('', typed)]) {
    const folder = folderAt(drive, path);
    if (folder !== undefined) return { folder };
    const file = drive.read(path);
    if (file) return { file: file.path };
  }
  throw problem(`не удаётся найти ${windowsPath(near)}`, `${windowsPath(near)} cannot be found`);
}

/** The file must exist, under that name or with one of the extensions added. */
export function typedToOpen(drive: Drive, from: string, typed: string, extensions: readonly string[]): Typed {
  const path = pathOf(from, typed);
  const place = placeAt(drive, path);
  if (place) return place;
  const [file] = ['', ...extensions].flatMap((extension) => drive.read(path + extension)?.path ?? []);
  if (file) return { file };
  existingFolder(drive, folderOf(path));
  throw problem(`нет файла ${windowsPath(path)}`, `there is no file ${windowsPath(path)}`);
}

/** A name without an extension gets the first one, unless it is in quotes. Its folder must exist. */
export function typedToSave(drive: Drive, from: string, typed: string, extensions: readonly string[]): Typed {
  const path = pathOf(from, typed);
  const place = placeAt(drive, path);
  if (place) return place;
  const folder = existingFolder(drive, /[\\/]\s*$/.test(typed) ? path : folderOf(path));
  const stem = baseName(path).replace(/[\s.]+$/, '');
  const extension = extensionOf(stem);
  const isWhole = isQuoted(typed) || extensions.includes(extension) || REAL_EXTENSION.test(extension);
  const name = isWhole ? stem : stem + (extensions[0] ?? '');
  const fault = nameProblem(stem) ?? nameProblem(name);
  if (fault) throw new PhrasedError(fault);
  const there = drive.at(childPath(folder, name));
  if (there && !there.bytes) throw problem(`«${there.name}» — папка`, `"${there.name}" is a folder`);
  return { file: there?.path ?? childPath(folder, name) };
}
