import { defaultText } from './keyboard.ts';

export type MouseButton = 'left' | 'right';

export interface KeyEvent {
  readonly kind: 'down' | 'up';
  readonly code: string;
  readonly text: string;
  readonly shift: boolean;
  readonly control: boolean;
  readonly alt: boolean;
}

export interface MouseEvent {
  readonly kind: 'mousedown' | 'mouseup' | 'mousemove';
  readonly x: number;
  readonly y: number;
  /** For a move, the button that is held, if any. */
  readonly button?: MouseButton;
}

interface SettingEvent {
  readonly kind: 'set';
  readonly name: string;
  readonly value: string;
}

export interface WheelEvent {
  readonly kind: 'wheel';
  readonly x: number;
  readonly y: number;
  /** Positive is down, towards the user. */
  readonly notches: number;
}

/** What the user does to the frame of the active window: its ×, its edges; or to another, by choosing it. */
export type FrameEvent =
  | { readonly kind: 'close' }
  | { readonly kind: 'resize'; readonly width: number; readonly height: number }
  | { readonly kind: 'window'; readonly name: string };

export type InputEvent = KeyEvent | MouseEvent | SettingEvent | WheelEvent | FrameEvent;

const EVENTS_IN_PAGE = 4096;

export function isEnter(code: string): boolean {
  return code === 'Enter' || code === 'NumpadEnter';
}

/** The buffer where input waits until the program reads it. */
export class Input {
  /** What the program can tell apart. Live play leaves the rest out, so recordings stay short. */
  readonly listens = {
    releases: false,
    text: false,
    motion: false,
    tab: false,
    console: false,
    /** It reads single keys, so a function key may mean something to it. */
    keys: false,
    /** It is waiting for a typed line. */
    line: false,
    /** It has handlers for the mouse's buttons, which may be those of a painted button. */
    presses: false,
    /** It has a main menu, which F10 opens. */
    menu: false,
    // A program that has not asked for one of these four is never given it.
    close: false,
    resize: false,
    window: false,
    wheel: false,
  };
  held = new Set<string>();
  heldButton?: MouseButton;
  /** In pages, since one growing array of a million keys leaves three times its size in garbage. */
  private readonly pages: InputEvent[][] = [];
  private head = 0;
  private readonly latest = { down: new Map<string, KeyEvent>(), up: new Map<string, KeyEvent>() };

  holds(modifier: 'Shift' | 'Control' | 'Alt'): boolean {
    return this.held.size > 0 && (this.held.has(`${modifier}Left`) || this.held.has(`${modifier}Right`));
  }

  key(kind: KeyEvent['kind'], code: string, text?: string): void {
    if (kind === 'up') this.held.delete(code);
    else this.held.add(code);
    // Once a set is in V8's old heap, so is each table that it makes as keys come and go.
    if (this.held.size === 0) this.held = new Set();
    const shift = this.holds('Shift');
    const control = this.holds('Control');
    const alt = this.holds('Alt');
    const event = { kind, code, text: text ?? defaultText(code, shift), shift, control, alt };
    // A script may buffer a million keys, so the latest of each kind is shared.
    const last = this.latest[kind].get(code);
    const repeats =
      last?.text === event.text && last.shift === shift && last.control === control && last.alt === alt;
    if (!repeats) this.latest[kind].set(code, event);
    this.add(repeats ? last : event);
  }

  mouse(kind: MouseEvent['kind'], x: number, y: number, button: MouseButton = 'left'): void {
    this.add({ kind, x, y, button: kind === 'mousemove' ? this.heldButton : button });
    if (kind !== 'mousemove') this.heldButton = kind === 'mousedown' ? button : undefined;
  }

  offer(event: WheelEvent | FrameEvent): void {
    if (this.listens[event.kind]) this.add(event);
  }

  set(name: string, value: string): void {
    this.add({ kind: 'set', name, value });
  }

  peek(): InputEvent | undefined {
    return this.pages[0]?.[this.head];
  }

  take(): InputEvent | undefined {
    const event = this.peek();
    // An index instead of `shift`, which would make a long buffer quadratic.
    if (event && ++this.head === this.pages[0].length) {
      this.pages.shift();
      this.head = 0;
    }
    return event;
  }

  private add(event: InputEvent): void {
    const page = this.pages.at(-1);
    if (page && page.length < EVENTS_IN_PAGE) page.push(event);
    else this.pages.push([event]);
  }
}
