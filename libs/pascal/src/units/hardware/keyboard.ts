import type { InputEvent } from 'pc2005/machine';
import { type Device, Events } from '../../runtime/events.ts';
import type { Vm } from '../../vm/vm.ts';
import { PacedQueue } from './paced-queue.ts';

const named = (prefix: string, suffixes: string): string =>
  [...suffixes].map((suffix) => prefix + suffix).join(' ');

/** In the order of their scan codes, from 1. Keys joined by a bar share one. */
const KEYS = `Escape ${named('Digit', '1234567890')} Minus Equal Backspace
  Tab ${named('Key', 'QWERTYUIOP')} BracketLeft BracketRight Enter|NumpadEnter
  ControlLeft|ControlRight ${named('Key', 'ASDFGHJKL')} Semicolon Quote Backquote
  ShiftLeft Backslash ${named('Key', 'ZXCVBNM')} Comma Period Slash|NumpadDivide ShiftRight
  NumpadMultiply AltLeft|AltRight Space CapsLock ${named('F', '123456789')} F10 NumLock ScrollLock
  Numpad7|Home Numpad8|ArrowUp Numpad9|PageUp NumpadSubtract Numpad4|ArrowLeft Numpad5 Numpad6|ArrowRight NumpadAdd
  Numpad1|End Numpad2|ArrowDown Numpad3|PageDown Numpad0|Insert NumpadDecimal|Delete
  PrintScreen Pause IntlBackslash F11 F12`;

const SCAN_CODES = new Map(
  KEYS.split(/\s+/).flatMap((keys, index) => keys.split('|').map((key) => [key, index + 1] as const)),
);
const RELEASED = 0x80;
/** By their bits in the BIOS's flags. */
const MODIFIERS = [['ShiftRight'], ['ShiftLeft'], ['ControlLeft', 'ControlRight'], ['AltLeft', 'AltRight']];

/** 0 for a key that the PC lacked. */
export const scanCodeOf = (code: string): number => SCAN_CODES.get(code) ?? 0;

/** What the keyboard sends for an event, if anything. */
export function signalOf(event: InputEvent): number | undefined {
  if (event.kind !== 'down' && event.kind !== 'up') return undefined;
  const code = SCAN_CODES.get(event.code);
  return code && code | (event.kind === 'up' ? RELEASED : 0);
}

export function shiftFlags({ machine: { input } }: Vm): number {
  input.listens.releases = true;
  return MODIFIERS.reduce(
    (flags, keys, bit) => flags | (Number(keys.some((key) => input.held.has(key))) << bit),
    0,
  );
}

/** Port $60, which holds the last press or release. */
export class KeyboardPort implements Device {
  /** A keyboard handler is given each signal in turn, and then the port needs no queue. */
  handled?: number;
  private signal = scanCodeOf('Enter') | RELEASED;
  private lastHeard = 0;
  private readonly queue = new PacedQueue<number>();

  constructor(private readonly vm: Vm) {
    Object.assign(vm.machine.input.listens, { releases: true, keys: true });
    vm.use(Events).devices.push(this);
  }

  hear(event: InputEvent): void {
    const signal = signalOf(event);
    if (signal === undefined || signal === this.lastHeard) return;
    this.lastHeard = signal;
    this.queue.push(signal, this.vm.machine.clock.ticks, true);
  }

  read(): number {
    this.vm.use(Events).collect();
    this.signal = this.queue.takeDue(this.vm.machine.clock.ticks).at(-1) ?? this.signal;
    return this.handled ?? this.signal;
  }
}
