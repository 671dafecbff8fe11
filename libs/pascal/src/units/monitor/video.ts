import { COLUMNS, type Console, type ConsoleWatcher, Ink, ROWS } from 'pc2005/machine';
import { HOLDS } from '../../vm/blocks.ts';
import type { Vm } from '../../vm/vm.ts';
import { GLYPH_SIDE, paintCell } from './font.ts';
import { type GraphicsMode, MODES, SIXTEEN_INKS, colorCount } from './modes.ts';
import { Palette } from './palette.ts';
import { Picture } from './picture.ts';

export const SEGMENT_BYTES = 0x10000;
const MODE_MICROSECONDS = 5000;
const TALL_CELL = 16;
const TEXT_MODES = { narrow: 1, wide: 3 };

/** The VGA card. In a graphics mode it paints over the picture whatever is written to the console. */
export class Video implements ConsoleWatcher {
  /** Absent in text mode. */
  picture?: Picture;
  /** The picture that text mode has replaced. */
  lastPicture?: Picture;
  private textPalette = new Palette(SIXTEEN_INKS);
  private memory = 0;
  private readonly console: Console;

  constructor(private readonly vm: Vm) {
    this.console = vm.machine.console;
    this.console.watchers.push(this);
  }

  get palette(): Palette {
    return this.picture?.palette ?? this.textPalette;
  }

  /** As the BIOS has it. */
  get modeNumber(): number {
    return (
      (this.picture?.mode.number ?? (this.console.columns < COLUMNS ? TEXT_MODES.narrow : TEXT_MODES.wide)) &
      0xff
    );
  }

  /** Where the segment $A000 lies. */
  get address(): number {
    return (this.memory ||= newSegment(this.vm));
  }

  /** Of the console's cells, in the pixels of a graphics mode. */
  get cellHeight(): number {
    return Math.floor(this.picture!.mode.height / this.console.rows);
  }

  showGraphics(mode: GraphicsMode): Picture {
    const picture = new Picture(mode, this.vm.ram, mode === MODES.vga256 ? this.address : undefined);
    const rows = Math.max(Math.floor(mode.height / TALL_CELL), ROWS);
    this.showText(Math.min(mode.width / GLYPH_SIDE, COLUMNS), rows);
    this.lastPicture = undefined;
    return (this.picture = picture);
  }

  showText(columns = COLUMNS, rows = ROWS): void {
    this.console.resize(columns, rows);
    this.console.cursorVisible = true;
    this.vm.spend(MODE_MICROSECONDS);
  }

  restarted(): void {
    this.lastPicture = this.picture ?? this.lastPicture;
    this.picture = undefined;
    this.textPalette = new Palette(SIXTEEN_INKS);
  }

  /** After the pixels under the console's text were wiped. */
  forgetText(): void {
    const { cells } = this.console;
    cells.fill(' '.charCodeAt(0) | (Ink.LightGray << 16));
  }

  written(row: number, left: number, right: number): void {
    if (!this.picture) return;
    const { mode, visualPage } = this.picture;
    const pixels = this.picture.pixels(visualPage);
    const height = this.cellHeight;
    const brightest = Math.min(colorCount(mode) - 1, Ink.White);
    for (let column = left; column < right; column++) {
      const cell = this.console.cells[row * COLUMNS + column];
      const ink = (cell >> 16) & brightest;
      const paper = (cell >> 20) & brightest;
      const start = row * height * mode.width + column * GLYPH_SIDE;
      paintCell(pixels, start, mode.width, height, String.fromCharCode(cell), ink, paper);
    }
    this.vm.spend(right - left);
  }

  copied(toRow: number, fromRow: number, left: number, right: number): void {
    if (!this.picture) return;
    const { mode, visualPage } = this.picture;
    const pixels = this.picture.pixels(visualPage);
    const height = this.cellHeight;
    for (let y = 0; y < height; y++) {
      const [to, from] = [toRow, fromRow].map((row) => (row * height + y) * mode.width);
      pixels.copyWithin(to + left * GLYPH_SIDE, from + left * GLYPH_SIDE, from + right * GLYPH_SIDE);
    }
    this.vm.spend(right - left);
  }
}

/** 64 KB that live as long as the program, with room for a number that starts in the last byte. */
export function newSegment({ heap }: Vm): number {
  const address = heap.allocate(SEGMENT_BYTES + Float64Array.BYTES_PER_ELEMENT, HOLDS.nothing);
  heap.pinForGood(address);
  return address;
}
