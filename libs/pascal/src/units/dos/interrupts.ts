import { keystrokeFor } from 'pc2005/machine';
import { Rhythm, beat } from '../../runtime/rhythm.ts';
import { Terminal } from '../../runtime/terminal.ts';
import type { Reference } from '../../vm/native.ts';
import { type Vm, WAIT } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { timerTicks } from '../hardware/bios-data.ts';
import { scanCodeOf, shiftFlags } from '../hardware/keyboard.ts';
import { Absences, hex } from '../hardware/notes.ts';
import { Segments } from '../hardware/segments.ts';
import { SEGMENT_BYTES } from '../monitor/video.ts';
import { now } from './clock.ts';
import { MOUSE_INTERRUPT } from './mouse.ts';
import {
  Flag,
  type Interrupt,
  type Service,
  accepted,
  readRegisters,
  wordOf,
  writeRegisters,
} from './registers.ts';
import { VIDEO_INTERRUPT } from './video-bios.ts';

const VIDEO_MICROSECONDS = 10;
/** The mouse, the keyboard and the clock are polled in loops that do nothing else. */
const POLL_MICROSECONDS = 40;
const Numbered = { video: 0x10, system: 0x15, keyboard: 0x16, clock: 0x1a, dos: 0x21, mouse: 0x33 } as const;
/** 6.22, with the major number in the low byte. */
const DOS_VERSION = 0x1606;
const DRIVE_C = 2;
const READ_CHARACTER = 0xff;

/** The scan code and the character of the key that is next, if one is. */
function nextKey(vm: Vm): number | undefined {
  const terminal = vm.use(Terminal);
  if (!terminal.keyPressed()) return undefined;
  const [first, second] = terminal.nextKeyText;
  if (second !== undefined) return wordOf(vm.characters.code(second), 0);
  return wordOf(scanCodeOf(keystrokeFor(first).code), vm.characters.code(first));
}

const readKey: Service = (vm) => {
  const terminal = vm.use(Terminal);
  const ax = nextKey(vm);
  if (terminal.readKey() === WAIT) return WAIT;
  if (terminal.nextKeyText) terminal.readKey();
  return { ax };
};

const peekKey: Service = (vm) => {
  const ax = nextKey(vm);
  return { ax, flags: ax === undefined ? Flag.zero : 0 };
};

const readShifts: Service = (vm) => ({ ax: shiftFlags(vm) });

const readCharacter: Service = (vm, { ah }) => {
  const code = vm.use(Terminal).readKey();
  return code === WAIT ? WAIT : { ax: wordOf(ah, code) };
};

const writeCharacter: Service = (vm, { dl }) => vm.use(Terminal).write(vm.characters.text(dl));

const writeUpToDollar: Service = (vm, { ds, dx }) => {
  const address = vm.use(Segments).addressOf(ds, dx);
  const bytes = vm.ram.bytes.subarray(address, address + SEGMENT_BYTES);
  const codes = bytes.subarray(0, Math.max(bytes.indexOf('$'.charCodeAt(0)), 0));
  vm.use(Terminal).write(Array.from(codes, (code) => vm.characters.text(code)).join(''));
};

const DOS_SERVICES: Interrupt['services'] = {
  0x02: writeCharacter,
  0x06: (vm, registers) => {
    if (registers.dl !== READ_CHARACTER) return writeCharacter(vm, registers);
    return vm.use(Terminal).keyPressed()
      ? readCharacter(vm, registers)
      : { ax: wordOf(registers.ah, 0), flags: Flag.zero };
  },
  0x07: readCharacter,
  0x08: readCharacter,
  0x09: writeUpToDollar,
  0x0b: (vm, { ah }) => ({ ax: wordOf(ah, vm.use(Terminal).keyPressed() ? 0xff : 0) }),
  0x0c: (vm) => vm.use(Terminal).dropKeys(vm.use(Terminal).countKeys()),
  0x19: (_, { ah }) => ({ ax: wordOf(ah, DRIVE_C) }),
  0x2a: (vm, { ah }) => {
    const { year, month, day, weekday } = now(vm);
    return { cx: year, dx: wordOf(month, day), ax: wordOf(ah, weekday) };
  },
  0x2c: (vm) => {
    const { hour, minute, second, ms } = now(vm);
    return { cx: wordOf(hour, minute), dx: wordOf(second, ms / 10) };
  },
  0x30: () => ({ ax: DOS_VERSION }),
  0x4c: (vm, { al }) => void Object.assign(vm, { halted: true, exitCode: al }),
};

const INTERRUPTS: Readonly<Record<number, Interrupt>> = {
  [Numbered.video]: VIDEO_INTERRUPT,
  [Numbered.system]: {
    selector: 'ah',
    services: { 0x86: (vm, { cx, dx }) => vm.use(Rhythm).sleep((cx * 0x10000 + dx) / 1000) },
  },
  [Numbered.keyboard]: {
    selector: 'ah',
    // The function 3 sets how fast a key repeats.
    services: {
      0x00: readKey,
      0x01: peekKey,
      0x02: readShifts,
      0x03: accepted,
      0x10: readKey,
      0x11: peekKey,
      0x12: readShifts,
    },
  },
  [Numbered.clock]: {
    selector: 'ah',
    services: { 0x00: (vm) => ({ ax: 0, cx: timerTicks(vm) >> 16, dx: timerTicks(vm) }) },
  },
  [Numbered.dos]: { selector: 'ah', services: DOS_SERVICES },
  [Numbered.mouse]: MOUSE_INTERRUPT,
};

/** One that we lack sets the carry flag, as a failed one does. */
function callInterrupt(vm: Vm, number: number, { address }: Reference<unknown>): typeof WAIT | void {
  const registers = readRegisters(vm.ram, address);
  const { selector = 'ah', services = {} } = INTERRUPTS[number] ?? {};
  const service: Service | undefined = services[registers[selector]];
  if (!service) {
    const name = `${hex(number)}, ${selector.toUpperCase()} = ${hex(registers[selector])}`;
    vm.use(Absences).note(`прерывание ${name}`, `the interrupt ${name}`);
  }
  const changed = service ? service(vm, registers) : { flags: Flag.carry };
  if (changed === WAIT) return WAIT;
  beat(vm).spend(number === Numbered.video ? VIDEO_MICROSECONDS : POLL_MICROSECONDS);
  writeRegisters(vm.ram, address, { flags: 0, ...changed });
}

export const INTERRUPT_NATIVES = {
  Intr: native(callInterrupt),
  MsDos: native((vm, registers: Reference<unknown>) => callInterrupt(vm, Numbered.dos, registers)),
  DosVersion: native(() => DOS_VERSION),
};
