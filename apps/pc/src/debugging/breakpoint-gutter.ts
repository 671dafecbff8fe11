import { type Extension, RangeSet, StateEffect, StateField } from '@codemirror/state';
import { type EditorView, GutterMarker, gutter } from '@codemirror/view';

class Dot extends GutterMarker {
  override readonly elementClass = 'breakpoint';
}

const DOT = new Dot();
const setDots = StateEffect.define<RangeSet<GutterMarker>>();
const dots = StateField.define<RangeSet<GutterMarker>>({
  create: () => RangeSet.empty,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(setDots))?.value ?? old.map(changes),
});

export const breakpointGutter: Extension = [
  dots,
  gutter({
    class: 'breakpoint-gutter',
    renderEmptyElements: true,
    markers: ({ state }) => state.field(dots),
  }),
];

export function showBreakpoints(view: EditorView, lines: readonly number[]): void {
  const ranges = lines.map((line) => DOT.range(view.state.doc.line(line).from));
  view.dispatch({ effects: setDots.of(RangeSet.of(ranges, true)) });
}
