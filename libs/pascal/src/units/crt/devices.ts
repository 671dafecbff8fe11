import { Rhythm, beat } from '../../runtime/rhythm.ts';
import { Terminal } from '../../runtime/terminal.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { delay } from './delay.ts';

const POLL_MICROSECONDS = 20;

function keyPressed(vm: Vm): boolean {
  const { ticks } = vm.machine.clock;
  const isPressed = vm.spend(POLL_MICROSECONDS).use(Terminal).keyPressed();
  vm.use(Rhythm).poll(ticks, isPressed);
  return isPressed;
}

export const DEVICES_NATIVES = {
  KeyPressed: native(keyPressed),
  ReadKey: native((vm) => vm.use(Terminal).readKey()),
  Delay: native(delay),
  Sound: native(({ machine }, hertz: number) => {
    machine.tone = hertz;
  }),
  NoSound: native((vm) => {
    beat(vm).machine.tone = 0;
  }),
};
