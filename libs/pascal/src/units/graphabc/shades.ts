import { type Color, RGB } from 'pc2005/graphabc';
import { native, pure } from '../definition.ts';

const OPAQUE_COLORS = 0x1000000;
/** A colour's top byte is its transparency, the opposite of alpha. */
const TRANSPARENCY_SHIFT = 24;

export const SHADES_NATIVES = {
  ARGB: pure(
    (alpha: number, red: number, green: number, blue: number) =>
      RGB(red, green, blue) | (~alpha << TRANSPARENCY_SHIFT),
  ),
  WithAlpha: pure(
    (alpha: number, color: Color) => (color & (OPAQUE_COLORS - 1)) | (~alpha << TRANSPARENCY_SHIFT),
  ),
  GetAlpha: pure((color: Color) => ~color >>> TRANSPARENCY_SHIFT),
  RedColor: pure((level: number) => RGB(level, 0, 0)),
  GreenColor: pure((level: number) => RGB(0, level, 0)),
  BlueColor: pure((level: number) => RGB(0, 0, level)),
  GrayColor: pure((level: number) => RGB(level, level, level)),
  clRandom: native(({ machine }) => machine.random.Random(OPAQUE_COLORS)),
};
