// An image is its width and its height less one, as two words, then its rows, then two spare bytes.
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { bytesOfBlock } from './buffers.ts';
import { Bgi, Result } from './bgi.ts';
import { routine } from './routine.ts';

type Corners = [x1: number, y1: number, x2: number, y2: number];

const HEADER_BYTES = 4;
const SPARE_BYTES = 2;
const LARGEST_IMAGE = 0xffff;
const BYTE_BITS = 8;
/** An image's pixel is as slow as this many of a span. */
const PIXEL_WEIGHT = 3;

/** By the numbers of `CopyPut`, `XORPut`, `OrPut`, `AndPut` and `NotPut`. */
const OPERATORS: readonly ((screen: number, image: number) => number)[] = [
  (_, image) => image,
  (screen, image) => screen ^ image,
  (screen, image) => screen | image,
  (screen, image) => screen & image,
  (_, image) => ~image,
];

/** A row of sixteen colours is four planes of bits, the brightest first. Other rows are packed pixels. */
class RowFormat {
  readonly planes: number;
  readonly bits: number;
  readonly planeBytes: number;
  readonly bytes: number;

  constructor(maxColor: number, width: number) {
    const depth = 32 - Math.clz32(maxColor);
    this.planes = depth === 4 ? depth : 1;
    this.bits = depth / this.planes;
    this.planeBytes = Math.ceil((width * this.bits) / BYTE_BITS);
    this.bytes = this.planeBytes * this.planes;
  }

  read(image: Uint8Array, row: number, x: number): number {
    const { bits, planeBytes } = this;
    const shift = BYTE_BITS - bits - ((x * bits) % BYTE_BITS);
    let color = 0;
    for (
      let plane = 0, at = HEADER_BYTES + row * this.bytes + ((x * bits) >> 3);
      plane < this.planes;
      plane++, at += planeBytes
    )
      color = (color << bits) | ((image[at] >> shift) & ((1 << bits) - 1));
    return color;
  }

  /** Into bytes that have been cleared. */
  write(image: Uint8Array, row: number, x: number, color: number): void {
    const { bits, planeBytes } = this;
    const shift = BYTE_BITS - bits - ((x * bits) % BYTE_BITS);
    for (
      let plane = this.planes - 1, at = HEADER_BYTES + row * this.bytes + ((x * bits) >> 3);
      plane >= 0;
      plane--, at += planeBytes
    )
      image[at] |= ((color >> plane) & ((1 << bits) - 1)) << shift;
  }
}

function measured(...[x1, y1, x2, y2]: Corners): {
  left: number;
  top: number;
  width: number;
  height: number;
} {
  return {
    left: Math.min(x1, x2),
    top: Math.min(y1, y2),
    width: Math.abs(x2 - x1) + 1,
    height: Math.abs(y2 - y1) + 1,
  };
}

function imageSize(bgi: Bgi, ...corners: Corners): number {
  const { width, height } = measured(...corners);
  const size = HEADER_BYTES + new RowFormat(bgi.maxColor, width).bytes * height + SPARE_BYTES;
  if (size <= LARGEST_IMAGE) return size;
  bgi.result = Result.Error;
  return 0;
}

/** What does not fit in the buffer is left out. */
function getImage(vm: Vm, x1: number, y1: number, x2: number, y2: number, buffer: Reference<unknown>): void {
  const bgi = vm.use(Bgi);
  const { left, top, width, height } = measured(x1, y1, x2, y2);
  const format = new RowFormat(bgi.maxColor, width);
  const image = bytesOfBlock(vm, buffer.address, HEADER_BYTES + format.bytes * height);
  const rows = Math.min(height, Math.ceil(image.length / format.bytes));
  vm.ram.fill(buffer.address, image.length, 0);
  [width - 1, (width - 1) >> BYTE_BITS, height - 1, (height - 1) >> BYTE_BITS].forEach(
    (byte, at) => (image[at] = byte),
  );
  bgi.draw(
    (canvas) => {
      for (let y = 0; y < rows; y++)
        for (let x = 0; x < width; x++)
          format.write(image, y, x, canvas.pixels[canvas.indexOf(left + x, top + y)] ?? 0);
      canvas.spanned = rows * width * PIXEL_WEIGHT;
    },
    { clips: false },
  );
}

/** The screen's edges clip it, but not the viewport's. */
function putImage(vm: Vm, left: number, top: number, buffer: Reference<unknown>, operator: number): void {
  const bgi = vm.use(Bgi);
  const [width, height] = [0, 2].map((offset) => vm.ram.view.getUint16(buffer.address + offset, true) + 1);
  const { maxColor } = bgi;
  const format = new RowFormat(maxColor, width);
  const image = bytesOfBlock(vm, buffer.address, HEADER_BYTES + format.bytes * height);
  const combine = OPERATORS[operator] ?? OPERATORS[0];
  bgi.draw(
    (canvas) => {
      const { pixels, visible } = canvas;
      const firstX = Math.max(visible.left - left, 0);
      const endX = Math.min(visible.right - left, width);
      for (let y = Math.max(visible.top - top, 0); y < Math.min(visible.bottom - top, height); y++) {
        for (let x = firstX, at = canvas.indexOf(left + x, top + y); x < endX; x++, at++)
          pixels[at] = combine(pixels[at], format.read(image, y, x)) & maxColor;
        canvas.spanned += Math.max(endX - firstX, 0) * PIXEL_WEIGHT;
      }
    },
    { clips: false },
  );
}

export const IMAGE_NATIVES = {
  ImageSize: routine(imageSize),
  GetImage: native(getImage),
  PutImage: native(putImage),
};
