import { type UnitDefinition, native } from '../definition.ts';
import Executors from './Executors.pas?raw';
import { Stage } from './stage.ts';

export const EXECUTORS = {
  name: 'Executors',
  isPrivate: true,
  sources: [Executors],
  natives: {
    SetPace: native((vm, speed: number) => {
      vm.use(Stage).speed = speed;
    }),
    MoveMs: native((vm) => vm.use(Stage).moveMs),
    ShowProgress: native((vm, share: number) => {
      vm.use(Stage).progress = share;
    }),
    GiveVerdict: native((vm) => vm.use(Stage).giveVerdict()),
  },
} satisfies UnitDefinition;
