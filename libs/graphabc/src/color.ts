/** As in Delphi, `0xBBGGRR`. The top byte is transparency: 0 is opaque, 255 invisible. */
export type Color = number;

export function RGB(red: number, green: number, blue: number): Color {
  return (red & 255) | ((green & 255) << 8) | ((blue & 255) << 16);
}

/** The opaque colour that lies `share` (0 to 1) of the way from one colour to another. */
export function mix(from: Color, to: Color, share: number): Color {
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share);
  return RGB(channel(0), channel(8), channel(16));
}

/** Not a colour: painting with it turns each pixel into its negative. */
export const INVERSE: Color = 2 ** 32;

export const isOpaqueColor = (color: Color): boolean => color >= 0 && color <= clWhite;

/** A pixel's top byte, at its fullest. */
export const OPAQUE: number = 0xff000000 | 0;

export const isOpaquePixel = (pixel: number): boolean => (pixel & OPAQUE) === OPAQUE;

/** A pixel's top byte is its opacity, where a colour's is its transparency. */
export const colorOfPixel = (pixel: number): Color => pixel ^ OPAQUE;

/** Two channels with a byte of room above each, so that one product serves both. */
const PAIR = 0xff00ff;
const HALVES = 0x800080;

/** As `mix` does for a share of so many in 255, in integers. */
function mixPair(from: number, to: number, share: number): number {
  const sums = (Math.imul(from & PAIR, 255 - share) + Math.imul(to & PAIR, share) + HALVES) | 0;
  return ((sums + ((sums >>> 8) & PAIR)) >>> 8) & PAIR;
}

/** The pixel that a translucent colour makes of another, which may itself be translucent. */
export function paintedOver(pixel: number, color: Color): number {
  const share = color >>> 24;
  if (isOpaquePixel(pixel))
    return mixPair(color, pixel, share) | (mixPair(color >> 8, pixel >> 8, share) << 8) | OPAQUE;
  const transparency = share / 255;
  const showing = (transparency * (pixel >>> 24)) / 255;
  const opacity = 1 - transparency + showing;
  return opacity === 0 ? pixel : mix(color, pixel, showing / opacity) | (Math.round(opacity * 255) << 24);
}

export const clAqua: Color = 0xffff00;
export const clBlack: Color = 0x000000;
export const clBlue: Color = 0xff0000;
export const clBrown: Color = 0x2a2aa5;
export const clBtnFace: Color = 0xd8e9ec;
export const clCream: Color = 0xf0fbff;
export const clDkGray: Color = 0x808080;
export const clFuchsia: Color = 0xff00ff;
export const clGray: Color = 0x808080;
export const clGreen: Color = 0x008000;
export const clLime: Color = 0x00ff00;
export const clLtGray: Color = 0xc0c0c0;
export const clMaroon: Color = 0x000080;
export const clMedGray: Color = 0xa4a0a0;
export const clMoneyGreen: Color = 0xc0dcc0;
export const clNavy: Color = 0x800000;
export const clOlive: Color = 0x008080;
export const clPurple: Color = 0x800080;
export const clRed: Color = 0x0000ff;
export const clSilver: Color = 0xc0c0c0;
export const clSkyBlue: Color = 0xf0caa6;
export const clTeal: Color = 0x808000;
export const clWhite: Color = 0xffffff;
export const clYellow: Color = 0x00ffff;
