import { type Font, RGB, clBlack, fsNormal } from 'pc2005/graphabc';

export const DEFAULT_FONT: Font = {
  color: clBlack,
  size: 8,
  style: fsNormal,
  name: 'MS Sans Serif',
  isEven: true,
};

export const FIELD_EDGE = RGB(127, 157, 185);
export const SELECTION = RGB(49, 106, 197);
export const SHADOW = RGB(172, 168, 153);
export const TICK = RGB(33, 161, 33);
export const MARK_EDGE = RGB(28, 81, 128);
export const PAGE_EDGE = RGB(145, 155, 156);
export const ARROW = RGB(77, 97, 133);
