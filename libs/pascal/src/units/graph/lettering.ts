import type { Point } from 'pc2005/graphabc';
import { GLYPH_SIDE, glyphOf } from '../monitor/font.ts';
import type { Canvas } from './canvas.ts';
import { FILL_PATTERNS, SOLID_FILL } from './fills.ts';
import { type Pen, SOLID_LINE, drawPolyline } from './lines.ts';
import { STROKE_FONTS, strokeGlyph } from './stroke-fonts.ts';

export const DEFAULT_FONT = 0;
export const USER_CHAR_SIZE = 0;
export const LEFT_TEXT = 0;
export const TOP_TEXT = 2;

/** What the sizes from 1 do to a stroked font. */
const SCALES = [3 / 5, 2 / 3, 3 / 4, 1, 4 / 3, 5 / 3, 2, 5 / 2, 3, 4];
const LARGEST_BITMAP_SIZE = 64;
/** Keeps a fraction such as 2/3 from falling short of a whole pixel. */
const SLACK = 1e-9;

export interface TextStyle {
  readonly font: number;
  readonly isVertical: boolean;
  readonly size: number;
  readonly userScale: Point;
  /** 0 to 2: left, centre, right; and bottom, centre, top. */
  readonly horizontal: number;
  readonly vertical: number;
}

const whole = (value: number): number => Math.floor(value + SLACK);

function scaleOf({ font, size, userScale }: TextStyle): Point {
  if (font !== DEFAULT_FONT && size === USER_CHAR_SIZE) return userScale;
  const scale =
    font === DEFAULT_FONT
      ? Math.min(Math.max(size, 1), LARGEST_BITMAP_SIZE)
      : SCALES[Math.min(size, SCALES.length) - 1];
  return { x: scale, y: scale };
}

function advanceOf(style: TextStyle, character: string, scale: Point): number {
  const { font } = style;
  return whole(
    (font === DEFAULT_FONT ? GLYPH_SIDE : strokeGlyph(STROKE_FONTS[font - 1], character).advance) * scale.x,
  );
}

export function textWidth(style: TextStyle, text: string): number {
  const scale = scaleOf(style);
  return [...text].reduce((width, character) => width + advanceOf(style, character, scale), 0);
}

export function textHeight(style: TextStyle): number {
  const { font } = style;
  return whole((font === DEFAULT_FONT ? GLYPH_SIDE : STROKE_FONTS[font - 1].height) * scaleOf(style).y);
}

/** Gives the pixel that lies so far along a text and so far below its top. */
type Placing = (along: number, down: number) => Point;

/** Upright text reads from below. Turbo Pascal puts it left of the point unless it is centred. */
function placing(style: TextStyle, { x, y }: Point, text: string): Placing {
  const width = textWidth(style, text);
  const height = textHeight(style);
  const { horizontal, vertical } = style;
  const part = (length: number, halves: number): number => Math.floor((length * halves) / 2);
  if (!style.isVertical) {
    const left = x - part(width, horizontal);
    const top = y - part(height, TOP_TEXT - vertical);
    return (along, down) => ({ x: left + along, y: top + down });
  }
  const left = x - part(height, horizontal === LEFT_TEXT ? 2 : horizontal);
  const bottom = y + part(width, vertical);
  return (along, down) => ({ x: left + down, y: bottom - along });
}

function drawBitmap(canvas: Canvas, color: number, character: string, size: number, place: Placing): void {
  const brush = { color, pattern: FILL_PATTERNS[SOLID_FILL] };
  glyphOf(character).forEach((bits, row) => {
    for (let column = 0; column < GLYPH_SIDE; column++) {
      if (!(bits & (0x80 >> column))) continue;
      const near = place(column * size, row * size);
      const far = place((column + 1) * size - 1, (row + 1) * size - 1);
      if (size > 1) canvas.bar(near.x, near.y, far.x, far.y, brush);
      canvas.plot(far.x, far.y, color);
    }
  });
}

/** A stroked font stands on the bottom of its line, and its tails hang below. */
export function drawText(canvas: Canvas, pen: Pen, style: TextStyle, at: Point, text: string): void {
  const place = placing(style, at, text);
  const scale = scaleOf(style);
  const baseline = textHeight(style);
  const thinPen = { ...pen, pattern: SOLID_LINE, isThick: false };
  let start = 0;
  for (const character of text) {
    if (style.font === DEFAULT_FONT) {
      drawBitmap(canvas, pen.color, character, scale.x, (along, down) => place(start + along, down));
    } else {
      const pixelOf = ({ x, y }: Point): Point =>
        place(start + Math.round(x * scale.x), baseline - Math.round(y * scale.y));
      for (const stroke of strokeGlyph(STROKE_FONTS[style.font - 1], character).strokes)
        drawPolyline(canvas, thinPen, stroke.map(pixelOf));
    }
    start += advanceOf(style, character, scale);
  }
}
