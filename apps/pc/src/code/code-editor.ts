import { defaultKeymap, history, historyKeymap } from '@codemirror/commands';
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint';
import {
  Compartment,
  type Extension,
  type Line,
  StateEffect,
  StateField,
  Transaction,
} from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  tooltips,
} from '@codemirror/view';
import type { Phrase } from 'pc2005/base';
import { h } from '../kit/dom.ts';
import { type Words, say } from '../kit/language.ts';
import './code-editor.css';

export interface Fault {
  readonly line: number;
  /** From 1. Without it the whole line is marked. */
  readonly column?: number;
  readonly phrase: Phrase;
}

const wrapping = new Compartment();
const lightLine = StateEffect.define<number | undefined>();
const LIT = Decoration.line({ class: 'cm-lit-line' });

const litLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(lit, { effects, changes }) {
    const effect = effects.find((candidate) => candidate.is(lightLine));
    if (!effect) return lit.map(changes);
    return effect.value === undefined ? Decoration.none : Decoration.set(LIT.range(effect.value));
  },
  provide: (field) => EditorView.decorations.from(field),
});

const isEdit = (transaction: Transaction): boolean =>
  transaction.docChanged && !transaction.annotation(Transaction.remote);

/** The one replacement that turns a text into another, leaving their common start and end alone. */
function difference(before: string, after: string): { from: number; to: number; insert: string } {
  const shorter = Math.min(before.length, after.length);
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before[before.length - end - 1] === after[after.length - end - 1]) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}

/** CodeMirror with what all our editors share: line numbers, undo, a lit line and faults marked in place. */
export class CodeEditor {
  readonly element = h('div', { class: 'code-editor' });
  readonly view: EditorView;
  private lit?: number;

  constructor(
    text: string,
    private name: Words,
    onEdit: () => void,
    extensions: Extension = [],
  ) {
    this.view = new EditorView({
      parent: this.element,
      doc: text,
      extensions: [
        extensions,
        lintGutter(),
        lineNumbers(),
        highlightSpecialChars(),
        history(),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        litLine,
        // The taskbar would cover a list that hangs out of the window.
        tooltips({ tooltipSpace: ({ dom }) => (dom.closest('.window') ?? dom).getBoundingClientRect() }),
        wrapping.of([]),
        EditorView.contentAttributes.of(() => ({ 'aria-label': say(this.name), tabindex: '0' })),
        EditorView.updateListener.of(({ transactions }) => transactions.some(isEdit) && onEdit()),
        // The desktop imports dropped files; the editor would paste them as well.
        EditorView.domEventHandlers({ drop: ({ dataTransfer }) => !!dataTransfer?.files.length }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  get cursorLine(): number {
    return this.view.state.doc.lineAt(this.view.state.selection.main.head).number;
  }

  get cursorColumn(): number {
    const { doc, selection } = this.view.state;
    return selection.main.head - doc.lineAt(selection.main.head).from + 1;
  }

  /** What a screen reader calls it. */
  setName(name: Words): void {
    if (name === this.name) return;
    this.name = name;
    this.view.dispatch({});
  }

  setWrapping(wraps: boolean): void {
    if (wraps !== (wrapping.get(this.view.state) === EditorView.lineWrapping))
      this.view.dispatch({ effects: wrapping.reconfigure(wraps ? EditorView.lineWrapping : []) });
  }

  /** An edit like any other, so it can be undone. */
  replaceText(text: string): void {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert: text } });
  }

  /** Shows somebody else's change. The cursor keeps its place, and Undo takes back only the user's own edits. */
  follow(text: string): void {
    this.view.dispatch({
      changes: difference(this.text, text),
      annotations: [Transaction.remote.of(true), Transaction.addToHistory.of(false)],
    });
  }

  light(line: number | undefined, reveal = true): void {
    if (line === this.lit) return;
    this.lit = line;
    const from = line === undefined ? undefined : this.line(line).from;
    const scroll = reveal && from !== undefined ? [EditorView.scrollIntoView(from, { yMargin: 60 })] : [];
    this.view.dispatch({ effects: [lightLine.of(from), ...scroll] });
  }

  goTo(line: number, column = 1): void {
    const { from, to } = this.line(line);
    const anchor = Math.min(from + column - 1, to);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    });
    this.view.focus();
  }

  showFaults(faults: readonly Fault[]): void {
    const diagnostics = faults.map(({ line, column, phrase }): Diagnostic => {
      const { from, to, text } = this.line(line);
      const start = Math.min(from + (column ?? 1) - 1, to);
      const word =
        column === undefined ? text : (/^([\p{L}\p{N}_]+|.?)/u.exec(text.slice(column - 1))?.[0] ?? '');
      return { from: start, to: start + word.length, severity: 'error', message: say(phrase) };
    });
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
  }

  private line(number: number): Line {
    const { doc } = this.view.state;
    return doc.line(Math.min(Math.max(number, 1), doc.lines));
  }
}
