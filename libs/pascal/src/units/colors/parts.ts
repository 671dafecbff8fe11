import { type Color, RGB } from 'pc2005/graphabc';
import { pure } from '../definition.ts';

export const PARTS_NATIVES = {
  RGB: pure(RGB),
  GetRed: pure((color: Color) => color & 0xff),
  GetGreen: pure((color: Color) => (color >> 8) & 0xff),
  GetBlue: pure((color: Color) => (color >> 16) & 0xff),
};
