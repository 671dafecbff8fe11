// Where homework lies on the disk.
import { PhrasedError, baseName, extensionOf, folderOf } from 'pc2005/base';
import { DOCUMENTS, type Drive, type Item, childPath, projectOf } from 'pc2005/drive';
import { Assignment } from 'pc2005/homework';

/** A pupil's folders, one for each task. */
export const HOMEWORK = childPath(DOCUMENTS, 'Homework');

/** The works of a class lie beside their task. */
export const classFolderOf = (taskPath: string): string => `${taskPath.replace(/\.md$/i, '')}-class`;

const byPath = new Intl.Collator('ru', { numeric: true }).compare;

/** What `read` makes of each file with this extension. One that it refuses is left out. */
export function readable<Value>(
  drive: Drive,
  extension: string,
  read: (item: Item, bytes: Uint8Array) => Value,
): Value[] {
  const files = drive.walk().filter(({ path, bytes }) => bytes && extensionOf(path) === extension);
  return files
    .sort((a, b) => byPath(a.path, b.path))
    .flatMap((item) => {
      try {
        return [read(item, item.bytes!)];
      } catch (error) {
        if (error instanceof PhrasedError) return [];
        throw error;
      }
    });
}

export interface StoredTask {
  readonly item: Item;
  readonly assignment: Assignment;
}

export function tasksOn(drive: Drive): StoredTask[] {
  return readable(drive, '.md', (item, bytes) => ({
    item,
    assignment: Assignment.read(baseName(item.path), bytes, drive.folder(folderOf(item.path))),
  }));
}

/** The file that is written by hand: a Delphi project's first unit, or else the program itself. */
export function editedFileOf(drive: Drive, main: string): string {
  return (extensionOf(main) === '.dpr' && projectOf(drive, main).units[0]) || main;
}
