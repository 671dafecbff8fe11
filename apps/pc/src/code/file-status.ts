import { type Phrase, baseName, phrase } from 'pc2005/base';
import { h, setWords } from '../kit/dom.ts';
import { phraseFor } from '../kit/language.ts';
import type { AppWindow } from '../shell/window.ts';
import type { FileEditor } from './file-editor.ts';

/** It is called at every keystroke, so the taskbar hears only of a real change. */
export function showFileInTitle(frame: AppWindow, { ru, en }: Phrase, open: FileEditor | undefined): void {
  const name = open ? `${baseName(open.file.path)} — ` : '';
  if (phraseFor(frame.title).en !== name + en) frame.setTitle(phrase(name + ru, name + en));
}

/** The status bar's panels about an open file: the cursor's place, the encoding, and whether it is saved. */
export class FileStatus {
  private readonly cursor = h('span', {
    class: 'file-cursor',
    'data-tip': phrase('Строка и столбец', 'Line and column'),
  });
  private readonly format = h('span', { class: 'file-format' });
  private readonly safety = h('span', { class: 'file-status' });
  readonly panels: readonly HTMLElement[] = [this.cursor, this.format, this.safety];

  show(open: FileEditor | undefined): void {
    const { cursorLine: line, cursorColumn: column } = open?.editor ?? {};
    setWords(this.cursor, open ? `${line}:${column}` : '');
    setWords(this.format, open?.formatName ?? '');
    setWords(this.safety, open?.statusWords ?? '');
  }
}
