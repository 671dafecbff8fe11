import { TICKS_PER_MS } from 'pc2005/machine';
import { type Device, Events } from '../../runtime/events.ts';
import { Terminal } from '../../runtime/terminal.ts';
import { DAY_MS } from '../system/calendar.ts';
import type { Vm } from '../../vm/vm.ts';
import { Video, newSegment } from '../monitor/video.ts';
import { shiftFlags } from './keyboard.ts';
import { TIMER_HERTZ } from './ports.ts';
import { WallClock } from './wall-clock.ts';

/** From the start of memory. */
const PLACES = {
  afterVectors: 0x400,
  equipment: 0x410,
  kilobytes: 0x413,
  shiftFlags: 0x417,
  keysHead: 0x41a,
  keysTail: 0x41c,
  videoMode: 0x449,
  columns: 0x44a,
  cursorColumn: 0x450,
  cursorRow: 0x451,
  videoPort: 0x463,
  ticks: 0x46c,
  lastRow: 0x484,
} as const;
const VECTOR_BYTES = 4;
const BIOS_ENTRY = 0xf000_0100;
const FIRST_KEY = 0x1e;
const KEY_BYTES = 2;
const MOST_KEYS = 15;
/** A floppy drive, a coprocessor and a colour screen. */
const EQUIPMENT = 0x0023;
const KILOBYTES = 640;
const COLOR_VIDEO_PORT = 0x3d4;

/** The timer ticks 18.2 times a second. */
export const TIMER_TICK_MS: number = (0x10000 * 1000) / TIMER_HERTZ;

export function timerTicks(vm: Vm): number {
  const { ticks, ms } = vm.machine.clock;
  return Math.floor(((vm.use(WallClock).ms % DAY_MS) + ticks / TICKS_PER_MS - ms) / TIMER_TICK_MS);
}

/** The first segment of memory, where the BIOS keeps its variables. */
export class BiosData implements Device {
  readonly address: number;
  /** How many keys the buffer's two pointers last told of. */
  private keysShown = 0;

  constructor(private readonly vm: Vm) {
    this.address = newSegment(vm);
    vm.use(Events).devices.push(this);
    const { view } = vm.ram;
    // Programs look for the mouse's driver by following its vector, so each leads into the BIOS.
    for (let at = 0; at < PLACES.afterVectors; at += VECTOR_BYTES)
      view.setUint32(this.address + at, BIOS_ENTRY, true);
    view.setUint16(this.address + PLACES.equipment, EQUIPMENT, true);
    view.setUint16(this.address + PLACES.kilobytes, KILOBYTES, true);
    view.setUint16(this.address + PLACES.videoPort, COLOR_VIDEO_PORT, true);
  }

  tick(): void {
    const { vm, address } = this;
    const { console } = vm.machine;
    const { view } = vm.ram;
    view.setUint8(address + PLACES.shiftFlags, shiftFlags(vm));
    view.setUint8(address + PLACES.videoMode, vm.use(Video).modeNumber);
    view.setUint16(address + PLACES.columns, console.columns, true);
    view.setUint8(address + PLACES.lastRow, console.rows - 1);
    view.setUint8(address + PLACES.cursorColumn, console.column);
    view.setUint8(address + PLACES.cursorRow, console.row);
    view.setUint32(address + PLACES.ticks, timerTicks(vm), true);
    this.beforeKey();
    this.showKeys();
  }

  /** A program empties the keyboard's buffer by making its two pointers equal. */
  beforeKey(): void {
    const { view } = this.vm.ram;
    const [head, tail] = [PLACES.keysHead, PLACES.keysTail].map((place) =>
      view.getUint16(this.address + place, true),
    );
    if (head !== tail) return;
    this.vm.use(Terminal).dropKeys(this.keysShown);
    this.keysShown = 0;
  }

  private showKeys(): void {
    const { view } = this.vm.ram;
    this.keysShown = this.vm.use(Terminal).countKeys();
    view.setUint16(this.address + PLACES.keysHead, FIRST_KEY, true);
    view.setUint16(
      this.address + PLACES.keysTail,
      FIRST_KEY + Math.min(this.keysShown, MOST_KEYS) * KEY_BYTES,
      true,
    );
  }
}
