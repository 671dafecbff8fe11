import { type WrittenFile, baseName, decodeText, equalBytes } from 'pc2005/machine';
import type { Drive } from '../drive.ts';
import { withdraw } from '../operations/deleting.ts';
import type { Notice } from '../state/change.ts';
import { DOCUMENTS, childPath, keyOf, safeName, stemOf } from '../state/names.ts';
import { Bookmark } from '../views/bookmark.ts';
import { OpenFile } from '../views/open-file.ts';
import { ENCODING_NAMES, type TextFormat, encodeLike, formatOf } from '../views/text-format.ts';
import type { RunStart } from './run-start.ts';

/** A file on the disk that the run has written or erased. */
interface Output {
  readonly file: OpenFile;
  /** What was there before, if anything. */
  readonly previous?: Uint8Array;
  readonly format?: TextFormat;
  isWidened?: boolean;
}

/** Carries what a running program does to its files onto the disk. */
export class ProgramFiles {
  /** How many bytes the last look went through. */
  size = 0;
  private home?: Bookmark;
  private readonly outputs = new Map<string, Output>();
  /** Each file as the program had it at the last look; nothing for an erased one. */
  private readonly carried = new Map<string, Uint8Array | undefined>();

  constructor(
    private readonly drive: Drive,
    private readonly start: RunStart,
  ) {
    const { folder, replayed } = start;
    if (folder !== undefined) this.home = new Bookmark(drive, folder);
    for (const { path, bytes } of replayed?.written ?? []) this.carried.set(keyOf(path), bytes);
    for (const path of replayed?.erased ?? []) this.carried.set(keyOf(path), undefined);
  }

  get folder(): string | undefined {
    return this.home?.path;
  }

  /** Tells whether there was anything new. */
  carry(): boolean {
    const { written = [], erased = [] } = this.start.session.run.process.fileWork?.() ?? {};
    const changed = written.filter(({ path, bytes }) => {
      const before = this.carried.get(keyOf(path));
      return !before || !equalBytes(before, bytes);
    });
    const gone = erased.filter((path) => !this.carried.has(keyOf(path)) || this.carried.get(keyOf(path)));
    for (const file of changed) this.write(file);
    for (const path of gone) this.erase(path);
    this.size = written.reduce((size, { bytes }) => size + bytes.length, 0);
    return changed.length + gone.length > 0;
  }

  close(): void {
    this.home?.close();
    for (const { file } of this.outputs.values()) file.close();
  }

  private write({ path, bytes, isText }: WrittenFile): void {
    const output = this.outputAt(path);
    const { file, format, previous } = output;
    const encoded = isText && format ? encodeLike(bytes, format, previous) : { bytes, isWidened: false };
    const wish = file.path;
    function notice(used: string): Notice | undefined {
      if (keyOf(used) !== keyOf(wish)) return { kind: 'conflict', path: wish, copy: used };
      if (!encoded.isWidened || output.isWidened) return undefined;
      return { kind: 'widened', path: used, from: ENCODING_NAMES[format!.encoding] };
    }
    file.write(encoded.bytes, { notice });
    output.isWidened = encoded.isWidened;
    this.carried.set(keyOf(path), bytes);
  }

  /** What the program made itself goes for good; anything older goes to the bin. */
  private erase(path: string): void {
    const output = this.home && this.outputAt(path);
    this.carried.set(keyOf(path), undefined);
    if (!output?.file.bytes) return;
    const erasing = withdraw(output.file.path, output.file.bytes, !output.previous);
    // If even this cannot be stored, the file stays and nothing is lost.
    this.drive.perform(erasing).catch(() => undefined);
  }

  private outputAt(path: string): Output {
    const known = this.outputs.get(keyOf(path));
    if (known) return known;
    this.home ??= new Bookmark(this.drive, this.newFolder());
    const file = new OpenFile(this.drive, childPath(this.home.path, path));
    const previous = file.onDisk;
    if (previous && !this.mayOverwrite(path, previous)) file.bytes = undefined;
    const output = { file, previous, format: previous?.length ? formatOf(previous) : undefined };
    this.outputs.set(keyOf(path), output);
    return output;
  }

  /**
   * A file that the program never looked at is simply overwritten, as `Rewrite` does.
   * But if it builds on a text, or on there being none, and somebody has changed that since, both are kept.
   */
  private mayOverwrite(path: string, onDisk: Uint8Array): boolean {
    const { found, recording } = this.start;
    const key = keyOf(path);
    if (!found?.has(key) && !(recording && this.carried.has(key))) return true;
    const known = this.carried.has(key) ? this.carried.get(key) : found?.get(key);
    return !!known && (equalBytes(known, onDisk) || decodeText(known) === decodeText(onDisk));
  }

  private newFolder(): string {
    const name = safeName(stemOf(baseName(this.start.session.header.program)));
    return this.drive.freePath(childPath(DOCUMENTS, name), true);
  }
}
