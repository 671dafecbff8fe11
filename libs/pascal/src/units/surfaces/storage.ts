import { fromBase64 } from 'pc2005/base';
import type { Color } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { decodePicture } from '../../runtime/picture-formats.ts';
import { Pictures } from '../../runtime/pictures.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { plainColor } from '../widgets/colors.ts';
import { decodeImageList } from './image-list.ts';

function stretch(vm: Vm, number: number, wantedWidth: number, wantedHeight: number, color: Color): void {
  const pictures = vm.use(Pictures);
  const { graph } = pictures.at(number);
  const before = { width: graph.WindowWidth(), height: graph.WindowHeight() };
  const width = Math.max(wantedWidth, 1);
  const height = Math.max(wantedHeight, 1);
  if (width === before.width && height === before.height) return;
  pictures.resize(number, width, height);
  graph.surface.fill(before.width, 0, width, height, color);
  graph.surface.fill(0, before.height, width, height, color);
}

function unpackImages(
  vm: Vm,
  number: number,
  name: string,
  base64: string,
  size: Reference<[number, number]>,
): number {
  const { surface, count, width, height } = decodeImageList(name, fromBase64(base64));
  vm.use(Pictures).replace(number, surface);
  size.set([width, height]);
  return count;
}

function duplicate(vm: Vm, number: number, sourceNumber: number): void {
  const [target, source] = [number, sourceNumber].map((each) => vm.use(Pictures).at(each));
  const { surface } = source.graph;
  vm.spend(DRAWING_COST.picture).spendOn(surface.width * surface.height);
  target.graph.Draw(0, 0, surface);
  target.seeThrough = source.seeThrough;
}

export const STORAGE_NATIVES = {
  NewSurface: native((vm) => vm.use(Pictures).create(1, 1)),
  FreeSurface: native((vm, surface: number) => vm.use(Pictures).destroy(surface)),
  ResizeSurface: native((vm, surface: number, width: number, height: number) =>
    vm.use(Pictures).resize(surface, Math.max(width, 1), Math.max(height, 1)),
  ),
  StretchSurface: native(stretch),
  UnpackImages: native(unpackImages),
  DuplicateSurface: native(duplicate),
  LeaveOut: native((vm, surface: number, transparent: boolean, hasColor: boolean, color: Color) => {
    Object.assign(vm.use(Pictures).at(surface), {
      transparent,
      transparentColor: hasColor ? plainColor(color) : undefined,
    });
  }),
  LoadSurface: native((vm, surface: number, name: string) => {
    vm.use(Pictures).load(name, surface);
  }),
  UnpackSurface: native((vm, surface: number, name: string, base64: string) => {
    vm.use(Pictures).replace(surface, decodePicture(name, fromBase64(base64)));
  }),
  SaveSurface: native((vm, surface: number, name: string) => vm.use(Pictures).save(surface, name)),
};
