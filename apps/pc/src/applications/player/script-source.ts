import { extensionOf, phrase } from 'pc2005/base';
import { type Change, homeOf, isInside } from 'pc2005/drive';
import type { Header } from 'pc2005/session';
import { FileEditor } from '../../code/file-editor.ts';
import type { Pc } from '../../pc.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';

export interface Feature {
  readonly path: string;
  /** Given for a script that is not on the disk; `path` is then where to save it. */
  readonly text?: string;
  /** Where to pause; without it the script plays from the start. */
  readonly position?: number;
}

export interface SourceListener {
  onTyped(): void;
  /** The script, or a file beside it that it runs with, has changed on the disk. */
  onNewOnDisk(): void;
  onPath(path: string): void;
}

/** The player's script and its file. Edits wait for Save, since they are often just tries. */
export class ScriptSource {
  readonly editor: FileEditor;
  readonly noticeBar = new NoticeBar();
  /** The header of the last script that could be read. */
  header?: Header;

  constructor(
    private readonly pc: Pc,
    private readonly feature: Feature,
    private readonly listener: SourceListener,
  ) {
    this.editor = new FileEditor(pc.drive, feature.path, {
      newText: feature.text,
      name: phrase('Сценарий', 'Script'),
      onTyped: () => {
        this.showStatus();
        listener.onTyped();
      },
      onDriveChange: (hasNewText) => {
        this.showStatus();
        if (hasNewText) listener.onNewOnDisk();
      },
    });
  }

  get text(): string {
    return this.editor.file.text;
  }

  /** A script that came from outside has no place on the disk, so it can never read the user's files. */
  get pathOnDisk(): string | undefined {
    return this.feature.text === undefined ? this.editor.file.path : undefined;
  }

  /** Edits that were never saved go into a copy, so neither they nor the original are lost. */
  keepUntil(signal: AbortSignal, keepsEdits: boolean): void {
    const { editor, pc } = this;
    const keepEdits = (): unknown => keepsEdits && editor.file.isEdited && editor.saveAndTell(true);
    watchDrive(pc.drive, signal, (change) => this.touchesProgram(change) && this.listener.onNewOnDisk());
    pc.departure.guard(() => keepsEdits && editor.file.isEdited, signal);
    pc.departure.on('leave', keepEdits, signal);
    signal.addEventListener('abort', () => {
      keepEdits();
      editor.close();
    });
  }

  /** A shipped demo stays as it is. */
  save(): Promise<void> {
    return this.editor.saveAndTell(!!this.pc.drive.at(this.editor.file.path)?.isShipped);
  }

  private touchesProgram(change: Change): boolean {
    const home =
      this.header && !this.header.files ? homeOf(this.pc.drive, this.header, this.pathOnDisk) : undefined;
    return (
      home !== undefined && touches(change, (path) => isInside(path, home) && extensionOf(path) !== '.keys')
    );
  }

  private showStatus(): void {
    this.noticeBar.show(this.editor.notice);
    this.listener.onPath(this.editor.file.path);
  }
}
