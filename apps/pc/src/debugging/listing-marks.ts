import { type Extension, RangeSet, type RangeValue, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, GutterMarker, gutter } from '@codemirror/view';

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

export const listingMarks: Extension = [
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
