import { shared } from 'pc2005/machine';

export interface GraphicsMode {
  /** The BIOS's number for it. */
  readonly number: number;
  readonly width: number;
  readonly height: number;
  /** The usual colours that its pixel values stand for at first; none in a mode of 256 colours. */
  readonly inks?: readonly number[];
}

export const SIXTEEN_INKS: readonly number[] = Array.from({ length: 16 }, (_, ink) => ink);
const MONOCHROME = [0, 15];

function mode(number: number, width: number, height: number, inks?: readonly number[]): GraphicsMode {
  return shared({ number, width, height, inks });
}

export const MODES = {
  cga: mode(0x04, 320, 200, [0, 11, 13, 15]),
  cgaHigh: mode(0x06, 640, 200, MONOCHROME),
  egaCoarse: mode(0x0d, 320, 200, SIXTEEN_INKS),
  egaLow: mode(0x0e, 640, 200, SIXTEEN_INKS),
  egaMono: mode(0x0f, 640, 350, MONOCHROME),
  egaHigh: mode(0x10, 640, 350, SIXTEEN_INKS),
  vgaMono: mode(0x11, 640, 480, MONOCHROME),
  vga: mode(0x12, 640, 480, SIXTEEN_INKS),
  vga256: mode(0x13, 320, 200),
  att: mode(0x40, 640, 400, MONOCHROME),
  hercules: mode(0x41, 720, 348, MONOCHROME),
  pc3270: mode(0x30, 720, 350, MONOCHROME),
  vesa400: mode(0x100, 640, 400),
  vesa480: mode(0x101, 640, 480),
  vesa600Sixteen: mode(0x102, 800, 600, SIXTEEN_INKS),
  vesa600: mode(0x103, 800, 600),
  vesa768Sixteen: mode(0x104, 1024, 768, SIXTEEN_INKS),
  vesa768: mode(0x105, 1024, 768),
} satisfies Record<string, GraphicsMode>;

export const colorCount = ({ inks }: GraphicsMode): number => inks?.length ?? 256;
