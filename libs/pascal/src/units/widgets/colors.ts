import { type Color, clBtnFace, clWhite } from 'pc2005/graphabc';
import { SEE_THROUGH } from '../../runtime/picture-formats.ts';
import type { Picture } from '../../runtime/pictures.ts';

/** The top bytes that mark one of the desktop's colours, in Delphi 7 and before it. */
const SYSTEM_MARKS = [0xff, 0x80];
/** By Windows' numbers; the rest are as a button's face. */
const SYSTEM_COLORS: Readonly<Record<number, Color>> = {
  5: clWhite,
  8: 0,
  13: 0xc56a31,
  14: clWhite,
  16: 0x99a8ac,
  18: 0,
};
const LAST_SYSTEM_COLOR = 30;

/** A `TColor` as the rasteriser takes it, for which the top byte would mean transparency. */
export function plainColor(color: number): Color {
  const plain = color & clWhite;
  const isSystem = SYSTEM_MARKS.includes(color >>> 24) && plain <= LAST_SYSTEM_COLOR;
  return isSystem ? (SYSTEM_COLORS[plain] ?? clBtnFace) : plain;
}

/** The colour that a picture leaves out, if it has been given one or its file has transparent pixels. */
export function keyColorOf({ transparent, transparentColor, seeThrough }: Picture): Color | undefined {
  return (transparent ? transparentColor : undefined) ?? (seeThrough ? SEE_THROUGH : undefined);
}
