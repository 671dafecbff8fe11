import { indentWithTab } from '@codemirror/commands';
import { bracketMatching } from '@codemirror/language';
import { keymap } from '@codemirror/view';
import { type Dialect, PartAwaited, baseName, extensionOf, folderOf, resultOrAwaited } from 'pc2005/base';
import { type Drive, keyOf } from 'pc2005/drive';
import { type Compiled, compile } from 'pc2005/pascal';
import { type Surroundings, pascalCompletion } from '../../../code/completion.ts';
import { FileEditor } from '../../../code/file-editor.ts';
import { pascalHighlighting } from '../../../code/pascal-highlighting.ts';
import { searching } from '../../../code/search-panel.ts';
import { symbolRow } from '../../../code/symbol-row.ts';
import { isCompact } from '../../../kit/device.ts';
import { h } from '../../../kit/dom.ts';
import { NoticeBar } from '../../../kit/notice-bar.ts';
import { throttled } from '../../../kit/throttled.ts';
import { editedFileOf } from './places.ts';

const CHECK_DELAY_MS = 400;

export interface ProgramEditorOptions {
  /** The text of a file that is not on the disk yet. */
  readonly newText?: string;
  readonly signal: AbortSignal;
  dialect(): Dialect | undefined;
  onChange(): void;
}

/** One program, saved at every key, with its errors marked as it is typed. */
export class ProgramEditor {
  readonly element: HTMLElement;
  readonly open: FileEditor;
  private readonly noticeBar = new NoticeBar();
  private compiled?: Compiled;

  constructor(
    private readonly drive: Drive,
    private readonly main: string,
    private readonly options: ProgramEditorOptions,
  ) {
    const { newText, signal, onChange } = options;
    const checkSoon = throttled(() => this.check(), CHECK_DELAY_MS, signal);
    const completion = pascalCompletion(
      () => baseName(this.open.file.path),
      () => this.compiled,
      () => this.surroundings,
    );
    const changed = (): void => {
      checkSoon();
      onChange();
    };
    this.open = new FileEditor(drive, editedFileOf(drive, main), {
      newText,
      extensions: [
        pascalHighlighting,
        bracketMatching({ brackets: '()[]' }),
        completion,
        searching,
        keymap.of([indentWithTab]),
      ],
      onTyped: () => {
        this.open.file.save();
        changed();
      },
      onDriveChange: (hasNewText) => {
        this.noticeBar.show(this.open.notice);
        if (hasNewText) changed();
      },
    });
    const { editor } = this.open;
    editor.setWrapping(isCompact());
    this.element = h(
      'div',
      { class: 'program-editor' },
      this.noticeBar.element,
      h('div', { class: 'sunken' }, editor.element),
      symbolRow(() => editor.view),
    );
    signal.addEventListener('abort', () => this.open.close());
    if (newText === undefined) checkSoon();
  }

  /** The program's own. It follows a move, unless a project's unit is what is edited. */
  get path(): string {
    return extensionOf(this.main) === '.dpr' ? this.main : this.open.file.path;
  }

  private get surroundings(): Surroundings {
    return {
      main: baseName(this.path),
      folder: this.drive.folder(folderOf(this.path)),
      dialect: this.options.dialect(),
    };
  }

  private check(): void {
    const { main, folder, dialect } = this.surroundings;
    const compiled = resultOrAwaited(() => compile(main, folder, false, dialect));
    if (compiled instanceof PartAwaited)
      return void compiled.arrival.then(() => this.options.signal.aborted || this.check());
    if (compiled.loader.started.some(({ inLibrary, context }) => !inLibrary && context))
      this.compiled = compiled;
    this.open.editor.showFaults(
      compiled.errors.filter(({ file }) => keyOf(baseName(file)) === keyOf(baseName(this.open.file.path))),
    );
  }
}
