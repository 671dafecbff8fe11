import { shared } from 'pc2005/machine';
import type { Ram } from '../../vm/ram.ts';
import type { GraphicsMode } from './modes.ts';
import { Palette } from './palette.ts';

export const PAGE_COUNT = 4;
const MOST_CAPTIONS = 512;
/** A line struck through a string leaves it legible; painting over a part of it does not. */
const LEGIBLE_SHARE = 0.85;

/** A string that was drawn, for scripts and screen readers. */
export interface Caption {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  /** Where the next string would go on. */
  readonly endX: number;
  readonly color: number;
  /** The numbers of its pixels. */
  readonly ink: readonly number[];
}

function isLegible({ ink, color }: Caption, pixels: Uint8Array): boolean {
  const intact = ink.filter((at) => pixels[at] === color);
  return intact.length >= ink.length * LEGIBLE_SHARE && intact.some((at) => pixels[at + 1] !== color);
}

/** The pixels of a graphics mode, a byte for each. A page is made when it is first used. */
export class Picture {
  readonly palette: Palette;
  visualPage = 0;
  private readonly pages: Uint8Array[] = [];
  private readonly captions: Map<string, Caption>[] = [];

  /** The first page of a mode with an `address` lies there, among the program's own data. */
  constructor(
    readonly mode: GraphicsMode,
    private readonly ram: Ram,
    private readonly address?: number,
  ) {
    this.palette = new Palette(mode.inks);
    this.pixels(0).fill(0);
  }

  /** Good until the program next allocates memory. */
  pixels(page: number): Uint8Array {
    const size = this.mode.width * this.mode.height;
    if (page === 0 && this.address) return this.ram.bytes.subarray(this.address, this.address + size);
    return (this.pages[page] ??= new Uint8Array(size));
  }

  clear(page: number): void {
    this.pixels(page).fill(0);
    this.captions[page]?.clear();
  }

  addCaption(page: number, caption: Caption): void {
    const captions = (this.captions[page] ??= new Map());
    const place = `${caption.x} ${caption.y}`;
    captions.delete(place);
    captions.set(place, shared(caption));
    if (captions.size > MOST_CAPTIONS) captions.delete(captions.keys().next().value!);
  }

  /** The strings still legible, in reading order. Pieces that touch are joined. */
  texts(): string[] {
    const pixels = this.pixels(this.visualPage);
    const shown = [...(this.captions[this.visualPage]?.values() ?? [])]
      .filter((caption) => !caption.text.trim() || isLegible(caption, pixels))
      .sort((a, b) => a.y - b.y || a.x - b.x);
    const lines: string[] = [];
    shown.forEach(({ text, x, y }, index) => {
      const before = shown[index - 1];
      lines.push(before?.y === y && before.endX === x ? lines.pop() + text : text);
    });
    return lines.filter((line) => line.trim());
  }
}
