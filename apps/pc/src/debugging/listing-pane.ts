import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { phrase } from 'pc2005/machine';
import type { Place } from 'pc2005/pascal';
import { isPascal } from 'pc2005/session';
import { CodeEditor } from '../code/code-editor.ts';
import { pascalHighlighting } from '../code/pascal-highlighting.ts';
import type { Command, Menu } from '../kit/command.ts';
import { h } from '../kit/dom.ts';
import type { Pane } from '../kit/pane-layout.ts';
import { Tabs } from '../kit/tabs.ts';

const LISTING = phrase('Листинг', 'Listing');
const FILES = phrase('Файлы', 'Files');
const BREAKPOINT = phrase('Точка останова', 'Breakpoint');

/** The sources, read-only, with the running line lit. A click in the margin sets a breakpoint. */
export class ListingPane {
  readonly pane: Pane;
  readonly editor: CodeEditor;
  readonly breakpointCommand: Command = {
    label: BREAKPOINT,
    icon: 'tools/breakpoint',
    keys: 'Control+F8',
    run: () => this.toggle(this.editor.cursorLine),
  };
  file = '';
  private readonly breakpoints = new Set<string>();
  private readonly files: readonly string[];
  private readonly tabs = new Tabs<string>({
    label: FILES,
    onSelect: (file) => this.open(file),
  });

  constructor(private readonly sources: ReadonlyMap<string, string>) {
    this.editor = new CodeEditor('', LISTING, () => undefined, [
      pascalHighlighting,
      EditorState.readOnly.of(true),
      EditorView.lineWrapping,
      // A tap sets the cursor without bringing up a phone's keyboard.
      EditorView.contentAttributes.of({ inputmode: 'none' }),
    ]);
    this.files = [...sources.keys()].filter(isPascal);
    this.tabs.element.hidden = this.files.length < 2;
    const element = h('div', { class: 'listing' }, this.tabs.element, this.editor.element);
    this.pane = { key: 'listing', label: LISTING, element };
    this.editor.element.addEventListener('click', ({ target, clientY }) => {
      const { view } = this.editor;
      if ((target as Element).closest('.cm-gutters'))
        this.toggle(view.state.doc.lineAt(view.lineBlockAtHeight(clientY - view.documentTop).from).number);
    });
    this.open(this.files[0]);
  }

  readonly hasBreakpoint = (file: string, line: number): boolean =>
    this.breakpoints.size > 0 && this.breakpoints.has(`${line} ${file}`);

  /** A phone has no room for the tabs. */
  fileMenu(): Menu {
    const items = this.files.map((file) => ({
      label: file,
      isRadio: true,
      isChecked: () => file === this.file,
      run: () => this.open(file),
    }));
    return { label: FILES, items };
  }

  show(place: Place | undefined): void {
    if (place) this.open(place.file);
    this.editor.light(place?.line);
  }

  /** Scrolls a line to the top. The running line stays lit if it is in the same file. */
  turnTo({ file, line }: Place): void {
    this.open(file);
    const { view } = this.editor;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(line).from, { y: 'start' }) });
  }

  open(file: string): void {
    if (file === this.file) return;
    this.file = file;
    this.tabs.show(
      this.files.map((key) => ({ key, label: key })),
      file,
    );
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
    this.editor.showFaults([...new Set(lines)].map((line) => ({ line, phrase: BREAKPOINT })));
  }
}
