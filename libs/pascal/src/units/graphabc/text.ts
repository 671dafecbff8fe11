import { type Graph, bsClear } from 'pc2005/graphabc';
import { shortRealText } from '../../values/real-format.ts';
import type { TypedNative } from '../definition.ts';
import { drawWith, onGraph } from './drawing.ts';
import type { Corners } from './shapes.ts';

type ToText<Value> = (value: Value) => string;
type AtPoint<Value> = TypedNative<[x: number, y: number, value: Value], void>;

const REAL_DIGITS = 15;

const ofString: ToText<string> = (text) => text;
const ofInteger: ToText<number> = String;
const ofReal: ToText<number> = (x) => shortRealText(x, REAL_DIGITS, true);

function drawCentred(graph: Graph, [x1, y1, x2, y2]: Corners, text: string): void {
  const left = (x1 + x2 - graph.TextWidth(text)) >> 1;
  const top = (y1 + y2 - graph.TextHeight()) >> 1;
  drawWith(graph, { brush: { style: bsClear } }, () => graph.TextOut(left, top, text));
}

function fromCorner<Value>(toText: ToText<Value>): AtPoint<Value> {
  return onGraph('shape', (graph, x, y, value) => graph.TextOut(x, y, toText(value)));
}

function aroundPoint<Value>(toText: ToText<Value>): AtPoint<Value> {
  return onGraph('shape', (graph, x, y, value) => drawCentred(graph, [x, y, x, y], toText(value)));
}

function inBox<Value>(toText: ToText<Value>): TypedNative<[...Corners, value: Value], void> {
  return onGraph('shape', (graph, x1, y1, x2, y2, value) =>
    drawCentred(graph, [x1, y1, x2, y2], toText(value)),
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
  TextWidth: onGraph('setting', (graph, text: string) => graph.TextWidth(text)),
  TextHeight: onGraph('setting', (graph, text: string) => graph.TextHeight(text)),
};
