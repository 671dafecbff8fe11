import { TICKS_PER_MS } from 'pc2005/machine';
import { beat } from '../../runtime/rhythm.ts';
import { ACCESS_TICKS, FRAME_TICKS, RETRACE_TICKS, VIDEO_PORT, VIDEO_STATUS } from '../../vm/devices.ts';
import type { Vm } from '../../vm/vm.ts';
import { BRIGHTEST, CHANNELS } from '../monitor/palette.ts';
import { Video } from '../monitor/video.ts';
import { KeyboardPort } from './keyboard.ts';
import { Absences, hex } from './notes.ts';

enum Port {
  InterruptCommand = 0x20,
  InterruptMask = 0x21,
  TimerCount = 0x40,
  SpeakerCount = 0x42,
  TimerCommand = 0x43,
  Keyboard = 0x60,
  Speaker = 0x61,
  KeyboardStatus = 0x64,
  PaletteMask = 0x3c6,
  PaletteRead = 0x3c7,
}

/** These may be written and read back, to no effect. */
const INERT_PORTS = [
  Port.InterruptCommand,
  Port.InterruptMask,
  Port.TimerCommand,
  Port.KeyboardStatus,
  Port.PaletteMask,
];
export const TIMER_HERTZ = 1_193_182;
const BYTE_BITS = 8;
const BYTE_MASK = 0xff;
const KEYBOARD_MICROSECONDS = 20;
const NO_DEVICE = 0xff;
const SPEAKER_ON = 0b11;

export class Ports {
  statusReads = 0;
  private readonly written = new Map<number, number>();
  /** The bytes of the palette that come next. */
  private paletteRead = 0;
  private paletteWrite = 0;
  private speakerCount = 0;
  private readonly oneWrite = new Int32Array(1);

  constructor(private readonly vm: Vm) {}

  read(port: number): number {
    const { vm } = this;
    beat(vm).spendOnSteps(ACCESS_TICKS.port);
    switch (port) {
      case Port.Keyboard:
        return vm.spend(KEYBOARD_MICROSECONDS).use(KeyboardPort).read();
      case VIDEO_PORT.paletteData: {
        const { dac } = vm.use(Video).palette;
        return dac[this.paletteRead++ % dac.length];
      }
      case VIDEO_PORT.status:
        return this.videoStatus();
      case Port.TimerCount:
        return -Math.floor((vm.machine.clock.ticks * TIMER_HERTZ) / (1000 * TICKS_PER_MS)) & 0xff;
      default:
        if (port === Port.Speaker || INERT_PORTS.includes(port)) return this.written.get(port) ?? 0;
        this.noteAbsence(port);
        return NO_DEVICE;
    }
  }

  write(port: number, value: number): void {
    const { vm } = this;
    beat(vm).spendOnSteps(ACCESS_TICKS.port);
    switch (port) {
      case Port.PaletteRead:
        this.paletteRead = value * CHANNELS;
        break;
      case VIDEO_PORT.paletteWrite:
      case VIDEO_PORT.paletteData:
        this.oneWrite[0] = (port << BYTE_BITS) | (value & BYTE_MASK);
        this.writePalette(this.oneWrite);
        break;
      case Port.SpeakerCount:
        // The low byte comes first.
        this.speakerCount = (this.speakerCount >> 8) | (value << 8);
        this.sound();
        break;
      case Port.Speaker:
        this.written.set(port, value);
        this.sound();
        break;
      default:
        if (INERT_PORTS.includes(port)) this.written.set(port, value);
        else this.noteAbsence(port);
    }
  }

  /** Each write is a port's number, and then a byte. */
  writePalette(writes: Int32Array): void {
    const { dac } = this.vm.use(Video).palette;
    const { length } = dac;
    const indexPort = VIDEO_PORT.paletteWrite;
    let next = this.paletteWrite;
    for (let index = 0, count = writes.length; index < count; index++) {
      const write = writes[index];
      if (write >> BYTE_BITS === indexPort) next = (write & BYTE_MASK) * CHANNELS;
      else {
        dac[next] = write & BRIGHTEST;
        if (++next === length) next = 0;
      }
    }
    this.paletteWrite = next;
  }

  /** Outside the retrace, the end of a line comes at every other reading. */
  private videoStatus(): number {
    const { ticks } = this.vm.spendOnSteps(ACCESS_TICKS.status).machine.clock;
    if (ticks % FRAME_TICKS < RETRACE_TICKS) return VIDEO_STATUS.retrace | VIDEO_STATUS.blanking;
    return this.statusReads++ % 2 === 0 ? 0 : VIDEO_STATUS.blanking;
  }

  private sound(): void {
    const isOn = ((this.written.get(Port.Speaker) ?? 0) & SPEAKER_ON) === SPEAKER_ON && this.speakerCount > 0;
    this.vm.machine.tone = isOn ? Math.round(TIMER_HERTZ / this.speakerCount) : 0;
  }

  private noteAbsence(port: number): void {
    this.vm.use(Absences).note(`порт ${hex(port)}`, `the port ${hex(port)}`);
  }
}
