// The icons of a message box, each 32 pixels square. Their signs are shapes, so that they are no part of its text.
import { type Color, type Point, clBlack, clWhite } from 'pc2005/graphabc';
import { boxAt } from '../core/geometry.ts';
import type { Painter } from '../core/painter.ts';

const SIZE = 32;
/** Blue is the high byte. */
const RED = { edge: 0x10108c, inside: 0x2c34dc };
const BLUE = { edge: 0x8c4010, inside: 0xdc742c };
const YELLOW = { edge: 0x00709c, inside: 0x30d8ff };
const STROKE = 3;

const points = (...pairs: [x: number, y: number][]): Point[] => pairs.map(([x, y]) => ({ x, y }));

function paintDisc(painter: Painter, { edge, inside }: { edge: Color; inside: Color }): void {
  painter.shape(boxAt(0, 0, SIZE, SIZE), edge, inside, Infinity);
}

function warning(painter: Painter): void {
  painter.polygon(points([15, 1], [16, 1], [31, 30], [0, 30]), YELLOW.edge, YELLOW.inside);
  painter.fill(boxAt(14, 11, 4, 10), clBlack);
  painter.fill(boxAt(14, 23, 4, 4), clBlack);
}

function error(painter: Painter): void {
  paintDisc(painter, RED);
  painter.polyline(points([10, 10], [21, 21]), clWhite, STROKE);
  painter.polyline(points([21, 10], [10, 21]), clWhite, STROKE);
}

function information(painter: Painter): void {
  paintDisc(painter, BLUE);
  painter.fill(boxAt(14, 6, 4, 4), clWhite);
  painter.fill(boxAt(14, 13, 4, 12), clWhite);
}

function question(painter: Painter): void {
  const hook = points([11, 11], [12, 8], [15, 7], [19, 8], [20, 11], [19, 14], [15, 17], [15, 19]);
  paintDisc(painter, BLUE);
  painter.polyline(hook, clWhite, STROKE);
  painter.fill(boxAt(14, 23, STROKE, STROKE), clWhite);
}

export const MESSAGE_ICONS = { warning, error, information, question };
