import { PhrasedError, equalBytes, problem, windowsPath } from 'pc2005/base';
import type { Drive, Safety } from '../drive.ts';
import type { Notice } from '../state/change.ts';
import type { Worth } from '../state/draft.ts';
import type { Entry, TextFormat } from '../storage/entry.ts';
import { Bookmark } from './bookmark.ts';
import { formatOf } from './text-format.ts';

export interface WriteOptions extends Pick<Entry, 'unfinished' | 'origin' | 'format'> {
  readonly worth?: Worth;
  /** What to tell the user about the file where the bytes end up. */
  notice?(path: string): Notice | undefined;
}

/** A file that somebody holds in order to write it. It never overwrites bytes that its holder has not seen. */
export class OpenFile {
  /** What the holder last read or wrote. Absent for a file that is yet to be made. */
  bytes?: Uint8Array;
  private readonly bookmark: Bookmark;

  /** A file that `isNew` has nothing to do with what stands at its path, and takes a free name. */
  constructor(
    private readonly drive: Drive,
    private readonly wish: string,
    private isNew = false,
    onChange?: () => void,
  ) {
    this.bookmark = new Bookmark(drive, wish, onChange);
    this.bytes = this.onDisk;
  }

  get path(): string {
    return this.isNew ? this.wish : this.bookmark.path;
  }

  get onDisk(): Uint8Array | undefined {
    return this.isNew ? undefined : this.bookmark.item?.bytes;
  }

  /** Of the file on the disk, taken as a text. */
  get format(): TextFormat | undefined {
    const { onDisk } = this;
    return onDisk && formatOf(onDisk, this.bookmark.item!.entry?.format);
  }

  get isDeleted(): boolean {
    return !!this.bytes && !this.onDisk;
  }

  /** Whether somebody else has written it since the holder looked. */
  get isOutdated(): boolean {
    const { onDisk } = this;
    if (!onDisk) return false;
    if (!this.bytes || !equalBytes(onDisk, this.bytes)) return true;
    // From now on the comparison is instant.
    this.bytes = onDisk;
    return false;
  }

  get safety(): Safety {
    return this.drive.safetyOf(this.path);
  }

  /** The holder has now seen what is on the disk. */
  catchUp(): void {
    this.bytes = this.onDisk ?? this.bytes;
  }

  /** Writes in place. An outdated file is left as it is: the bytes go to a copy, which is held from then on. */
  write(bytes: Uint8Array, options: WriteOptions = {}): void {
    const { path, onDisk } = this;
    if (!onDisk) return this.writeCopy(bytes, options);
    if (this.isOutdated && !equalBytes(onDisk, bytes))
      return this.writeCopy(bytes, { ...options, notice: (copy) => ({ kind: 'conflict', path, copy }) });
    const { entry } = this.bookmark.item!;
    const isOnlyMarked = entry && equalBytes(onDisk, bytes);
    const worth = isOnlyMarked ? 'mark' : options.worth;
    this.put(entry?.id ?? this.drive.newId(), path, bytes, { origin: entry?.origin, ...options, worth });
  }

  /** Writes a new file under the nearest free name, and holds that from then on. */
  writeCopy(bytes: Uint8Array, options: WriteOptions = {}): void {
    const { origin } = (!this.isNew && this.bookmark.item?.entry) || {};
    this.put(this.drive.newId(), this.drive.freePath(this.path), bytes, { origin, ...options });
  }

  /** Writes under exactly this name, and holds that from then on. Another file that stood there goes to the bin. */
  writeAs(path: string, bytes: Uint8Array, options: WriteOptions = {}): void {
    const there = this.drive.at(path);
    if (!there?.bytes) return this.put(this.drive.newId(), this.drive.freePath(path), bytes, options);
    const isSeen = !this.isNew && there.path === this.path && !this.isOutdated;
    if (!isSeen && there.entry && !equalBytes(there.bytes, bytes))
      this.drive.keepInBin({ path: there.path, bytes: there.bytes });
    this.put(there.entry?.id ?? this.drive.newId(), there.path, bytes, options);
  }

  /** Resolves only once what was written is stored, and otherwise throws the reason. */
  async stored(): Promise<void> {
    await this.drive.flush();
    const place = windowsPath(this.path);
    if (!this.onDisk) throw problem(`файл ${place} удалён`, `${place} has been deleted`);
    if (this.safety === 'passing') throw new PhrasedError(this.drive.shortcoming!);
    if (this.safety === 'refused') throw new PhrasedError(this.drive.failure!);
  }

  close(): void {
    this.bookmark.close();
  }

  private put(id: string, path: string, bytes: Uint8Array, options: WriteOptions): void {
    const { worth = 'edit', unfinished, origin, format, notice } = options;
    this.bytes = bytes;
    this.isNew = false;
    this.bookmark.moveTo(path, id);
    this.drive.write({ id, path, bytes, unfinished, origin, format }, worth, notice?.(path));
  }
}
