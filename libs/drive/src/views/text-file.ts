import { decodeText } from 'pc2005/machine';
import type { Drive, Safety } from '../drive.ts';
import type { Notice } from '../state/change.ts';
import { OpenFile, type WriteOptions } from './open-file.ts';
import { ENCODING_NAMES, PLAIN_FORMAT, encodeAs } from './text-format.ts';

/**
 * How the text on screen stands to the disk. `new` was never on it, `edited` is not saved yet,
 * and `diverged` is edited while the file has changed too. Otherwise the two are the same, with that `Safety`.
 */
export type TextStatus = Safety | 'new' | 'edited' | 'diverged' | 'deleted';

/** The text that a window shows of a file. It follows the disk whenever it has no unsaved edits. */
export class TextFile {
  text: string;
  /** What it is saved in, for as long as it fits. */
  format = PLAIN_FORMAT;
  isWidened = false;
  private readonly file: OpenFile;
  private savedText: string;

  /** `onChange` is called whenever the text or the status may have changed. With `newText` it is not on the disk. */
  constructor(drive: Drive, path: string, onChange: () => void, newText?: string) {
    this.file = new OpenFile(drive, path, newText !== undefined, () => {
      this.follow();
      onChange();
    });
    this.text = this.savedText = newText ?? this.read();
  }

  get path(): string {
    return this.file.path;
  }

  /** What saving would write. An untouched file gives its very bytes. */
  get bytes(): Uint8Array {
    return (!this.isEdited && this.file.bytes) || this.encode(this.text);
  }

  get isEdited(): boolean {
    return this.text !== this.savedText;
  }

  get status(): TextStatus {
    if (this.file.isDeleted) return 'deleted';
    if (this.isEdited) return this.file.isOutdated ? 'diverged' : 'edited';
    return this.file.bytes ? this.file.safety : 'new';
  }

  /** Takes the text on screen. If that undoes the last of the edits, it catches up with the disk. */
  edit(text: string): void {
    this.text = text;
    this.follow();
  }

  /** An untouched file keeps its very bytes. A deleted one is made again. */
  save(): void {
    if (this.isEdited || !this.file.onDisk) this.write((bytes, options) => this.file.write(bytes, options));
  }

  saveCopy(): void {
    this.write((bytes, options) => this.file.writeCopy(bytes, options));
  }

  /** A file that is replaced goes to the bin. */
  saveAs(path: string): void {
    this.write((bytes, options) => this.file.writeAs(path, bytes, options));
  }

  /** Any text in this file's format. */
  encode(text: string): Uint8Array {
    return encodeAs(text, this.format, this.file.bytes).bytes;
  }

  /** Resolves only once what was saved is stored, and otherwise throws the reason. */
  stored(): Promise<void> {
    return this.file.stored();
  }

  close(): void {
    this.file.close();
  }

  private write(put: (bytes: Uint8Array, options: WriteOptions) => void): void {
    const { bytes, isWidened } = encodeAs(this.text, this.format, this.file.bytes);
    const from = ENCODING_NAMES[this.format.encoding];
    const notice =
      isWidened && !this.isWidened ? (path: string): Notice => ({ kind: 'widened', path, from }) : undefined;
    this.isWidened = isWidened;
    this.savedText = this.text;
    put(bytes, { notice, format: this.format });
  }

  private follow(): void {
    if (this.isEdited || !this.file.isOutdated) return;
    this.file.catchUp();
    this.text = this.savedText = this.read();
  }

  private read(): string {
    const { bytes = new Uint8Array(), format = PLAIN_FORMAT } = this.file;
    this.format = format;
    this.isWidened = false;
    return decodeText(bytes);
  }
}
