import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { phrase } from 'pc2005/machine';
import type { Place } from 'pc2005/pascal';
import { isPascal } from 'pc2005/session';
import { CodeEditor } from '../../code/code-editor.ts';
import { pascalHighlighting } from '../../code/pascal-highlighting.ts';
import { button, h } from '../../kit/dom.ts';

/** The sources, read-only, with the running line lit. A click in the margin sets a breakpoint. */
export class ListingPane {
  readonly element: HTMLElement;
  readonly editor: CodeEditor;
  file = '';
  private readonly breakpoints = new Set<string>();
  private readonly picker: HTMLSelectElement;

  constructor(private readonly sources: ReadonlyMap<string, string>) {
    this.editor = new CodeEditor('', phrase('Листинг', 'Listing'), () => undefined, [
      pascalHighlighting,
      EditorState.readOnly.of(true),
      EditorView.lineWrapping,
    ]);
    this.picker = h(
      'select',
      { 'aria-label': phrase('Файл', 'File') },
      ...[...sources.keys()].filter(isPascal).map((name) => new Option(name)),
    );
    this.picker.addEventListener('change', () => this.open(this.picker.value));
    const toggle = button(phrase('Точка останова', 'Breakpoint'), () => this.toggle(this.editor.cursorLine));
    this.element = h(
      'div',
      { class: 'listing' },
      h('div', { class: 'toolbar' }, this.picker, toggle),
      this.editor.element,
    );
    this.editor.element.addEventListener('click', ({ target, clientY }) => {
      const { view } = this.editor;
      if ((target as Element).closest('.cm-gutters'))
        this.toggle(view.state.doc.lineAt(view.lineBlockAtHeight(clientY - view.documentTop).from).number);
    });
    this.open(this.picker.value);
  }

  readonly hasBreakpoint = (file: string, line: number): boolean =>
    this.breakpoints.size > 0 && this.breakpoints.has(`${line} ${file}`);

  show(place: Place | undefined): void {
    if (place) this.open(place.file);
    this.editor.light(place?.line);
  }

  open(file: string): void {
    if (file === this.file) return;
    this.picker.value = this.file = file;
    this.editor.light(undefined);
    this.editor.replaceText(this.sources.get(file) ?? '');
    this.markBreakpoints();
  }

  private toggle(line: number): void {
    if (!this.breakpoints.delete(`${line} ${this.file}`)) this.breakpoints.add(`${line} ${this.file}`);
    this.markBreakpoints();
  }

  private markBreakpoints(): void {
    const lines = [...this.breakpoints]
      .map((key) => parseInt(key))
      .filter((line) => this.hasBreakpoint(this.file, line));
    this.editor.showFaults(
      [...new Set(lines)].map((line) => ({ line, phrase: phrase('Точка останова', 'Breakpoint') })),
    );
  }
}
