import { TICKS_PER_MS } from 'pc2005/machine';
import { beat } from '../../runtime/rhythm.ts';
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
  PaletteWrite = 0x3c8,
  PaletteData = 0x3c9,
  VideoStatus = 0x3da,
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
const PORT_MICROSECONDS = 1;
const KEYBOARD_MICROSECONDS = 20;
const NO_DEVICE = 0xff;
const SPEAKER_ON = 0b11;

const FRAME_TICKS = Math.round((1000 * TICKS_PER_MS) / 70);
const RETRACE_TICKS = TICKS_PER_MS / 2;
/** A program that polls the retrace moves the clock on by this, so a frame takes it few polls. */
const STATUS_MICROSECONDS = 15;
const Status = { blanking: 0b0001, retrace: 0b1000 } as const;

export class Ports {
  private readonly written = new Map<number, number>();
  /** The bytes of the palette that come next. */
  private paletteRead = 0;
  private paletteWrite = 0;
  private speakerCount = 0;
  private statusReads = 0;

  constructor(private readonly vm: Vm) {}

  read(port: number): number {
    const { vm } = this;
    beat(vm).spend(PORT_MICROSECONDS);
    switch (port) {
      case Port.Keyboard:
        return vm.spend(KEYBOARD_MICROSECONDS).use(KeyboardPort).read();
      case Port.PaletteData: {
        const { dac } = vm.use(Video).palette;
        return dac[this.paletteRead++ % dac.length];
      }
      case Port.VideoStatus:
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
    beat(vm).spend(PORT_MICROSECONDS);
    switch (port) {
      case Port.PaletteRead:
        this.paletteRead = value * CHANNELS;
        break;
      case Port.PaletteWrite:
        this.paletteWrite = value * CHANNELS;
        break;
      case Port.PaletteData: {
        const { dac } = vm.use(Video).palette;
        dac[this.paletteWrite++ % dac.length] = value & BRIGHTEST;
        break;
      }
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

  /** The screen is drawn 70 times a second. Outside the retrace, the end of a line comes at every other reading. */
  private videoStatus(): number {
    const { ticks } = this.vm.spend(STATUS_MICROSECONDS).machine.clock;
    if (ticks % FRAME_TICKS < RETRACE_TICKS) return Status.retrace | Status.blanking;
    return this.statusReads++ % 2 === 0 ? 0 : Status.blanking;
  }

  private sound(): void {
    const isOn = ((this.written.get(Port.Speaker) ?? 0) & SPEAKER_ON) === SPEAKER_ON && this.speakerCount > 0;
    this.vm.machine.tone = isOn ? Math.round(TIMER_HERTZ / this.speakerCount) : 0;
  }

  private noteAbsence(port: number): void {
    this.vm.use(Absences).note(`порт ${hex(port)}`, `the port ${hex(port)}`);
  }
}
