import { type Extension, RangeSet, type RangeValue, StateEffect, StateField } from '@codemirror/state';
import { Decoration, type DecorationSet, EditorView, GutterMarker, gutter } from '@codemirror/view';
import type { Place } from 'pc2005/pascal';

class Dot extends GutterMarker {
  override readonly elementClass = 'breakpoint';
}

/** Some lines, all with the same mark. */
class MarkedLines<Mark extends RangeValue> {
  private readonly change = StateEffect.define<RangeSet<Mark>>();
  readonly field = StateField.define<RangeSet<Mark>>({
    create: () => RangeSet.empty,
    update: (old, { effects, changes }) =>
      effects.find((effect) => effect.is(this.change))?.value ?? old.map(changes),
  });

  constructor(private readonly mark: Mark) {}

  show(view: EditorView, lines: readonly number[]): void {
    const ranges = lines.map((line) => this.mark.range(view.state.doc.line(line).from));
    view.dispatch({ effects: this.change.of(RangeSet.of(ranges, true)) });
  }
}

const dots = new MarkedLines<GutterMarker>(new Dot());
const done = new MarkedLines(Decoration.line({ class: 'cm-done-line' }));

const NEXT_STATEMENT = Decoration.mark({ class: 'cm-lit-statement' });
const lightStatement = StateEffect.define<DecorationSet>();
const litStatement = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(lightStatement))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export const listingMarks: Extension = [
  litStatement,
  dots.field,
  gutter({
    class: 'breakpoint-gutter',
    renderEmptyElements: true,
    markers: ({ state }) => state.field(dots.field),
  }),
  done.field,
  EditorView.decorations.from(done.field),
];

export function showBreakpoints(view: EditorView, lines: readonly number[]): void {
  dots.show(view, lines);
}

export function showDoneLine(view: EditorView, line: number | undefined): void {
  done.show(view, line === undefined ? [] : [line]);
}

/** Lights a line from a place to the end of `text`, or to its own end if the text goes on below. */
export function showStatement(view: EditorView, statement?: { at: Place; text: string }): void {
  let marks = Decoration.none;
  if (statement) {
    const { at, text } = statement;
    const line = view.state.doc.line(at.line);
    const found = line.text.indexOf(text, at.column - 1);
    const from = line.from + at.column - 1;
    const to = found < 0 ? line.to : line.from + found + text.length;
    if (from < to) marks = Decoration.set(NEXT_STATEMENT.range(from, to));
  }
  view.dispatch({ effects: lightStatement.of(marks) });
}
