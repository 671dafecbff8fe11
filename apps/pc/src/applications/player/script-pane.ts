import { phrase } from 'pc2005/base';
import type { CodeEditor, Fault } from '../../code/code-editor.ts';
import { button, h, setWords } from '../../kit/dom.ts';

/** Beyond so many lines the editor lays a new page of text out, which takes most of a frame. */
const NEAR_LINES = 20;
/** So while the scrubber is dragged, the text follows when it rests, or else now and then. */
const FOLLOWING = { restMs: 100, mostMs: 1000 };

/** The script beside the picture, with its faults. */
export class ScriptPane {
  readonly element: HTMLElement;
  /** For the window's status bar. */
  readonly status = h('div', { role: 'status', class: 'script-status' });
  private litLine = 0;
  private askedAtMs = -Infinity;
  private litAtMs = -Infinity;
  private lighting?: number;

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
    const now = performance.now();
    const isRushing = now - this.askedAtMs < FOLLOWING.restMs && now - this.litAtMs < FOLLOWING.mostMs;
    this.askedAtMs = now;
    clearTimeout(this.lighting);
    if (isRushing && Math.abs((line ?? 0) - this.litLine) > NEAR_LINES)
      this.lighting = window.setTimeout(() => this.lightNow(line), FOLLOWING.restMs);
    else this.lightNow(line);
  }

  private lightNow(line: number | undefined): void {
    this.litLine = line ?? 0;
    this.litAtMs = performance.now();
    this.editor.light(line, !this.editor.view.hasFocus);
  }

  private goTo({ line }: Fault): void {
    this.element.hidden = false;
    this.editor.goTo(line);
  }
}
