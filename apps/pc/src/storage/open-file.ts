import { equalBytes } from 'pc2005/machine';
import { drive } from './drive.ts';
import { uniqueId } from './stored-file.ts';

/** A file that an editor holds. It follows renames, and never overwrites a change that it has not seen. */
export class OpenFile {
  private id?: string;
  private bytes?: Uint8Array;

  /** A file that `isNew` takes a free name at its first save. */
  constructor(
    private lastPath: string,
    isNew = false,
  ) {
    if (isNew) return;
    this.id = drive.recordAt(lastPath)?.id;
    this.bytes = drive.disk.read(lastPath)?.bytes;
  }

  get path(): string {
    return (this.lastPath = drive.store.files.get(this.id ?? '')?.path ?? this.lastPath);
  }

  save(bytes: Uint8Array): void {
    const record = drive.store.files.get(this.id ?? '') ?? drive.recordAt(this.path);
    const current = record ?? drive.disk.read(this.path);
    if (current && this.bytes && equalBytes(current.bytes, this.bytes)) {
      drive.store.put({ id: (this.id = record?.id ?? uniqueId()), path: current.path, bytes });
      this.bytes = bytes;
    } else this.saveCopy(bytes);
  }

  saveCopy(bytes: Uint8Array): void {
    this.lastPath = drive.create(this.path, bytes);
    this.id = drive.recordAt(this.lastPath)?.id;
    this.bytes = bytes;
  }
}
