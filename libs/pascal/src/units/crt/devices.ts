import { Terminal } from '../../runtime/terminal.ts';
import { native } from '../definition.ts';
import { delay } from './delay.ts';

const POLL_MICROSECONDS = 20;

export const DEVICES_NATIVES = {
  KeyPressed: native((vm) => vm.spend(POLL_MICROSECONDS).use(Terminal).keyPressed()),
  ReadKey: native((vm) => vm.use(Terminal).readKey()),
  Delay: native(delay),
  Sound: native(({ machine }, hertz: number) => {
    machine.tone = hertz;
  }),
  NoSound: native(({ machine }) => {
    machine.tone = 0;
  }),
};
