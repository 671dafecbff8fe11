import { Disk, PhrasedError, folderOf, joinPath, nameProblem, problem } from 'pc2005/machine';
import { FileStore } from './file-store.ts';
import { type StoredFile, uniqueId } from './stored-file.ts';

const shippedFileProblem = (): Error =>
  problem('этот файл входит в состав PC 2005', 'this file is a part of PC 2005');

/** Drive C: the shipped files, with the user's files laid over them. */
export class Drive {
  readonly store = new FileStore();
  shipped = new Disk();
  private view?: { disk: Disk; ids: Map<string, string> };

  constructor() {
    this.store.addEventListener('change', () => (this.view = undefined));
  }

  /** A view of the present moment; change files through the drive. */
  get disk(): Disk {
    return this.currentView().disk;
  }

  async loadShipped(): Promise<void> {
    const { shippedFiles } = await import('pc2005/coursework');
    this.shipped = new Disk(shippedFiles());
    this.view = undefined;
  }

  onChange(listener: () => void, signal: AbortSignal): void {
    this.store.addEventListener('change', listener, { signal });
  }

  /** The user's own file at a path; a shipped one has no record. */
  recordAt(path: string): StoredFile | undefined {
    return this.store.files.get(this.currentView().ids.get(path.toLowerCase()) ?? '');
  }

  /** Never overwrites: a taken name gets a number. Returns the path used. */
  create(wish: string, bytes: Uint8Array): string {
    const path = this.disk.freePath(wish);
    this.store.put({ id: uniqueId(), path, bytes });
    return path;
  }

  /** Deletes a file or folder, and returns what undoes that. An edited shipped file goes back to the original. */
  remove(path: string): () => void {
    const records = this.recordsUnder(path);
    if (records.length === 0) throw shippedFileProblem();
    for (const { id } of records) this.store.delete(id);
    return () =>
      records.forEach((record) => this.store.put({ ...record, id: uniqueId(), unfinished: false }));
  }

  rename(path: string, name: string): string {
    const fault = nameProblem(name);
    if (fault) throw new PhrasedError(fault);
    if (this.shipped.exists(path)) throw shippedFileProblem();
    const target = joinPath(folderOf(path), name.trim());
    if (target.toLowerCase() !== path.toLowerCase() && this.disk.exists(target)) {
      throw problem(`имя «${name}» уже занято`, `the name "${name}" is taken`);
    }
    for (const record of this.recordsUnder(path))
      this.store.put({ ...record, path: target + record.path.slice(path.length) });
    return target;
  }

  /** With the paths that the user sees. */
  private recordsUnder(path: string): StoredFile[] {
    const file = this.disk.read(path);
    return (file ? [file] : this.disk.files(path)).flatMap((shown) => {
      const record = this.recordAt(shown.path);
      return record ? { ...record, path: shown.path } : [];
    });
  }

  private currentView(): { disk: Disk; ids: Map<string, string> } {
    if (this.view) return this.view;
    const disk = new Disk(this.shipped.files());
    const ids = new Map<string, string>();
    // Ids begin with their time, so every tab numbers a shared name alike.
    for (const file of [...this.store.files.values()].sort((a, b) => (a.id < b.id ? -1 : 1))) {
      const path = ids.has(file.path.toLowerCase()) ? disk.freePath(file.path) : file.path;
      disk.write(path, file.bytes);
      ids.set(path.toLowerCase(), file.id);
    }
    return (this.view = { disk, ids });
  }
}

export const drive = new Drive();
let opened: Promise<unknown> | undefined;

/** The drive, once the stored and the shipped files are in. */
export async function openDrive(): Promise<Drive> {
  await (opened ??= Promise.all([drive.store.ready, drive.loadShipped()]));
  return drive;
}

export const DOCUMENTS = 'Documents';
