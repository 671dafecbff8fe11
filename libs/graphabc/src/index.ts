export { arcPoints } from './arc.ts';
export { BmpError, decodeBmp, encodeBmp } from './bmp.ts';
export {
  type Color,
  INVERSE,
  RGB,
  clAqua,
  clBlack,
  clBlue,
  clBrown,
  clBtnFace,
  clCream,
  clDkGray,
  clFuchsia,
  clGray,
  clGreen,
  clLime,
  clLtGray,
  clMaroon,
  clMedGray,
  clMoneyGreen,
  clNavy,
  clOlive,
  clPurple,
  clRed,
  clSilver,
  clSkyBlue,
  clTeal,
  clWhite,
  clYellow,
  colorOfPixel,
  mix,
  paintedOver,
} from './color.ts';
export { Drawing } from './drawing.ts';
export { paintFading } from './fading.ts';
export { Graph } from './graph.ts';
export {
  type Brush,
  type Font,
  type Pen,
  bsBDiagonal,
  bsClear,
  bsCross,
  bsDiagCross,
  bsFDiagonal,
  bsHorizontal,
  bsSolid,
  bsVertical,
  fsBold,
  fsItalic,
  fsNormal,
  fsUnderline,
  psClear,
  psDash,
  psDashDot,
  psDashDotDot,
  psDot,
  psSolid,
} from './style.ts';
export { textHeight, textWidth } from './text.ts';
export { type Box, MAX_SURFACE_SIDE, type Point, Surface, intersection } from './surface.ts';
export { useWholeFont } from './whole-font.ts';
