import {
  lstatSync,
  mkdirSync,
  readFileSync,
  readdirSync,
  realpathSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { type DiskFile, problem } from 'pc2005/machine';
import type { Folder } from 'pc2005/pascal';
import { UsageError } from './failure.ts';

const MAX_FILE_BYTES = 64 * 2 ** 20;

/** Follows a path whatever its letter case. Gives nothing if it leads out of `root`, by a link too. */
function locate(root: string, path: string): string | undefined {
  let found = realpathSync(root);
  const inside = found.endsWith(sep) ? found : found + sep;
  for (const name of path.split('/')) {
    const names = statSync(found, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(found) : [];
    const spelled = names.includes(name)
      ? name
      : names.find((other) => other.normalize().toLowerCase() === name.toLowerCase());
    found = join(found, spelled ?? name);
    if (spelled && lstatSync(found).isSymbolicLink()) {
      if (!statSync(found, { throwIfNoEntry: false })) return undefined;
      found = realpathSync(found);
    }
    if (!found.startsWith(inside)) return undefined;
  }
  return found;
}

export function hostFolder(root: string): Folder {
  return {
    read(path) {
      try {
        const file = locate(root, path);
        const stats = file && statSync(file);
        if (!stats || !stats.isFile()) return undefined;
        if (stats.size > MAX_FILE_BYTES)
          throw problem(`файл ${path} больше 64 МБ`, `${path} is over the limit of 64 MB`);
        return readFileSync(file);
      } catch (error) {
        if ((error as NodeJS.ErrnoException).syscall) return undefined;
        throw error;
      }
    },
  };
}

export function writeToHost(root: string, files: readonly DiskFile[]): void {
  for (const { path, bytes } of files) {
    const file = locate(root, path);
    if (!file) throw new UsageError(`${path} leads out of the program's folder, and is not written`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}
