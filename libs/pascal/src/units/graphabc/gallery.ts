import { type Color, Graph, Surface, clWhite } from 'pc2005/graphabc';
import { shared } from 'pc2005/machine';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Files } from '../../runtime/files.ts';
import { decodeCutOut, decodeTranslucent } from '../../runtime/picture-formats.ts';
import { checkPixelsHeld, checkSides } from '../../runtime/pictures.ts';
import { fault } from '../../values/faults.ts';
import type { Vm } from '../../vm/vm.ts';
import { type Image, emptyGraph, isInvisible, isOpaque } from './pixels.ts';

export interface Picture {
  /** A file's own pixels, until something is drawn on them. */
  content: Surface | Graph;
  isTranslucent: boolean;
  transparent: boolean;
  transparentColor?: Color;
  /** Set once its own pixels have been shown with no change since; with a copy of them, if that pays. */
  shown?: { copy?: Surface };
}

const PIXEL_BYTES = Uint32Array.BYTES_PER_ELEMENT;
/** Each picture makes the next a microsecond dearer, up to so many. */
const MOST_COUNTED = 1000;
const ENTRY_BYTES = 128;
/** In pixels. Copying such a picture takes less time than painting the frame under it. */
const LARGEST_COPIED_AT_ONCE = 2 ** 16;
/** The drawings that wait keep their copies, so they are made after each so many pixels. */
const MOST_COPIED_UNSEEN = 2 ** 22;

const translucentImages = new WeakMap<Uint8Array, Image>();
const cutOutImages = new WeakMap<Uint8Array, Image>();

/** Its pixels are shared by all who load the file, and by copies of the run. */
export function imageInFile(vm: Vm, name: string): Image {
  const bytes = vm.use(Files).read(name);
  const decoded = vm.hasSecondRules ? translucentImages : cutOutImages;
  const decode = vm.hasSecondRules ? decodeTranslucent : decodeCutOut;
  if (!decoded.has(bytes)) {
    const surface = shared(decode(name, bytes));
    decoded.set(bytes, { surface, isTranslucent: !surface.pixels.every(isOpaque) });
  }
  return decoded.get(bytes)!;
}

export const surfaceOf = ({ content }: Picture): Surface =>
  content instanceof Graph ? content.surface : content;

/** Unless it was set, that of the bottom left pixel. */
export function transparentColorOf(picture: Picture): Color {
  const surface = surfaceOf(picture);
  return picture.transparentColor ?? surface.get(0, surface.height - 1);
}

/** A corner that cannot be seen has no colour to leave out: white snow on an empty ground stays white. */
function hasKeyColor(picture: Picture): boolean {
  const { pixels, width, height } = surfaceOf(picture);
  return picture.transparentColor !== undefined || !isInvisible(pixels[(height - 1) * width]);
}

export function imageOf(picture: Picture): Image {
  const skipped =
    picture.transparent && hasKeyColor(picture) ? transparentColorOf(picture) & clWhite : undefined;
  return { surface: surfaceOf(picture), isTranslucent: picture.isTranslucent, skipped };
}

/** GraphABC's pictures, by number from 1. Games load the same file for every frame, so its pixels count once. */
export class Gallery {
  private readonly all = new Map<number, Picture>();
  /** How many pictures show each file's pixels. */
  private readonly files = new Map<Surface, number>();
  private last = 0;
  private pixelsHeld = 0;
  private pixelsCopied = 0;

  constructor(private readonly vm: Vm) {}

  get heldBytes(): number {
    return this.pixelsHeld * PIXEL_BYTES + this.all.size * ENTRY_BYTES;
  }

  find(number: number): Picture | undefined {
    return this.all.get(number);
  }

  at(number: number): Picture {
    return (
      this.find(number) ??
      fault('EAccessViolation', `нет картинки номер ${number}`, `there is no picture number ${number}`)
    );
  }

  create(width: number, height: number, isTranslucent = false): number {
    const content = this.newGraph(width, height, isTranslucent);
    this.vm.heap.noteGrowth(ENTRY_BYTES);
    this.all.set(++this.last, { content, isTranslucent, transparent: false });
    return this.last;
  }

  load(name: string, number = this.create(1, 1)): number {
    const { surface, isTranslucent } = imageInFile(this.vm, name);
    const picture = this.at(number);
    this.payFor(surface.pixels.length);
    const users = this.files.get(surface) ?? 0;
    if (users === 0) this.hold(surface.pixels.length);
    this.files.set(surface, users + 1);
    this.release(picture);
    Object.assign(picture, { content: surface, isTranslucent });
    return number;
  }

  /** Gives a picture blank pixels of its own, and returns what it showed. */
  renew(number: number, width: number, height: number): Image {
    const picture = this.at(number);
    const { isTranslucent } = picture;
    const before = { surface: surfaceOf(picture), isTranslucent };
    const content = this.newGraph(width, height, isTranslucent);
    this.release(picture);
    picture.content = content;
    picture.shown = undefined;
    return before;
  }

  /** Its pixels as they are now and will stay. Nothing, if it is better drawn at once, as a large one that keeps changing is. */
  stillSurfaceOf(picture: Picture): Surface | undefined {
    const { content } = picture;
    if (!(content instanceof Graph)) return content;
    const isNew = !picture.shown;
    const shown = (picture.shown ??= {});
    if (shown.copy) return shown.copy;
    const { width, height, pixels } = content.surface;
    if (isNew && (pixels.length > LARGEST_COPIED_AT_ONCE || this.pixelsCopied > MOST_COPIED_UNSEEN)) {
      this.pixelsCopied = 0;
      return undefined;
    }
    this.pixelsCopied += pixels.length;
    shown.copy = shared(new Surface(width, height));
    shown.copy.pixels.set(pixels);
    return shown.copy;
  }

  /** For drawing on. */
  graphOf(number: number): Graph {
    const picture = this.at(number);
    picture.shown = undefined;
    if (picture.content instanceof Graph) return picture.content;
    const file = picture.content;
    this.hold(file.pixels.length);
    this.release(picture);
    picture.content = new Graph(file.width, file.height);
    picture.content.Draw(0, 0, file);
    return picture.content;
  }

  destroy(number: number): void {
    const picture = this.find(number);
    if (picture) this.release(picture);
    this.all.delete(number);
  }

  private newGraph(width: number, height: number, isEmpty: boolean): Graph {
    checkSides(width, height);
    this.payFor(width * height);
    this.hold(width * height);
    return isEmpty ? emptyGraph(width, height) : new Graph(width, height);
  }

  private payFor(pixels: number): void {
    this.vm.spend(DRAWING_COST.picture + Math.min(this.all.size, MOST_COUNTED)).spendOn(pixels);
  }

  private hold(pixels: number): void {
    checkPixelsHeld(this.pixelsHeld + pixels);
    this.vm.heap.noteGrowth(pixels * PIXEL_BYTES);
    this.pixelsHeld += pixels;
  }

  private release({ content }: Picture): void {
    if (content instanceof Graph) this.pixelsHeld -= content.WindowWidth() * content.WindowHeight();
    else this.releaseFile(content);
  }

  private releaseFile(file: Surface): void {
    const users = this.files.get(file)! - 1;
    this.files.set(file, users);
    if (users > 0) return;
    this.files.delete(file);
    this.pixelsHeld -= file.pixels.length;
  }
}
