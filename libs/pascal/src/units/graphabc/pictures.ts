import type { Color } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { type Picture, Pictures } from '../../runtime/pictures.ts';
import { type TypedNative, native } from '../definition.ts';

function onPicture<Args extends unknown[], Result>(
  run: (picture: Picture, ...args: Args) => Result,
): TypedNative<[picture: number, ...Args], Result> {
  return native((vm, picture: number, ...args: Args) =>
    run(vm.spend(DRAWING_COST.pixel).use(Pictures).at(picture), ...args),
  );
}

export const PICTURES_NATIVES = {
  LoadPicture: native((vm, name: string) => vm.use(Pictures).load(name)),
  ReloadPicture: native((vm, picture: number, name: string) => {
    vm.use(Pictures).load(name, picture);
  }),
  CreatePicture: native((vm, width: number, height: number) => vm.use(Pictures).create(width, height)),
  DestroyPicture: native((vm, picture: number) => vm.use(Pictures).destroy(picture)),
  DrawPicture: native((vm, picture: number, x: number, y: number, width: number, height: number) =>
    vm.use(Pictures).draw(picture, vm.machine.graph, x, y, width, height),
  ),
  SavePicture: native((vm, picture: number, name: string) => vm.use(Pictures).save(picture, name)),
  PictureWidth: onPicture(({ graph }) => graph.WindowWidth()),
  PictureHeight: onPicture(({ graph }) => graph.WindowHeight()),
  PictureTransparent: onPicture(({ transparent }) => transparent),
  SetPictureTransparent: onPicture((picture, transparent: boolean) => {
    picture.transparent = transparent;
  }),
  SetPictureTransparentColor: onPicture((picture, color: Color) => {
    picture.transparentColor = color;
  }),
  PicturePixel: onPicture(({ graph }, x: number, y: number) => graph.GetPixel(x, y)),
  SetPicturePixel: onPicture(({ graph }, x: number, y: number, color: Color) => graph.SetPixel(x, y, color)),
  ClearPicture: onPicture(({ graph }, color: Color) => graph.ClearWindow(color)),
};
