import { BmpError, type Color, Graph, MAX_SURFACE_SIDE, type Surface, decodeBmp } from 'pc2005/graphabc';
import { fault } from '../vm/faults.ts';
import type { Vm } from '../vm/vm.ts';
import { Files } from './files.ts';

export interface Picture {
  graph: Graph;
  transparent: boolean;
  transparentColor?: Color;
}

const MAX_PIXELS = 32_000_000;

export function checkSides(width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_SURFACE_SIDE) return;
  fault(
    'ERangeError',
    `размер ${width}×${height}, а стороны бывают от 1 до ${MAX_SURFACE_SIDE}`,
    `the size is ${width}×${height}, but each side must be 1 to ${MAX_SURFACE_SIDE}`,
  );
}

export function decodePicture(name: string, bytes: Uint8Array): Surface {
  if (/^(\x89PNG|\xff\xd8|GIF8)/.test(String.fromCharCode(...bytes.subarray(0, 4)))) {
    fault(
      'EInOutError',
      `не поддерживается: ${name}; сохраните картинку как BMP`,
      `not supported: ${name}; save the picture as a BMP`,
    );
  }
  try {
    return decodeBmp(bytes);
  } catch (error) {
    if (!(error instanceof BmpError)) throw error;
    return fault(
      'EInOutError',
      `${name}, байт ${error.offset}: ${error.words.ru}`,
      `${name}, byte ${error.offset}: ${error.words.en}`,
    );
  }
}

/** Off-screen pictures, by number from 1. */
export class Pictures {
  private readonly all = new Map<number, Picture>();
  private last = 0;

  constructor(private readonly vm: Vm) {}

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
    return number;
  }

  load(name: string, number = this.create(1, 1)): number {
    return this.replace(number, decodePicture(name, this.vm.use(Files).read(name)));
  }

  destroy(number: number): void {
    this.all.delete(number);
  }

  /** Without a size, at its own. A transparent picture leaves out the colour of its bottom left pixel. */
  draw(number: number, target: Graph, x: number, y: number, width?: number, height?: number): void {
    const { graph, transparent, transparentColor } = this.at(number);
    const { surface } = graph;
    const box = {
      left: x,
      top: y,
      right: x + (width || surface.width),
      bottom: y + (height || surface.height),
    };
    this.vm.spend(50).spendOn(surface.width * surface.height);
    target.surface.blit(
      surface,
      surface.bounds,
      box,
      transparent ? (transparentColor ?? surface.get(0, surface.height - 1)) : undefined,
    );
  }

  private checkRoom(width: number, height: number, except?: number): void {
    checkSides(width, height);
    let pixels = width * height;
    this.vm.spend(50 + this.all.size).spendOn(pixels);
    for (const [number, { graph }] of this.all)
      if (number !== except) pixels += graph.WindowWidth() * graph.WindowHeight();
    if (pixels > MAX_PIXELS)
      fault(
        undefined,
        'картинки заняли больше 32 миллионов точек',
        'pictures are limited to 32 million pixels in all',
      );
  }
}
