import { fromBase64 } from 'pc2005/base';
import { decodePicture } from '../../runtime/picture-formats.ts';
import { Pictures } from '../../runtime/pictures.ts';
import { native } from '../definition.ts';

export const STORAGE_NATIVES = {
  NewSurface: native((vm) => vm.use(Pictures).create(1, 1)),
  FreeSurface: native((vm, surface: number) => vm.use(Pictures).destroy(surface)),
  ResizeSurface: native((vm, surface: number, width: number, height: number) =>
    vm.use(Pictures).resize(surface, Math.max(width, 1), Math.max(height, 1)),
  ),
  LoadSurface: native((vm, surface: number, name: string) => {
    vm.use(Pictures).load(name, surface);
  }),
  UnpackSurface: native((vm, surface: number, name: string, base64: string) => {
    vm.use(Pictures).replace(surface, decodePicture(name, fromBase64(base64)));
  }),
  SaveSurface: native((vm, surface: number, name: string) => vm.use(Pictures).save(surface, name)),
};
