import { baseName, decodeText, equalBytes } from 'pc2005/base';
import type { WrittenFile } from 'pc2005/machine';
import type { Drive } from '../drive.ts';
import { withdraw } from '../operations/deleting.ts';
import type { Notice } from '../state/change.ts';
import { DOCUMENTS, childPath, keyOf, safeName, stemOf } from '../state/names.ts';
import { isSource } from '../state/sources.ts';
import type { TextFormat } from '../storage/entry.ts';
import { Bookmark } from '../views/bookmark.ts';
import { OpenFile } from '../views/open-file.ts';
import { ENCODING_NAMES, encodeLike } from '../views/text-format.ts';
import type { RunStart } from './run-start.ts';

/** A file on the disk that the run has written or erased. */
interface Output {
  readonly file: OpenFile;
  /** What was there before, if anything. */
  readonly previous?: Uint8Array;
  readonly format?: TextFormat;
  isWidened?: boolean;
}

/** A text may have been given another encoding on its way to the disk. */
function isCarriedAs(file: WrittenFile | undefined, onDisk: Uint8Array): boolean {
  if (!file) return false;
  return equalBytes(file.bytes, onDisk) || (file.isText && decodeText(file.bytes) === decodeText(onDisk));
}

/** Carries what a running program does to its files onto the disk. */
export class ProgramFiles {
  /** How many bytes the last look went through. */
  size = 0;
  private home?: Bookmark;
  private readonly outputs = new Map<string, Output>();
  /** Each file as the program had it at the last look; nothing for an erased one. */
  private readonly carried = new Map<string, WrittenFile | undefined>();
  /** The files whose first erasing has reached the disk. */
  private readonly erased: Set<string>;

  constructor(
    private readonly drive: Drive,
    private readonly start: RunStart,
  ) {
    const { folder, replayed } = start;
    if (folder !== undefined) this.home = new Bookmark(drive, folder);
    this.erased = new Set(replayed?.erased.map(keyOf));
    for (const key of this.erased) this.carried.set(key, undefined);
    for (const file of replayed?.written ?? []) this.carried.set(keyOf(file.path), file);
  }

  get folder(): string | undefined {
    return this.home?.path;
  }

  /** The name of a data file that the run has read, and that somebody has changed since. A run reads a file once. */
  get staleFile(): string | undefined {
    for (const key of this.start.found?.keys() ?? []) {
      const onDisk = this.drive.read(this.placeOf(key));
      if (!onDisk || isSource(key)) continue;
      if (this.outputs.get(key)?.file.isOutdated ?? !this.isAsKnown(key, onDisk.bytes))
        return baseName(onDisk.path);
    }
    return undefined;
  }

  /** Tells whether there was anything new. */
  carry(): boolean {
    const { written = [], erased = [] } = this.start.session.run.process.fileWork?.() ?? {};
    const present = new Set(written.map(({ path }) => keyOf(path)));
    const changed = written.filter(({ path, bytes }) => {
      const before = this.carried.get(keyOf(path));
      return !before || !equalBytes(before.bytes, bytes);
    });
    const newlyErased = new Set(erased.map(keyOf).filter((key) => !this.erased.has(key)));
    const gone = erased
      .map(keyOf)
      .filter((key) => !present.has(key) && (newlyErased.has(key) || this.carried.get(key)));
    for (const file of changed) this.write(file, newlyErased.has(keyOf(file.path)));
    for (const key of gone) this.erase(key);
    for (const key of newlyErased) this.erased.add(key);
    this.size = written.reduce((size, { bytes }) => size + bytes.length, 0);
    return changed.length + gone.length > 0;
  }

  close(): void {
    this.home?.close();
    for (const { file } of this.outputs.values()) file.close();
  }

  /** A file that `isMadeAnew` was erased since the last look, so its old text belongs in the bin. */
  private write(written: WrittenFile, isMadeAnew: boolean): void {
    const { path, bytes, isText } = written;
    const hadHome = !!this.home;
    const output = this.outputAt(path);
    const isHomeless = !hadHome && !!this.home;
    const { file, previous } = output;
    const format = isText ? output.format : undefined;
    const encoded = format ? encodeLike(bytes, format, previous) : { bytes, isWidened: false };
    const { path: wish, onDisk } = file;
    const comesBack = file.isDeleted && !!this.carried.get(keyOf(path));
    const notice = (used: string): Notice | undefined => {
      if (keyOf(used) !== keyOf(wish)) return { kind: 'conflict', path: wish, copy: used };
      if (isHomeless) return { kind: 'new folder', path: this.folder! };
      if (comesBack) return { kind: 'revived', path: used };
      if (!format || !encoded.isWidened || output.isWidened) return undefined;
      return { kind: 'widened', path: used, from: ENCODING_NAMES[format.encoding] };
    };
    if (isMadeAnew && previous && onDisk && !file.isOutdated && !equalBytes(onDisk, encoded.bytes))
      this.drive.keepInBin({ path: wish, bytes: onDisk });
    this.carried.set(keyOf(path), written);
    file.write(encoded.bytes, { notice, format });
    output.isWidened = encoded.isWidened;
  }

  /** What the program made itself goes for good; anything older goes to the bin. */
  private erase(key: string): void {
    const output = this.home || this.start.loans?.placeOf(key) ? this.outputAt(key) : undefined;
    this.carried.set(key, undefined);
    if (!output?.file.bytes) return;
    const erasing = withdraw(output.file.path, output.file.bytes, !output.previous);
    // If even this cannot be stored, the file stays and nothing is lost.
    this.drive.perform(erasing).catch(() => undefined);
  }

  /** A run without a folder gets one here. */
  private placeOf(path: string): string {
    const lent = this.start.loans?.placeOf(path);
    return lent ?? childPath((this.home ??= new Bookmark(this.drive, this.newFolder())).path, path);
  }

  private outputAt(path: string): Output {
    const known = this.outputs.get(keyOf(path));
    if (known) return known;
    const file = new OpenFile(this.drive, this.placeOf(path));
    const previous = file.onDisk;
    if (previous && !this.mayOverwrite(keyOf(path), previous)) file.bytes = undefined;
    const output = { file, previous, format: file.format };
    this.outputs.set(keyOf(path), output);
    return output;
  }

  /**
   * A file that the run knows nothing of is simply overwritten, as `Rewrite` does, and so is the plain output of
   * the run that it branches from. But if it builds on a text that has changed since, both are kept.
   */
  private mayOverwrite(key: string, onDisk: Uint8Array): boolean {
    const { found, ending } = this.start;
    if (found?.has(key)) return this.isAsKnown(key, onDisk);
    const final = ending?.written.find(({ path }) => keyOf(path) === key);
    return !this.carried.has(key) || this.isAsKnown(key, onDisk) || isCarriedAs(final, onDisk);
  }

  private isAsKnown(key: string, onDisk: Uint8Array): boolean {
    if (this.carried.has(key)) return isCarriedAs(this.carried.get(key), onDisk);
    const found = this.start.found?.get(key);
    return !!found && equalBytes(found, onDisk);
  }

  private newFolder(): string {
    const name = safeName(stemOf(baseName(this.start.session.header.program)));
    return this.drive.freePath(childPath(DOCUMENTS, name), true);
  }
}
