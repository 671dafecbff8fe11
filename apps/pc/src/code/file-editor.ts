import type { Extension } from '@codemirror/state';
import { type Phrase, baseName, phrase, phraseOf, problem, windowsPath } from 'pc2005/base';
import { type Drive, ENCODING_NAMES, TextFile, type TextStatus, looksLikeText } from 'pc2005/drive';
import { CompileError, isBinaryForm, textOfBinaryForm } from 'pc2005/pascal';
import { isPascal } from 'pc2005/programs';
import { showPassingNote } from '../shell/balloon.ts';
import { showError } from '../shell/dialog.ts';
import { type Words, sentence } from '../kit/language.ts';
import type { BarNotice } from '../kit/notice-bar.ts';
import { CodeEditor } from './code-editor.ts';

export interface FileEditorOptions {
  /** The text of a file that is not on the disk yet. */
  readonly newText?: string;
  /** What a screen reader calls it; the file's name unless given. */
  readonly name?: Words;
  readonly extensions?: Extension;
  onTyped(): void;
  /** Called after every change of the drive. */
  onDriveChange(hasNewText: boolean): void;
}

const NOT_SAVED = phrase('Не сохранено', 'Not saved');
const STATUS_WORDS: Readonly<Record<TextStatus, Phrase>> = {
  stored: phrase('Сохранено', 'Saved'),
  storing: phrase('Сохраняется…', 'Saving…'),
  refused: NOT_SAVED,
  passing: NOT_SAVED,
  new: NOT_SAVED,
  edited: phrase('Изменено', 'Edited'),
  diverged: phrase('Изменено', 'Edited'),
  deleted: phrase('Файл удалён', 'Deleted'),
};
const LINE_END_NAMES: Readonly<Record<string, string>> = { '\n': 'LF', '\r': 'CR' };

const MOST_BYTES = 4 * 2 ** 20;

/** A binary form is edited as its text, which Delphi reads just as well. A damaged one has none. */
function formText(bytes: Uint8Array): string | undefined {
  try {
    return isBinaryForm(bytes) ? textOfBinaryForm(bytes, '') : undefined;
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}

export const isEditable = (bytes: Uint8Array): boolean =>
  looksLikeText(bytes) || formText(bytes) !== undefined;

/** Gives the file's path as the drive spells it, or throws why it cannot be edited. */
export function requireText(drive: Drive, path: string): string {
  const file = drive.read(path);
  const place = windowsPath(file?.path ?? path);
  if (!file) throw problem(`нет файла ${place}`, `there is no file ${place}`);
  if (!isPascal(path) && !isEditable(file.bytes)) {
    throw problem(
      `${place} — не текст, и открыть его здесь нечем; его можно скачать`,
      `${place} is not a text, and nothing here opens it; it can be downloaded`,
    );
  }
  if (file.bytes.length > MOST_BYTES)
    throw problem(`файл ${place} больше 4 МБ`, `${place} is over the limit of 4 MB`);
  return file.path;
}

/** An editor on a file of the drive. What it shows is that file's text, or it says why not. */
export class FileEditor {
  readonly file: TextFile;
  readonly editor: CodeEditor;
  private shownText: string;

  constructor(
    private readonly drive: Drive,
    path: string,
    private readonly options: FileEditorOptions,
  ) {
    this.file = new TextFile(
      drive,
      path,
      () => options.onDriveChange(this.showFile()),
      options.newText,
      formText,
    );
    this.shownText = this.file.text;
    this.editor = new CodeEditor(
      this.shownText,
      options.name ?? baseName(path),
      () => this.takeEdit(),
      options.extensions,
    );
  }

  get statusWords(): Phrase {
    return STATUS_WORDS[this.file.status];
  }

  get formatName(): string {
    const { format, isWidened } = this.file;
    const hasMark = isWidened || (format.isMarked && format.encoding === 'utf-8');
    const encoding = hasMark ? 'UTF-8 BOM' : ENCODING_NAMES[format.encoding];
    return `${encoding}, ${LINE_END_NAMES[format.lineEnd] ?? 'CRLF'}`;
  }

  get notice(): BarNotice | undefined {
    const { status } = this.file;
    if (status === 'deleted') {
      const offer = { label: phrase('Сохранить заново', 'Save it again'), action: () => this.saveAndTell() };
      return {
        text: phrase('Этот файл удалён с диска.', 'This file has been deleted from the disk.'),
        offer,
      };
    }
    if (status === 'diverged') {
      const text = phrase(
        'Файл на диске тем временем изменился. При сохранении останутся оба текста.',
        'The file on the disk has changed meanwhile. Saving will keep both texts.',
      );
      return { text };
    }
    if (status !== 'refused') return undefined;
    const { ru, en } = sentence(this.drive.failure!);
    return { text: phrase(`${ru}: этот текст не сохранён.`, `${en}: this text is not saved.`) };
  }

  /** Says "Saved" only once it is. */
  saveAndTell(asCopy = false): Promise<void> {
    if (asCopy) this.file.saveCopy();
    else this.file.save();
    this.file.keep();
    return this.tellOnceStored(this.file.stored());
  }

  saveAsAndTell(path: string): Promise<void> {
    return this.tellOnceStored(this.file.saveAs(path));
  }

  close(): void {
    this.file.close();
    this.editor.view.destroy();
  }

  private async tellOnceStored(storing: Promise<void>): Promise<void> {
    const { file } = this;
    try {
      await storing;
      const place = windowsPath(file.path);
      showPassingNote(phrase(`Сохранено: ${place}`, `Saved as ${place}`));
    } catch (error) {
      const { ru, en } = phraseOf(error);
      const failure = problem(`не сохранено: ${ru}`, `not saved: ${en}`);
      showError(failure, baseName(file.path));
    }
  }

  private takeEdit(): void {
    this.shownText = this.editor.text;
    this.file.edit(this.shownText);
    this.showFile();
    this.options.onTyped();
  }

  private showFile(): boolean {
    this.editor.setName(this.options.name ?? baseName(this.file.path));
    if (this.file.text === this.shownText) return false;
    this.shownText = this.file.text;
    this.editor.follow(this.shownText);
    return true;
  }
}
