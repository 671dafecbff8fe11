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
import { problem } from 'pc2005/base';
import { ENCODING_NAMES, encodeLike, formatOf } from 'pc2005/drive';
import type { WrittenFile } from 'pc2005/machine';
import type { Folder } from 'pc2005/pascal';
import { UsageError, complain } from './failure.ts';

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
    if (!(found + sep).startsWith(inside)) return undefined;
  }
  return found;
}

export function hostFolder(root: string): Folder {
  return {
    list(folder) {
      const found = locate(root, folder);
      return found && statSync(found, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(found) : [];
    },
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

/** A text file that is there already keeps its encoding and line ends. */
export function writeToHost(root: string, files: readonly WrittenFile[]): void {
  for (const { path, bytes, isText } of files) {
    const file = locate(root, path);
    if (!file) throw new UsageError(`${path} leads out of the program's folder, and is not written`);
    const previous = isText ? hostFolder(root).read(path) : undefined;
    const format = previous && formatOf(previous);
    const encoded = format ? encodeLike(bytes, format, previous) : { bytes, isWidened: false };
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, encoded.bytes);
    if (format && encoded.isWidened)
      complain(
        `${file}: the text no longer fits ${ENCODING_NAMES[format.encoding]}, and is saved as UTF-8 with a BOM`,
        0,
      );
  }
}
