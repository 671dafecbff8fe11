import type { Point } from 'pc2005/graphabc';
import { CONTROL_GLYPHS } from 'pc2005/machine';
import type { Reference } from '../../vm/native.ts';
import { pure } from '../definition.ts';
import { type Bgi, Result } from './bgi.ts';
import {
  DEFAULT_FONT,
  LEFT_TEXT,
  TOP_TEXT,
  USER_CHAR_SIZE,
  drawText,
  textHeight,
  textWidth,
} from './lettering.ts';
import { routine } from './routine.ts';
import { STROKE_FONTS } from './stroke-fonts.ts';

type TextRecord = [font: number, direction: number, size: number, horizontal: number, vertical: number];

const LONGEST_TEXT = 255;
/** Keeps `SetUserCharSize` from asking for strokes a million pixels long. */
const LARGEST_SCALE = 64;
/** Borland's files, in the order of the fonts' numbers. */
const FONT_FILES = ['trip', 'litt', 'sans', 'goth', 'scri', 'simp', 'tscr', 'lcom', 'euro', 'bold'];

function outText(bgi: Bgi, at: Point, wholeText: string): void {
  const text = [...wholeText.slice(0, LONGEST_TEXT)]
    .map((sign) => CONTROL_GLYPHS[sign.charCodeAt(0)] ?? sign)
    .join('');
  bgi.draw((canvas, { pen, text: style }) => {
    const ink = (canvas.trail = []);
    drawText(canvas, pen, style, at, text);
    const x = at.x + canvas.originX;
    const y = at.y + canvas.originY;
    const caption = { text, x, y, endX: x + textWidth(style, text), color: pen.color, ink };
    bgi.picture!.addCaption(bgi.activePage, caption);
  });
}

function setTextStyle(bgi: Bgi, font: number, direction: number, size: number): void {
  const isKnown = font <= STROKE_FONTS.length;
  if (!isKnown) bgi.result = Result.InvalidFontNumber;
  bgi.settings.text = {
    ...bgi.settings.text,
    font: isKnown ? font : DEFAULT_FONT,
    isVertical: direction === 1,
    size,
  };
}

export const TEXT_NATIVES = {
  OutTextXY: routine((bgi, x: number, y: number, text: string) => outText(bgi, { x, y }, text)),
  OutText: routine((bgi, text: string) => {
    const { position, text: style } = bgi.settings;
    outText(bgi, position, text);
    if (style.horizontal === LEFT_TEXT && !style.isVertical)
      bgi.settings.position = { x: position.x + textWidth(style, text), y: position.y };
  }),
  TextWidth: routine(({ settings }, text: string) => textWidth(settings.text, text) & 0xffff),
  TextHeight: routine<[text: string], number>(({ settings }) => textHeight(settings.text)),
  SetTextStyle: routine(setTextStyle),
  SetTextJustify: routine((bgi, horizontal: number, vertical: number) => {
    if (horizontal > TOP_TEXT || vertical > TOP_TEXT) bgi.result = Result.Error;
    else bgi.settings.text = { ...bgi.settings.text, horizontal, vertical };
  }),
  SetUserCharSize: routine(
    ({ settings }, multiplyX: number, divideX: number, multiplyY: number, divideY: number) => {
      const x = multiplyX / Math.max(divideX, 1);
      const y = multiplyY / Math.max(divideY, 1);
      const size = settings.text.font === DEFAULT_FONT ? settings.text.size : USER_CHAR_SIZE;
      settings.text = {
        ...settings.text,
        size,
        userScale: { x: Math.min(x, LARGEST_SCALE), y: Math.min(y, LARGEST_SCALE) },
      };
    },
  ),
  GetTextSettings: routine(({ settings: { text } }, into: Reference<TextRecord>) =>
    into.set([text.font, Number(text.isVertical), text.size, text.horizontal, text.vertical]),
  ),
  InstallUserFont: pure(
    (name: string) =>
      Math.max(
        FONT_FILES.findIndex((file) => name.toLowerCase().includes(file)),
        0,
      ) + 1,
  ),
};
