import { phrase } from 'pc2005/base';
import type { CodeEditor, Fault } from '../../code/code-editor.ts';
import { button, h, setWords } from '../../kit/dom.ts';

/** Beyond so many lines the editor lays a new page of text out, which takes most of a frame. */
const NEAR_LINES = 20;
/** So while the scrubber is dragged, the text follows only once it has rested this long. */
const REST_MS = 150;

/** The script beside the picture, with its faults. */
export class ScriptPane {
  readonly element: HTMLElement;
  /** For the window's status bar. */
  readonly status = h('div', { role: 'status', class: 'script-status' });
  private asked = { line: 0, atMs: -Infinity };
  private lighting?: number;

  constructor(
    readonly editor: CodeEditor,
    onPickLine: (line: number) => void,
  ) {
    editor.element.addEventListener('click', () => onPickLine(editor.cursorLine));
    this.element = h('div', { class: 'player-script sunken' }, editor.element);
  }

  showProgress(share: number): void {
    const percent = Math.floor(share * 100);
    setWords(this.status, phrase(`Запись читается: ${percent}%`, `Reading the recording: ${percent}%`));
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
    const before = this.asked;
    const asked = (this.asked = { line: line ?? 0, atMs: performance.now() });
    const isRushing = asked.atMs - before.atMs < REST_MS && Math.abs(asked.line - before.line) > NEAR_LINES;
    const light = (): void => this.editor.light(line, !this.editor.view.hasFocus);
    clearTimeout(this.lighting);
    if (isRushing) this.lighting = window.setTimeout(light, REST_MS);
    else light();
  }

  private goTo({ line }: Fault): void {
    this.element.hidden = false;
    this.editor.goTo(line);
  }
}
