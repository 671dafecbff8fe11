import type { Box, Point } from 'pc2005/graphabc';
import type { InputEvent, MouseEvent } from 'pc2005/machine';
import { type Device, Events } from '../../runtime/events.ts';
import type { Vm } from '../../vm/vm.ts';
import { PacedQueue } from '../hardware/paced-queue.ts';
import { GLYPH_SIDE } from '../monitor/font.ts';
import { Monitor, geometryOf } from '../monitor/monitor.ts';
import { Video } from '../monitor/video.ts';
import { type Interrupt, type Registers, type Service, type Words, accepted } from './registers.ts';

const BUTTON_COUNT = 2;
const INSTALLED = 0xffff;
/** The driver counts this many points across the screen in a mode that has fewer pixels. */
const LEAST_WIDTH = 640;
const UNLIMITED: Box = { left: 0, top: 0, right: Infinity, bottom: Infinity };

/** How often a button has gone down, or up, since the program asked, and where it last did. */
interface Tally extends Point {
  readonly count: number;
}

const NEVER: Tally = { count: 0, x: 0, y: 0 };
const clamp = (value: number, least: number, most: number): number => Math.max(Math.min(value, most), least);
const signed = (word: number): number => (word << 16) >> 16;

/** The mouse driver. It keeps places in the frame's pixels, which outlast a change of mode. */
class Mouse implements Device {
  /** The pointer shows at 0. Each hiding takes a showing to undo. */
  visibility = -1;
  /** In the driver's points, with all four edges included. */
  range = UNLIMITED;
  buttons = 0;
  private place: Point;
  /** Where the host's pointer is, which the program may not have been told yet. */
  private latest: Point;
  private counted: Point;
  private tallies = new Map<string, Tally>();
  private readonly queue = new PacedQueue<MouseEvent>();

  constructor(private readonly vm: Vm) {
    Object.assign(vm.machine.input.listens, { releases: true, motion: true });
    vm.use(Events).devices.push(this);
    vm.use(Monitor).mouse = this;
    const { frameWidth, frameHeight } = geometryOf(vm.use(Video).picture);
    this.place = this.latest = this.counted = { x: frameWidth / 2, y: frameHeight / 2 };
  }

  get pointer(): Point | undefined {
    if (this.visibility < 0) return undefined;
    return this.range === UNLIMITED ? this.latest : this.inFrame(this.inDriver(this.latest));
  }

  get position(): Point {
    return this.inDriver(this.place);
  }

  hear(event: InputEvent): void {
    if (event.kind !== 'mousedown' && event.kind !== 'mouseup' && event.kind !== 'mousemove') return;
    this.latest = event;
    this.queue.push(event, this.vm.machine.clock.ticks, event.kind !== 'mousemove');
  }

  tick(): void {
    this.vm.use(Events).collect();
  }

  poll(): this {
    this.tick();
    for (const { kind, x, y, button } of this.queue.takeDue(this.vm.machine.clock.ticks)) {
      this.place = { x, y };
      if (kind === 'mousemove') continue;
      const number = Number(button === 'right');
      this.buttons = kind === 'mousedown' ? this.buttons | (1 << number) : this.buttons & ~(1 << number);
      const { count } = this.tallies.get(kind + number) ?? NEVER;
      this.tallies.set(kind + number, { ...this.position, count: count + 1 });
    }
    return this;
  }

  reset(): void {
    Object.assign(this, { visibility: -1, range: UNLIMITED, tallies: new Map() });
  }

  /** The host's pointer cannot be moved, so this holds until it next moves by itself. */
  moveTo(point: Point): void {
    this.place = this.latest = this.inFrame(point);
  }

  takeTally(kind: 'mousedown' | 'mouseup', button: number): Tally {
    const tally = this.tallies.get(kind + button) ?? NEVER;
    if (tally.count > 0) this.tallies.set(kind + button, { ...tally, count: 0 });
    return tally;
  }

  takeMotion(): Point {
    const motion = { x: this.place.x - this.counted.x, y: this.place.y - this.counted.y };
    this.counted = this.place;
    return motion;
  }

  /** The driver's points for each of the frame's pixels, and the points in one step. */
  private get scale(): Point & { border: number; step: Point } {
    const { picture } = this.vm.use(Video);
    const { console } = this.vm.machine;
    const { frameWidth, frameHeight, border } = geometryOf(picture);
    const height = picture?.mode.height ?? console.rows * GLYPH_SIDE;
    // A program that draws its own pointer in a narrow mode asks for a range of one point a pixel.
    const countsPixels = picture && this.visibility < 0 && this.range.right <= picture.mode.width;
    const width = countsPixels ? picture.mode.width : frameWidth;
    const step = picture ? { x: 1, y: 1 } : { x: LEAST_WIDTH / console.columns, y: GLYPH_SIDE };
    return { x: width / frameWidth, y: height / (frameHeight - 2 * border), border, step };
  }

  private inDriver({ x, y }: Point): Point {
    const { scale, range } = this;
    const { frameWidth, frameHeight } = geometryOf(this.vm.use(Video).picture);
    const across = clamp(x, 0, frameWidth - 1) * scale.x;
    const down = clamp(y - scale.border, 0, frameHeight - 2 * scale.border - 1) * scale.y;
    const stepped = (value: number, step: number): number => Math.floor(value / step) * step;
    return {
      x: stepped(clamp(across, range.left, range.right), scale.step.x),
      y: stepped(clamp(down, range.top, range.bottom), scale.step.y),
    };
  }

  private inFrame({ x, y }: Point): Point {
    const { scale } = this;
    return { x: Math.ceil(x / scale.x), y: Math.ceil(y / scale.y) + scale.border };
  }
}

function withMouse(serve: (mouse: Mouse, registers: Registers) => Partial<Words> | void): Service {
  return (vm, registers) => serve(vm.use(Mouse).poll(), registers);
}

const reset = withMouse((mouse) => {
  mouse.reset();
  return { ax: INSTALLED, bx: BUTTON_COUNT };
});

const tallyOf = (kind: 'mousedown' | 'mouseup'): Service =>
  withMouse((mouse, { bx }) => {
    const { count, x, y } = mouse.takeTally(kind, bx);
    return { ax: mouse.buttons, bx: count, cx: x, dx: y };
  });

const ends = ({ cx, dx }: Registers): number[] => [signed(cx), signed(dx)].sort((a, b) => a - b);

export const MOUSE_INTERRUPT: Interrupt = {
  selector: 'ax',
  services: {
    0x00: reset,
    0x01: withMouse((mouse) => void (mouse.visibility = Math.min(mouse.visibility + 1, 0))),
    0x02: withMouse((mouse) => void mouse.visibility--),
    0x03: withMouse(({ buttons, position }) => ({ bx: buttons, cx: position.x, dx: position.y })),
    0x04: withMouse((mouse, { cx, dx }) => mouse.moveTo({ x: signed(cx), y: signed(dx) })),
    0x05: tallyOf('mousedown'),
    0x06: tallyOf('mouseup'),
    0x07: withMouse((mouse, registers) => {
      const [left, right] = ends(registers);
      mouse.range = { ...mouse.range, left, right };
    }),
    0x08: withMouse((mouse, registers) => {
      const [top, bottom] = ends(registers);
      mouse.range = { ...mouse.range, top, bottom };
    }),
    // The pointer's shapes.
    0x09: accepted,
    0x0a: accepted,
    0x0b: withMouse((mouse) => {
      const { x, y } = mouse.takeMotion();
      return { cx: x, dx: y };
    }),
    // Its speed, the area that hides it, and its page.
    0x0f: accepted,
    0x10: accepted,
    0x13: accepted,
    0x1a: accepted,
    0x1d: accepted,
    0x21: reset,
  },
};
