import { type Color, Graph, MAX_SURFACE_SIDE, type Surface, encodeBmp } from 'pc2005/graphabc';
import { fault } from '../values/faults.ts';
import type { Vm } from '../vm/vm.ts';
import { DRAWING_COST } from './drawing-cost.ts';
import { Files } from './files.ts';
import { SEE_THROUGH, decodePicture } from './picture-formats.ts';

export interface Picture {
  graph: Graph;
  transparent: boolean;
  transparentColor?: Color;
  /** Whether the file had transparent pixels of its own. */
  seeThrough?: boolean;
}

const MAX_PIXELS = 32_000_000;
const PIXEL_BYTES = Uint32Array.BYTES_PER_ELEMENT;

export function checkSides(width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SURFACE_SIDE) return;
  fault(
    'ERangeError',
    `размер ${width}×${height}, а стороны бывают от 1 до ${MAX_SURFACE_SIDE}`,
    `the size is ${width}×${height}, but each side must be 1 to ${MAX_SURFACE_SIDE}`,
  );
}

export function checkPixelsHeld(pixels: number): void {
  if (pixels > MAX_PIXELS)
    fault(
      undefined,
      'картинки заняли больше 32 миллионов точек',
      'pictures are limited to 32 million pixels in all',
    );
}

/** Off-screen pictures, by number from 1. */
export class Pictures {
  private readonly all = new Map<number, Picture>();
  private last = 0;

  constructor(private readonly vm: Vm) {}

  get heldBytes(): number {
    return this.pixelsHeld() * PIXEL_BYTES;
  }

  at(number: number): Picture {
    return (
      this.all.get(number) ??
      fault('EAccessViolation', `нет картинки номер ${number}`, `there is no picture number ${number}`)
    );
  }

  create(width: number, height: number): number {
    this.checkRoom(width, height);
    this.all.set(++this.last, { graph: new Graph(width, height), transparent: false });
    return this.last;
  }

  resize(number: number, width: number, height: number): void {
    this.checkRoom(width, height, number);
    this.at(number).graph.SetWindowSize(width, height);
  }

  replace(number: number, surface: Surface): number {
    this.resize(number, surface.width, surface.height);
    this.at(number).graph.Draw(0, 0, surface);
    this.at(number).seeThrough = surface.pixels.includes(SEE_THROUGH | 0xff000000);
    return number;
  }

  load(name: string, number = this.create(1, 1)): number {
    return this.replace(number, decodePicture(name, this.vm.use(Files).read(name)));
  }

  save(number: number, name: string): void {
    this.vm.use(Files).write(name, encodeBmp(this.at(number).graph.surface));
  }

  destroy(number: number): void {
    this.all.delete(number);
  }

  /** Without a size, at its own. A transparent picture leaves out the colour of its bottom left pixel. */
  draw(number: number, target: Graph, x: number, y: number, width?: number, height?: number): void {
    const { graph, transparent, transparentColor, seeThrough } = this.at(number);
    const { surface } = graph;
    const box = {
      left: x,
      top: y,
      right: x + (width || surface.width),
      bottom: y + (height || surface.height),
    };
    this.vm.spend(DRAWING_COST.picture).spendOn(surface.width * surface.height);
    target.surface.blit(
      surface,
      surface.bounds,
      box,
      transparent
        ? (transparentColor ?? surface.get(0, surface.height - 1))
        : seeThrough
          ? SEE_THROUGH
          : undefined,
    );
  }

  private pixelsHeld(except?: number): number {
    let pixels = 0;
    for (const [number, { graph }] of this.all)
      if (number !== except) pixels += graph.WindowWidth() * graph.WindowHeight();
    return pixels;
  }

  private checkRoom(width: number, height: number, except?: number): void {
    checkSides(width, height);
    const pixels = width * height;
    this.vm.spend(DRAWING_COST.picture + this.all.size).spendOn(pixels);
    this.vm.heap.noteGrowth(pixels * PIXEL_BYTES);
    checkPixelsHeld(pixels + this.pixelsHeld(except));
  }
}
