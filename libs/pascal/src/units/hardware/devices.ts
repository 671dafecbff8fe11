import type { Devices, PlainSegment } from '../../vm/devices.ts';
import type { Shortcut } from '../../vm/image.ts';
import type { Vm } from '../../vm/vm.ts';
import type { TypedNative } from '../definition.ts';
import { Ports } from './ports.ts';
import { Segments } from './segments.ts';

/** The ports and the segments, as compiled code knows them. */
class HardwareDevices implements Devices {
  private readonly ports: Ports;
  private readonly segments: Segments;

  constructor(private readonly vm: Vm) {
    this.ports = vm.use(Ports);
    this.segments = vm.use(Segments);
  }

  get statusReads(): number {
    return this.ports.statusReads;
  }

  set statusReads(count: number) {
    this.ports.statusReads = count;
  }

  get screen(): PlainSegment | undefined {
    return this.segments.screen;
  }

  get recent(): PlainSegment | undefined {
    return this.segments.recent;
  }

  writePalette(writes: Int32Array): void {
    this.ports.writePalette(writes);
  }
}

/** Compiled code does the usual cases by itself. */
export function onDevices<Args extends unknown[], Result>(
  shortcut: Shortcut,
  run: (vm: Vm, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run, shortcut, devices: HardwareDevices };
}
