// The shared words through which compiled code uses ports and segments, and the host's side of them.
import { type Devices, FRAME_TICKS, type PlainSegment } from '../vm/devices.ts';
import type { Vm } from '../vm/vm.ts';
import { DEVICE_WORDS, WORD_BYTES } from './memory-map.ts';
import type { SharedMemory } from './shared-memory.ts';

export enum DeviceWord {
  /** Less what is left of the budget, it is the ticks since some frame of the screen began. */
  FrameClock,
  StatusReads,
  /** Each is followed by its start. */
  ScreenSegment,
  RecentSegment = ScreenSegment + 2,
  /** How many words from `Writes` on wait for the host. */
  WriteCount = RecentSegment + 2,
  Writes,
}

export const MOST_WRITES: number = DEVICE_WORDS.count - DeviceWord.Writes;
const FIRST = DEVICE_WORDS.start / WORD_BYTES;
const NO_SEGMENT = -1;

export class DeviceSide {
  private constructor(
    private readonly vm: Vm,
    private readonly shared: SharedMemory,
    private readonly devices: Devices,
  ) {}

  /** Nothing for a program that names neither a port nor a segment. */
  static of(vm: Vm, shared: SharedMemory): DeviceSide | undefined {
    const kind = vm.image.natives.find(({ meaning }) => meaning?.devices)?.meaning!.devices;
    return kind && new DeviceSide(vm, shared, vm.use(kind as new (vm: Vm) => Devices));
  }

  give(left: number): void {
    const { words } = this.shared;
    const { statusReads, screen, recent } = this.devices;
    words[FIRST + DeviceWord.FrameClock] = (this.vm.machine.clock.ticks % FRAME_TICKS) + left;
    words[FIRST + DeviceWord.StatusReads] = statusReads;
    this.giveSegment(DeviceWord.ScreenSegment, screen);
    this.giveSegment(DeviceWord.RecentSegment, recent);
  }

  take(): void {
    const { devices } = this;
    const { words } = this.shared;
    devices.statusReads = words[FIRST + DeviceWord.StatusReads];
    const start = FIRST + DeviceWord.Writes;
    const count = words[FIRST + DeviceWord.WriteCount];
    if (count > 0) devices.writePalette(words.subarray(start, start + count));
    words[FIRST + DeviceWord.WriteCount] = 0;
  }

  private giveSegment(word: DeviceWord, plain: PlainSegment | undefined): void {
    const { words } = this.shared;
    words[FIRST + word] = plain?.segment ?? NO_SEGMENT;
    words[FIRST + word + 1] = plain?.start ?? 0;
  }
}
