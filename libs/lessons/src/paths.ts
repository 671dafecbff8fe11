import { baseName } from 'pc2005/base';
import type { Folder } from 'pc2005/pascal';

/** Joins paths that are relative to a lesson, and so, unlike the disk's, may begin with `..`. */
export function resolvePath(folder: string, path: string): string {
  const fromRoot = /^(c:|[\\/])/i;
  const whole = fromRoot.test(path) || !folder ? path : `${folder}/${path}`;
  const parts: string[] = [];
  for (const part of whole.replace(fromRoot, '').split(/[\\/]/)) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part && part !== '.') parts.push(part);
  }
  return (fromRoot.test(whole) ? '/' : '') + parts.join('/');
}

export const isSamePath = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** The path of the folder that holds a file. */
export const homeOf = (path: string): string => resolvePath(path, '..');

export const subfolder = (folder: Folder, path: string): Folder => ({
  read: (name) => folder.read(resolvePath(path, name)),
});

/** A program's name, and the folder that it runs in. */
export const locate = (folder: Folder, path: string): [name: string, folder: Folder] => [
  baseName(path),
  subfolder(folder, homeOf(path)),
];
