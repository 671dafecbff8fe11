import { decodeText, equalBytes } from 'pc2005/base';
import type { Drive, Safety } from '../drive.ts';
import { withdraw } from '../operations/deleting.ts';
import type { Notice } from '../state/change.ts';
import { OpenFile, type WriteOptions } from './open-file.ts';
import { DELPHI_FORMAT, ENCODING_NAMES, PLAIN_FORMAT, encodeAs } from './text-format.ts';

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
  /** The file as it was read, if it had to be spelled out. */
  private binary?: Uint8Array;
  /** The file as it was opened or last saved on purpose. Absent for a text that its user has not named yet. */
  private kept?: { readonly bytes: Uint8Array; readonly text: string };

  /**
   * `onChange` is called whenever the text or the status may have changed. With `newText` it is not on the disk.
   * `spellOut` gives the text that a binary file stands for; the first edit then makes it a text file.
   */
  constructor(
    private readonly drive: Drive,
    path: string,
    onChange: () => void,
    newText?: string,
    private readonly spellOut?: (bytes: Uint8Array) => string | undefined,
  ) {
    this.file = new OpenFile(drive, path, newText !== undefined, () => {
      this.follow();
      onChange();
    });
    this.text = this.savedText = newText ?? this.read();
    this.keep();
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

  get isUntitled(): boolean {
    return !this.kept;
  }

  /** What a window that saves every key can go back to. */
  get keptText(): string {
    return this.kept?.text ?? '';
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

  /** Takes what was last written as the user's own choice. */
  keep(): void {
    const { bytes } = this.file;
    this.kept = bytes && { bytes, text: this.savedText };
  }

  /** For a file that stands in until its user names it, as a template's does. */
  makeUntitled(): void {
    this.kept = undefined;
  }

  /** Puts the file back as it was kept. One that was never named goes to the bin. */
  async abandonEdits(): Promise<void> {
    const { kept, file } = this;
    if (!file.onDisk || file.isOutdated) return;
    if (!kept) return this.drive.perform(withdraw(file.path, file.bytes!, false));
    this.text = this.savedText = kept.text;
    file.write(kept.bytes);
  }

  saveCopy(): void {
    this.write((bytes, options) => this.file.writeCopy(bytes, options));
  }

  /**
   * A file that is replaced goes to the bin. Once the new one is stored, the old one is put back as it was kept,
   * or removed if it was never named. Throws as `stored` does.
   */
  async saveAs(path: string): Promise<void> {
    const { kept, drive } = this;
    const isOwn = !!this.file.onDisk && !this.file.isOutdated;
    const old = new OpenFile(drive, this.path, !isOwn);
    try {
      this.write((bytes, options) => this.file.writeAs(path, bytes, options));
      this.keep();
      await this.stored();
      if (!old.onDisk || old.isOutdated || old.path === this.path) return;
      if (!kept) await drive.perform(withdraw(old.path, old.onDisk, true));
      else if (!equalBytes(kept.bytes, old.onDisk)) old.write(kept.bytes);
    } finally {
      old.close();
    }
  }

  /** Any text in this file's format. */
  encode(text: string): Uint8Array {
    return encodeAs(text, this.format, this.previous).bytes;
  }

  /** Resolves only once what was saved is stored, and otherwise throws the reason. */
  stored(): Promise<void> {
    return this.file.stored();
  }

  close(): void {
    this.file.close();
  }

  /** The text whose line ends a new one keeps. */
  private get previous(): Uint8Array | undefined {
    return this.file.bytes === this.binary ? undefined : this.file.bytes;
  }

  private write(put: (bytes: Uint8Array, options: WriteOptions) => void): void {
    const { bytes, isWidened } = encodeAs(this.text, this.format, this.previous);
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
    this.keep();
  }

  private read(): string {
    const { bytes = new Uint8Array(), format = PLAIN_FORMAT } = this.file;
    const spelled = this.spellOut?.(bytes);
    this.binary = spelled === undefined ? undefined : bytes;
    this.format = this.binary ? DELPHI_FORMAT : format;
    this.isWidened = false;
    return spelled ?? decodeText(bytes);
  }
}
