import { extensionOf, nameProblem } from 'pc2005/base';

export const DOCUMENTS = 'Documents';
export const RECORDINGS = 'Recordings';

/** Names ignore letter case. */
export const keyOf = (path: string): string => path.toLowerCase();

/** These two can be shown and filled before they are on the disk, where they appear with their first file. */
export function standardFolder(path: string): string | undefined {
  return [DOCUMENTS, RECORDINGS].find((folder) => keyOf(folder) === keyOf(path));
}

export const childPath = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

/** `folderOf` for the drive's own paths, which have no backslash. It is on the hot path of an import. */
export const parentOf = (path: string): string => path.slice(0, Math.max(path.lastIndexOf('/'), 0));

export function isInside(path: string, folder: string): boolean {
  return folder === '' || keyOf(`${path}/`).startsWith(keyOf(`${folder}/`));
}

/** Whether either folder is the other, or lies in it. */
export const overlap = (one: string, other: string): boolean => isInside(one, other) || isInside(other, one);

/** A file's name without its extension. `.gitignore` is all stem. */
export function stemOf(name: string): string {
  return name.slice(0, name.length - extensionOf(name).length) || name;
}

/** `stem` and `ending` together, with the stem cut short if the name would be too long. */
function fitted(stem: string, ending: string): string {
  const characters = [...stem];
  while (characters.length > 1 && nameProblem(characters.join('') + ending)) characters.pop();
  return characters.join('') + ending;
}

/** `name (2).ext`, `name (3).ext` and so on; number 1 is the name itself. */
export function numbered(name: string, number: number, isFolder: boolean): string {
  if (number === 1) return name;
  const stem = isFolder ? name : stemOf(name);
  return fitted(stem, ` (${number})${name.slice(stem.length)}`);
}

const LONGEST_EXTENSION = 20;
const LONGEST_STEM = 200;

/** The nearest name that the drive allows to one from another system. */
export function safeName(name: string): string {
  if (!nameProblem(name)) return name;
  const plain = name.replace(/[\\/:*?"<>|\p{Cc}]|^[\s.]*$/gu, '_');
  const extension = plain.slice(stemOf(plain).length).slice(0, LONGEST_EXTENSION);
  return fitted(stemOf(plain).slice(0, LONGEST_STEM), extension);
}
