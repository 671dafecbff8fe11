import { type Graph, type Point, type Surface, clBlack } from 'pc2005/graphabc';
import { BLINKING_CELL, type ButtonInfo, COLUMNS, Ink, type View } from 'pc2005/machine';
import { Terminal } from '../../runtime/terminal.ts';
import type { Vm } from '../../vm/vm.ts';
import { GLYPH_SIDE, paintCell } from './font.ts';
import type { Picture } from './picture.ts';
import { Video } from './video.ts';

const WIDTH = 640;
const HEIGHT = 480;
const TEXT_LINES = 400;
const BLINK_MS = 270;
const OPAQUE = 0xff000000 | 0;
const WHITE = 0xffffff;
/** The mouse's arrow: `#` is its edge, and `o` its inside. */
const ARROW =
  '# ## #o# #oo# #ooo# #oooo# #ooooo# #oooooo# #ooooooo# #ooooo#### #oo#oo# #o#.#oo# ##..#oo# .....#oo# .....###'.split(
    ' ',
  );

/** Indexed pixels, and the band of the frame that they are stretched over. */
interface Signal {
  readonly pixels: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly colors: Int32Array;
}

/** Where a mode's pixels fall in the frame. */
export interface Geometry {
  readonly frameWidth: number;
  readonly frameHeight: number;
  /** The blank lines above and below. */
  readonly border: number;
}

/** Every graphics mode fills the screen, as on a real monitor, so circles that are round there stay round. */
export function geometryOf(picture: Picture | undefined): Geometry {
  const frameWidth = Math.max(picture?.mode.width ?? 0, WIDTH);
  return {
    frameWidth,
    frameHeight: (frameWidth * HEIGHT) / WIDTH,
    border: picture ? 0 : (HEIGHT - TEXT_LINES) / 2,
  };
}

/** Shows a DOS program's text and graphics modes in one window. */
export class Monitor implements View {
  /** The mouse, while it is shown; its place is in the frame's pixels. */
  mouse?: { readonly pointer?: Point };
  private readonly video: Video;

  constructor(private readonly vm: Vm) {
    this.video = vm.use(Video);
  }

  paint(graph: Graph): void {
    const picture = this.shownPicture();
    const geometry = geometryOf(picture);
    graph.SetWindowSize(geometry.frameWidth, geometry.frameHeight);
    const { surface } = graph;
    stretch(picture ? signalOf(picture) : this.textSignal(), surface, geometry.border);
    const pointer = this.vm.halted ? undefined : this.mouse?.pointer;
    if (picture && pointer) drawArrow(surface, pointer);
  }

  buttons(): ButtonInfo[] {
    return [];
  }

  texts(): string[] {
    return this.shownPicture()?.texts() ?? [];
  }

  /** A pixel's value or a cell, which neither the palette nor the mouse's arrow changes. */
  contentAt(x: number, y: number): number {
    const picture = this.shownPicture();
    const { cells, rows } = this.vm.machine.console;
    if (!picture) return cells[this.cellUnder({ x, y }, Math.floor(TEXT_LINES / rows))] ?? 0;
    const { width, height } = picture.mode;
    const { frameWidth, frameHeight } = geometryOf(picture);
    const at = Math.floor((y * height) / frameHeight) * width + Math.floor((x * width) / frameWidth);
    return picture.pixels(picture.visualPage)[at] ?? 0;
  }

  /** A program that ends on a blank text screen leaves its last picture to be looked at. */
  private shownPicture(): Picture | undefined {
    const { picture, lastPicture } = this.video;
    return picture ?? (this.vm.halted && !this.vm.machine.console.text() ? lastPicture : undefined);
  }

  private textSignal(): Signal {
    const { console, clock } = this.vm.machine;
    const { columns, rows, cells } = console;
    const width = columns * GLYPH_SIDE;
    const cellHeight = Math.floor(TEXT_LINES / rows);
    const pixels = new Uint8Array(width * TEXT_LINES);
    const isDark = Math.floor(clock.ms / BLINK_MS) % 2 === 1 && !this.isResting();
    const pointer = this.mouse?.pointer;
    const pointed = pointer && this.cellUnder(pointer, cellHeight);
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const at = row * COLUMNS + column;
        const inversion = at === pointed ? Ink.LightGray : 0;
        const paper = ((cells[at] >> 20) & Ink.White) ^ inversion;
        const ink = cells[at] & BLINKING_CELL && isDark ? paper : ((cells[at] >> 16) & Ink.White) ^ inversion;
        const start = row * cellHeight * width + column * GLYPH_SIDE;
        paintCell(pixels, start, width, cellHeight, String.fromCharCode(cells[at]), ink, paper);
        if (row !== console.row || column !== console.column || !console.cursorVisible) continue;
        const underline = start + (cellHeight - 1) * width;
        pixels.fill(ink, underline, underline + GLYPH_SIDE);
      }
    }
    return { pixels, width, height: TEXT_LINES, colors: this.video.palette.colors() };
  }

  /** The clock stands while a program waits, so blinking text must not be left dark. */
  private isResting(): boolean {
    return this.vm.halted || this.vm.use(Terminal).isWaiting;
  }

  private cellUnder({ x, y }: Point, cellHeight: number): number {
    const row = Math.floor((y - geometryOf(undefined).border) / cellHeight);
    return row * COLUMNS + Math.floor((x * this.vm.machine.console.columns) / WIDTH);
  }
}

function signalOf(picture: Picture): Signal {
  const { width, height } = picture.mode;
  return { pixels: picture.pixels(picture.visualPage), width, height, colors: picture.palette.colors() };
}

/** Marks only the rows that differ, so that a still picture costs the host no upload. */
function stretch({ pixels, width, height, colors }: Signal, surface: Surface, border: number): void {
  const shift = surface.width > width ? 1 : 0;
  const lines = surface.height - 2 * border;
  const target = surface.pixels;
  const frameWidth = surface.width;
  for (let y = 0; y < surface.height; y++) {
    const isLit = y >= border && y < border + lines;
    const from = (Math.floor(((y - border) * height) / lines) * width) | 0;
    const to = y * frameWidth;
    let difference = 0;
    for (let x = 0; x < frameWidth; x++) {
      const color = (isLit ? colors[pixels[from + (x >> shift)]] : clBlack) | OPAQUE;
      difference |= color ^ target[to + x];
      target[to + x] = color;
    }
    if (difference) surface.touch(0, y, surface.width, y + 1);
  }
}

function drawArrow(surface: Surface, { x, y }: Point): void {
  ARROW.forEach((row, down) =>
    [...row].forEach((mark, right) => {
      if (mark !== '.') surface.set(x + right, y + down, mark === '#' ? clBlack : WHITE);
    }),
  );
}
