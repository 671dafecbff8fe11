import { baseName, extensionOf, folderOf, joinPath } from 'pc2005/base';

export interface DiskFile {
  readonly path: string;
  /** Never changed in place, so copies of a disk can share it. */
  readonly bytes: Uint8Array;
}

export interface FolderEntry {
  readonly name: string;
  readonly path: string;
  /** Absent for a folder. */
  readonly file?: DiskFile;
}

const keyOf = (path: string): string => path.toLowerCase();

/** Files by path, whatever the letter case. A folder exists while it holds a file. */
export class Disk {
  private readonly byKey = new Map<string, DiskFile>();

  constructor(files: Iterable<DiskFile> = []) {
    for (const file of files) this.byKey.set(keyOf(file.path), file);
  }

  read(path: string): DiskFile | undefined {
    return this.byKey.get(keyOf(path));
  }

  /** A file that exists keeps the spelling of its name. */
  write(path: string, bytes: Uint8Array): DiskFile {
    const file = { path: this.read(path)?.path ?? path, bytes };
    this.byKey.set(keyOf(path), file);
    return file;
  }

  remove(path: string): void {
    this.byKey.delete(keyOf(path));
  }

  /** Every file in a folder and below it. */
  files(folder = ''): DiskFile[] {
    const prefix = folder && `${keyOf(folder)}/`;
    return [...this.byKey].filter(([key]) => key.startsWith(prefix)).map(([, file]) => file);
  }

  /** The folder's path as it is spelled on the disk, if it exists. */
  findFolder(path: string): string | undefined {
    return path ? this.files(path)[0]?.path.slice(0, path.length) : '';
  }

  exists(path: string): boolean {
    return this.read(path) !== undefined || this.findFolder(path) !== undefined;
  }

  /** Folders first, then files, by name. */
  list(folder: string): FolderEntry[] {
    const entries = new Map<string, FolderEntry>();
    for (const file of this.files(folder)) {
      const [name, ...deeper] = file.path.slice(folder ? folder.length + 1 : 0).split('/');
      entries.set(keyOf(name), {
        name,
        path: joinPath(folder, name),
        file: deeper.length ? undefined : file,
      });
    }
    const byName = new Intl.Collator('en', { numeric: true }).compare;
    return [...entries.values()].sort(
      (a, b) => Number(!!a.file) - Number(!!b.file) || byName(a.name, b.name),
    );
  }

  /** The names of the files that lie right in a folder. */
  fileNames(folder: string): string[] {
    return this.list(folder).flatMap(({ name, file }) => (file ? name : []));
  }

  /** `path` if it is free, else the first free one of `name (2).ext`, `name (3).ext` and so on. */
  freePath(path: string): string {
    const name = baseName(path);
    const stem = name.slice(0, name.length - extensionOf(name).length);
    let candidate = path;
    for (let copy = 2; this.exists(candidate); copy++) {
      candidate = joinPath(folderOf(path), `${stem} (${copy})${name.slice(stem.length)}`);
    }
    return candidate;
  }
}
