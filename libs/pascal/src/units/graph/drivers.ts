import { shared } from 'pc2005/machine';
import { type GraphicsMode, MODES } from '../monitor/modes.ts';

export interface Driver {
  readonly name: string;
  /** By their numbers. */
  readonly modes: readonly (GraphicsMode | undefined)[];
}

export const DETECT = 0;
export const CURRENT_DRIVER = -128;
export const IBM_8514 = 6;
export const VGA = 9;
export const VGA_HI = 2;

/** The CGA's four palettes, after the background. */
const CGA_MODES = [
  [10, 12, 14],
  [11, 13, 15],
  [2, 4, 6],
  [3, 5, 7],
].map((inks) => shared({ ...MODES.cga, inks: [0, ...inks] }));

const SUPER_VGA = [MODES.vga256, MODES.vesa400, MODES.vesa480, MODES.vesa600, MODES.vesa768];

/** By their numbers. The last two are what `InstallUserDriver` gives. */
const DRIVERS: Readonly<Record<number, Driver>> = {
  1: { name: 'CGA', modes: [...CGA_MODES, MODES.cgaHigh] },
  2: { name: 'CGA', modes: [...CGA_MODES, MODES.cgaHigh, MODES.vgaMono] },
  3: { name: 'EGAVGA', modes: [MODES.egaLow, MODES.egaHigh] },
  4: { name: 'EGAVGA', modes: [MODES.egaLow, MODES.egaHigh] },
  5: { name: 'EGAVGA', modes: [undefined, undefined, undefined, MODES.egaMono] },
  6: { name: 'IBM8514', modes: [MODES.vesa480, MODES.vesa768] },
  7: { name: 'HERC', modes: [MODES.hercules] },
  8: { name: 'ATT', modes: [...CGA_MODES, MODES.cgaHigh, MODES.att] },
  9: { name: 'EGAVGA', modes: [MODES.egaLow, MODES.egaHigh, MODES.vga] },
  10: { name: 'PC3270', modes: [MODES.pc3270] },
  16: { name: 'SVGA256', modes: SUPER_VGA },
  17: { name: 'VESA16', modes: [MODES.vesa600Sixteen, MODES.vesa768Sixteen] },
};
const USER_DRIVERS = { colors256: 16, colors16: 17 };

export const driverNumbered = (number: number): Driver | undefined => DRIVERS[number];

/** No file is read, so its name decides: the drivers of the day all had their colours in it. */
export function userDriver(name: string): number {
  if (/egavga/i.test(name)) return VGA;
  return /16(?![\dm])/i.test(name) ? USER_DRIVERS.colors16 : USER_DRIVERS.colors256;
}

/** A number that the driver has no mode for stands for its finest. */
export const nearestMode = ({ modes }: Driver, number: number): number =>
  modes[number] ? number : modes.length - 1;
