import { EditorState } from '@codemirror/state';
import { EditorView } from '@codemirror/view';
import { type Phrase, extensionOf, phrase } from 'pc2005/base';
import type { Breakpoints } from 'pc2005/debugger';
import type { PascalProgram, Place } from 'pc2005/pascal';
import { rareIcon } from '../art/rare-icons.ts';
import { CodeEditor } from '../code/code-editor.ts';
import { pascalHighlighting } from '../code/pascal-highlighting.ts';
import type { Command, Menu } from '../kit/command.ts';
import { h } from '../kit/dom.ts';
import type { Pane } from '../kit/pane-layout.ts';
import { Tabs } from '../kit/tabs.ts';
import { listingMarks, showBreakpoints, showDoneLine, showStatement } from './listing-marks.ts';
import { hangingIndent } from './hanging-indent.ts';

const LISTING = phrase('Листинг', 'Listing');
const FILES = phrase('Файлы', 'Files');
const LINES_AROUND = 3;
const BREAKPOINT = phrase('Точка останова', 'Breakpoint');

/** The sources, read-only, with the running line lit. A click in the margin sets a breakpoint. */
export class ListingPane {
  readonly pane: Pane;
  readonly editor: CodeEditor;
  readonly breakpointCommand: Command = {
    label: BREAKPOINT,
    icon: rareIcon('breakpoint'),
    keys: 'Control+F8',
    run: () => this.toggle(this.editor.cursorLine),
  };
  file = '';
  /** The running line, or the heading that the listing was turned to. It stays in sight when the pane is resized. */
  private subject?: { readonly place: Place; readonly isHeading: boolean };
  private height = 0;
  private readonly files: readonly string[];
  private readonly tabs = new Tabs<string>({
    label: FILES,
    onSelect: (file) => this.open(file),
  });

  constructor(
    private readonly program: PascalProgram,
    private readonly breakpoints: Breakpoints,
    private readonly tell: (words: Phrase) => void,
    signal: AbortSignal,
  ) {
    this.editor = new CodeEditor('', LISTING, () => undefined, [
      pascalHighlighting,
      listingMarks,
      EditorState.readOnly.of(true),
      hangingIndent,
      // A tap sets the cursor without bringing up a phone's keyboard.
      EditorView.contentAttributes.of({ inputmode: 'none' }),
    ]);
    this.files = [...program.compiled.loader.sources.keys()].filter((file) => extensionOf(file) !== '.dfm');
    this.tabs.element.hidden = this.files.length < 2;
    const element = h('div', { class: 'listing' }, this.tabs.element, this.editor.element);
    this.pane = { key: 'listing', label: LISTING, element };
    this.editor.element.addEventListener('click', ({ target, clientY }) => {
      const { view } = this.editor;
      if ((target as Element).closest('.cm-gutters'))
        this.toggle(view.state.doc.lineAt(view.lineBlockAtHeight(clientY - view.documentTop).from).number);
    });
    const resizes = new ResizeObserver(([{ contentRect }]) => {
      this.height = contentRect.height;
      this.scrollToSubject();
    });
    resizes.observe(this.editor.element);
    signal.addEventListener('abort', () => {
      resizes.disconnect();
      this.editor.view.destroy();
    });
    this.open(this.files[0]);
  }

  get text(): string {
    return this.program.compiled.loader.sources.get(this.file) ?? '';
  }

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

  /** `done` is the statement before, whose effects the other panes show. */
  show(place: Place | undefined, done?: Place): void {
    if (place) this.open(place.file);
    showDoneLine(this.editor.view, done?.file === this.file ? done.line : undefined);
    this.editor.light(place?.line, false);
    showStatement(this.editor.view, place && this.amongSeveral(place));
    this.subject = place && { place, isHeading: false };
    this.scrollToSubject();
  }

  /** Scrolls a line to the top. The running line stays lit if it is in the same file. */
  turnTo(place: Place): void {
    this.open(place.file);
    this.subject = { place, isHeading: true };
    this.scrollToSubject();
  }

  open(file: string): void {
    if (file === this.file) return;
    this.file = file;
    this.tabs.show(
      this.files.map((key) => ({ key, label: key })),
      file,
    );
    this.editor.light(undefined);
    showStatement(this.editor.view);
    showDoneLine(this.editor.view, undefined);
    this.editor.replaceText(this.text);
    this.markBreakpoints();
  }

  markBreakpoints(): void {
    showBreakpoints(this.editor.view, this.breakpointLines());
  }

  /** The statement at a place, if its line has others too. */
  private amongSeveral(place: Place): { at: Place; text: string } | undefined {
    const onLine = [...this.program.compiled.loader.compilation.statements].filter(
      ([{ file, line }, { kind }]) => line === place.line && file === place.file && kind !== 'block',
    );
    const own = onLine.find(([{ column }]) => column === place.column);
    return own && onLine.length > 1 ? { at: place, text: own[1].text } : undefined;
  }

  private scrollToSubject(): void {
    const { subject } = this;
    const { view } = this.editor;
    if (subject?.place.file !== this.file || this.height === 0) return;
    const { from } = view.state.doc.line(subject.place.line);
    const yMargin = Math.min(LINES_AROUND * view.defaultLineHeight, this.height / LINES_AROUND);
    view.dispatch({
      effects: EditorView.scrollIntoView(from, subject.isHeading ? { y: 'start' } : { yMargin }),
    });
  }

  private breakpointLines(): number[] {
    return this.breakpoints.all.filter(({ file }) => file === this.file).map(({ line }) => line);
  }

  private toggle(wanted: number): void {
    const line = this.breakpoints.toggle(this.file, wanted);
    if (line === undefined)
      return this.tell(phrase('В этом файле нет операторов', 'This file has no statements'));
    this.markBreakpoints();
    if (line === wanted) return;
    const { view } = this.editor;
    view.dispatch({ effects: EditorView.scrollIntoView(view.state.doc.line(line).from) });
    this.tell(
      this.breakpointLines().includes(line)
        ? phrase(
            `Точка останова поставлена на строку ${line}: в строке ${wanted} не начинается оператор`,
            `The breakpoint is on line ${line}, since no statement starts on line ${wanted}`,
          )
        : phrase(`Точка останова на строке ${line} снята`, `The breakpoint on line ${line} is removed`),
    );
  }
}
