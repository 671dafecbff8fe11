import { type Box, type Color, Surface, colorOfPixel, encodeBmp } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { Files } from '../../runtime/files.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';
import { Canvas, WINDOW } from './canvas.ts';
import { type RectangleRecord, boxOf } from './drawing.ts';
import { Gallery, type Picture, imageOf, surfaceOf, transparentColorOf } from './gallery.ts';
import { IDENTITY, type Matrix, chained, shift, stretch, turn } from './matrix.ts';
import { layImage } from './pixels.ts';

function onPicture<Args extends unknown[], Result>(
  run: (picture: Picture, ...args: Args) => Result,
): TypedNative<[picture: number, ...Args], Result> {
  return native((vm, picture: number, ...args: Args) =>
    run(vm.spend(DRAWING_COST.pixel).use(Gallery).at(picture), ...args),
  );
}

/** Takes a box to a place. A size of 0 is the box's own, and a negative one mirrors it. */
function fitting({ left, top, right, bottom }: Box, [x, y, width, height]: RectangleRecord): Matrix {
  const across = width / (right - left) || 1;
  const down = height / (bottom - top) || 1;
  if (across === 1 && down === 1) return shift(x - left, y - top);
  return chained(shift(-left, -top), stretch(across, down), shift(x, y));
}

/** Without a part, the whole picture. */
function drawPicture(vm: Vm, number: number, placing: (part: Box) => Matrix, part?: Box): void {
  const shown = part ?? surfaceOf(vm.use(Gallery).at(number)).bounds;
  const { width, height } = surfaceOf(vm.use(Gallery).at(number));
  const pixels = (shown.right - shown.left) * (shown.bottom - shown.top);
  vm.spend(DRAWING_COST.picture).spendOn(Math.min(pixels, width * height));
  if (pixels === 0) return;
  const matrix = placing(shown);
  vm.use(Canvas).draw((painter) => painter.picture(number, shown, matrix));
}

function drawTurned(vm: Vm, number: number, degrees: number, [x, y, width, height]: RectangleRecord): void {
  drawPicture(vm, number, (part) =>
    chained(
      fitting(part, [-width / 2, -height / 2, width, height]),
      turn(degrees),
      shift(x + width / 2, y + height / 2),
    ),
  );
}

/** Gives a picture a new size, and lays its old pixels on it as `placing` says. */
function remake(vm: Vm, number: number, width: number, height: number, placing: (old: Box) => Matrix): void {
  const gallery = vm.use(Gallery);
  const old = gallery.renew(number, width, height);
  layImage(gallery.graphOf(number).surface, old, old.surface.bounds, placing(old.surface.bounds));
}

function flip(vm: Vm, number: number, isAcross: boolean): void {
  const { width, height } = surfaceOf(vm.use(Gallery).at(number));
  const place: RectangleRecord = isAcross ? [width, 0, -width, height] : [0, height, width, -height];
  remake(vm, number, width, height, (old) => fitting(old, place));
}

function copyOfWindow(vm: Vm, area: RectangleRecord): number {
  const [, , width, height] = area;
  const number = vm.use(Gallery).create(width, height);
  const { surface } = vm.use(Gallery).graphOf(number);
  surface.blit(vm.machine.graph.surface, boxOf(area), surface.bounds);
  return number;
}

/** A BMP has no transparency, so the picture is laid on white. */
function savePicture(vm: Vm, number: number, name: string): void {
  const image = { ...imageOf(vm.use(Gallery).at(number)), skipped: undefined };
  const sheet = new Surface(image.surface.width, image.surface.height);
  layImage(sheet, image, sheet.bounds, IDENTITY);
  vm.use(Files).write(name, encodeBmp(sheet));
}

function pixelOf(picture: Picture, x: number, y: number): Color {
  const surface = surfaceOf(picture);
  return surface.contains(x, y) ? colorOfPixel(surface.pixels[y * surface.width + x]) : surface.get(x, y);
}

export const PICTURES_NATIVES = {
  LoadPicture: native((vm, name: string) => vm.use(Gallery).load(name)),
  ReloadPicture: native((vm, picture: number, name: string) => {
    vm.use(Gallery).load(name, picture);
  }),
  CreatePicture: native((vm, width: number, height: number) => vm.use(Gallery).create(width, height)),
  NewPicture: native((vm, width: number, height: number) =>
    vm.use(Gallery).create(width, height, vm.traits.isDotNet),
  ),
  CreatePictureFromRect: native(copyOfWindow),
  DestroyPicture: native((vm, picture: number) => {
    vm.use(Gallery).destroy(picture);
    if (vm.use(Canvas).target === picture) vm.use(Canvas).target = WINDOW;
  }),
  DrawPicture: native((vm, picture: number, ...place: RectangleRecord) =>
    drawPicture(vm, picture, (whole) => fitting(whole, place)),
  ),
  DrawPicturePart: native(
    (vm, picture: number, x: number, y: number, width: number, height: number, part: RectangleRecord) =>
      drawPicture(vm, picture, (box) => fitting(box, [x, y, width, height]), boxOf(part)),
  ),
  DrawPictureTurned: native((vm, picture: number, degrees: number, ...place: RectangleRecord) =>
    drawTurned(vm, picture, degrees, place),
  ),
  SavePicture: native(savePicture),
  SetPictureSize: native((vm, picture: number, width: number, height: number) =>
    remake(vm, picture, width, height, (old) =>
      vm.traits.isDotNet ? fitting(old, [0, 0, width, height]) : IDENTITY,
    ),
  ),
  ExtendPicture: native((vm, picture: number, width: number, height: number) =>
    remake(vm, picture, width, height, () => IDENTITY),
  ),
  FlipPicture: native(flip),
  PictureWidth: onPicture((picture) => surfaceOf(picture).width),
  PictureHeight: onPicture((picture) => surfaceOf(picture).height),
  PictureTransparent: onPicture(({ transparent }) => transparent),
  SetPictureTransparent: onPicture((picture, transparent: boolean) => {
    picture.transparent = transparent;
  }),
  PictureTransparentColor: onPicture(transparentColorOf),
  SetPictureTransparentColor: onPicture((picture, color: Color) => {
    picture.transparentColor = color;
  }),
  PicturePixel: onPicture(pixelOf),
  SetPicturePixel: native((vm, picture: number, x: number, y: number, color: Color) =>
    vm.spend(DRAWING_COST.pixel).use(Gallery).graphOf(picture).SetPixel(x, y, color),
  ),
  ClearPicture: native((vm, picture: number, color: Color) => {
    const { surface } = vm.spend(DRAWING_COST.pixel).use(Gallery).graphOf(picture);
    surface.fill(0, 0, surface.width, surface.height, color);
  }),
  DrawingSurface: native((vm) => vm.use(Canvas).target),
  SetDrawingSurface: native((vm, picture: number) => {
    if (picture !== WINDOW) vm.use(Gallery).graphOf(picture);
    vm.use(Canvas).target = picture;
  }),
};
