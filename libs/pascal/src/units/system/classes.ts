import { native } from '../definition.ts';

export const CLASSES_NATIVES = {
  NameOfClass: native((vm, id: number) => vm.className(id)),
  ParentOfClass: native((vm, id: number) => vm.parentOf(id)),
  Descends: native((vm, id: number, ancestor: number) => vm.descends(id, ancestor)),
};
