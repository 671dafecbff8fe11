import { bsClear } from 'pc2005/graphabc';
import { shortRealText } from '../../values/real-format.ts';
import type { TypedNative } from '../definition.ts';
import { type Canvas, onCanvas } from './canvas.ts';
import { type Corners, onGraph } from './drawing.ts';
import { linesOf } from './painter.ts';
import { wrapped } from './wrapping.ts';

type ToText<Value> = (value: Value) => string;
type AtPoint<Value> = TypedNative<[x: number, y: number, value: Value], void>;

const REAL_DIGITS = 15;
/** No window is high enough for more. */
const MOST_LINES = 1000;

const ofString: ToText<string> = (text) => text;
const ofInteger: ToText<number> = String;
const ofReal: ToText<number> = (x) => shortRealText(x, REAL_DIGITS, true);

function drawFromCorner(canvas: Canvas, x: number, y: number, text: string): void {
  const lines = linesOf(text).slice(0, MOST_LINES);
  canvas.draw((painter) =>
    lines.forEach((line, row) => painter.text({ x, y: y + row * painter.graph.TextHeight() }, line)),
  );
}

function drawCentred(canvas: Canvas, [x1, y1, x2, y2]: Corners, text: string): void {
  canvas.draw(
    (painter) => {
      const { graph } = painter;
      const lines = linesOf(text)
        .flatMap((line) => wrapped(graph, line, x2 - x1))
        .slice(0, MOST_LINES);
      const top = (y1 + y2 - lines.length * graph.TextHeight()) >> 1;
      lines.forEach((line, row) =>
        painter.text({ x: (x1 + x2 - graph.TextWidth(line)) >> 1, y: top + row * graph.TextHeight() }, line),
      );
    },
    { brush: { style: bsClear } },
  );
}

function fromCorner<Value>(toText: ToText<Value>): AtPoint<Value> {
  return onCanvas('shape', (canvas, x, y, value) => drawFromCorner(canvas, x, y, toText(value)));
}

function aroundPoint<Value>(toText: ToText<Value>): AtPoint<Value> {
  return onCanvas('shape', (canvas, x, y, value) => drawCentred(canvas, [x, y, x, y], toText(value)));
}

function inBox<Value>(toText: ToText<Value>): TypedNative<[...Corners, value: Value], void> {
  return onCanvas('shape', (canvas, x1, y1, x2, y2, value) =>
    drawCentred(canvas, [x1, y1, x2, y2], toText(value)),
  );
}

export const TEXT_NATIVES = {
  TextOut: fromCorner(ofString),
  IntegerOut: fromCorner(ofInteger),
  RealOut: fromCorner(ofReal),
  TextAround: aroundPoint(ofString),
  IntegerAround: aroundPoint(ofInteger),
  RealAround: aroundPoint(ofReal),
  TextInBox: inBox(ofString),
  IntegerInBox: inBox(ofInteger),
  RealInBox: inBox(ofReal),
  TextWidth: onGraph((graph, text: string) =>
    linesOf(text).reduce((widest, line) => Math.max(widest, graph.TextWidth(line)), 0),
  ),
  TextHeight: onGraph((graph, text: string) => linesOf(text).length * graph.TextHeight()),
};
