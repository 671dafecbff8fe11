import type { Elements, Reference } from '../../vm/native.ts';
import { EGA_COLORS, Palette } from '../monitor/palette.ts';
import { type Bgi, Result, USER_BIT_LINE } from './bgi.ts';
import { IBM_8514 } from './drivers.ts';
import { USER_FILL } from './fills.ts';
import { routine } from './routine.ts';

const XOR_PUT = 1;

/** The background is the pixel value 0, so all that has it changes colour at once. */
function setBackground({ settings, picture }: Bgi, color: number): void {
  settings.background = color % EGA_COLORS.length;
  if (!picture) return;
  const { palette, mode } = picture;
  if (mode.inks) return palette.setEntry(0, EGA_COLORS[settings.background]);
  const [red, green, blue] = (color === 0 ? new Palette() : palette).colorOf(color);
  palette.setColor(0, red, green, blue);
}

function setRgbPalette(
  { picture, driver }: Bgi,
  entry: number,
  red: number,
  green: number,
  blue: number,
): void {
  // This one driver takes eight bits, and drops the lower two.
  const shift = driver === IBM_8514 ? 2 : 0;
  picture?.palette.setColor(entry, red >> shift, green >> shift, blue >> shift);
}

export const STYLE_NATIVES = {
  SetColor: routine((bgi, color: number) => {
    bgi.settings.color = color & bgi.maxColor;
  }),
  GetColor: routine(({ settings }) => settings.color),
  SetBkColor: routine(setBackground),
  GetBkColor: routine(({ settings }) => settings.background),
  GetMaxColor: routine(({ maxColor }) => maxColor),
  SetPalette: routine((bgi, value: number, entry: number) => {
    if (value > bgi.maxColor) bgi.result = Result.Error;
    else bgi.picture?.palette.setEntry(value, entry);
  }),
  PaletteEntry: routine(({ picture }, value: number) => picture?.palette.entries[value] ?? value),
  DefaultPaletteEntry: routine(({ mode }, value: number) =>
    mode.inks ? EGA_COLORS[mode.inks[value] ?? 0] : value,
  ),
  SetRGBPalette: routine(setRgbPalette),
  SetWriteMode: routine(({ settings }, mode: number) => {
    settings.isXor = (mode & XOR_PUT) !== 0;
  }),
  SetLineStyle: routine((bgi, style: number, pattern: number, thickness: number) => {
    if (style > USER_BIT_LINE) bgi.result = Result.Error;
    else bgi.settings.line = { style, pattern, thickness };
  }),
  GetLineSettings: routine(({ settings: { line } }, into: Reference<[number, number, number]>) =>
    into.set([line.style, line.pattern, line.thickness]),
  ),
  SetFillStyle: routine((bgi, style: number, color: number) => {
    if (style > USER_FILL) bgi.result = Result.Error;
    else bgi.settings.fill = { style, color: color & bgi.maxColor };
  }),
  GetFillSettings: routine(({ settings: { fill } }, into: Reference<[number, number]>) =>
    into.set([fill.style, fill.color]),
  ),
  SetUserPattern: routine(({ settings }, rows: Elements<number>) => {
    settings.userPattern = rows.all();
  }),
  UserPatternRow: routine(({ settings }, row: number) => settings.userPattern[row]),
};
