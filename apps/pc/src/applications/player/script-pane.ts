import { phrase } from 'pc2005/base';
import type { CodeEditor, Fault } from '../../code/code-editor.ts';
import { button, h, setWords } from '../../kit/dom.ts';

/** The script beside the picture, with its faults. */
export class ScriptPane {
  readonly element: HTMLElement;
  /** For the window's status bar. */
  readonly status = h('div', { role: 'status', class: 'script-status' });

  constructor(
    readonly editor: CodeEditor,
    onPickLine: (line: number) => void,
  ) {
    editor.element.addEventListener('click', () => onPickLine(editor.cursorLine));
    this.element = h('div', { class: 'player-script sunken' }, editor.element);
  }

  showProgress(share: number): void {
    setWords(this.status, `${Math.floor(share * 100)}%`);
  }

  showFaults(faults: readonly Fault[]): void {
    this.editor.showFaults(faults);
    const [first] = faults;
    const link =
      first && button([`${first.line}: `, first.phrase], () => this.goTo(first), { class: 'error' });
    this.status.replaceChildren(link ?? h('span', {}, phrase('Ошибок нет', 'No errors')));
  }

  /** The line stays lit while the user types, but the text does not scroll away under them. */
  light(line: number | undefined): void {
    this.editor.light(line, !this.editor.view.hasFocus);
  }

  private goTo({ line }: Fault): void {
    this.element.hidden = false;
    this.editor.goTo(line);
  }
}
