// CRT's windows, modes, lines and attributes.
import { COLUMNS, type Console, Ink, ROWS } from 'pc2005/machine';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import {
  BACKGROUND_SHIFT,
  BLINK,
  CHANGE_MICROSECONDS,
  DIM_INK,
  INK,
  changing,
  changingPage,
  goTo,
  isBesideGraphAbc,
  onConsole,
} from './screen.ts';

/** A colour's bit. */
const BRIGHT = 0b1000;

// The parts of a number for `TextMode`.
const LAST_NARROW_MODE = 1;
const LOW_FONT = 0x100;

function setWindow(console: Console, x1: number, y1: number, x2: number, y2: number): void {
  if (x1 < 1 || y1 < 1 || x1 > x2 || y1 > y2 || x2 > console.columns || y2 > console.rows) return;
  console.window = { left: x1 - 1, top: y1 - 1, right: x2, bottom: y2 };
  goTo(console, 1, 1);
}

/** The window of GraphABC has one size and its own colours. */
function setTextMode(vm: Vm, mode: number): void {
  const { console } = vm.spend(CHANGE_MICROSECONDS).machine;
  console.isAddressed = true;
  if (isBesideGraphAbc(vm)) return setWindow(console, 1, 1, COLUMNS, ROWS);
  setAttribute(console, Ink.LightGray);
  console.resize(
    (mode & 0xff) <= LAST_NARROW_MODE ? COLUMNS / 2 : COLUMNS,
    mode & LOW_FONT ? 2 * ROWS : ROWS,
  );
}

function setAttribute(console: Console, attribute: number): void {
  console.foreground = attribute & INK;
  console.background = (attribute >> BACKGROUND_SHIFT) & DIM_INK;
  console.isBlinking = (attribute & BLINK) !== 0;
}

/** A corner is its column in the low byte and its row in the high one, both from 0. */
function setCorners(console: Console, least: number, most: number): void {
  const left = least & 0xff;
  const top = least >> 8;
  const right = Math.min((most & 0xff) + 1, console.columns);
  const bottom = Math.min((most >> 8) + 1, console.rows);
  if (left >= right || top >= bottom) return;
  console.window = { left, top, right, bottom };
  console.column = Math.max(Math.min(console.column, right - 1), left);
  console.row = Math.max(Math.min(console.row, bottom - 1), top);
}

const leastCorner = ({ window }: Console): number => window.left | (window.top << 8);
const mostCorner = ({ window }: Console): number => (window.right - 1) | ((window.bottom - 1) << 8);

function clearToLineEnd(console: Console): void {
  console.blank(console.row, console.column, console.window.right);
}

export const TEXT_MODE_NATIVES = {
  ClrEol: changingPage(clearToLineEnd),
  ClearLine: changingPage((console) => {
    console.column = console.window.left;
    clearToLineEnd(console);
  }),
  DelLine: changingPage((console) => console.shiftRows(console.row, -1)),
  InsLine: changingPage((console) => console.shiftRows(console.row, 1)),
  Window: changingPage(setWindow),
  SetTextMode: native(setTextMode),
  GetWindMin: onConsole(0, leastCorner),
  GetWindMax: onConsole(0, mostCorner),
  SetWindMin: changingPage((console, corner: number) => setCorners(console, corner, mostCorner(console))),
  SetWindMax: changingPage((console, corner: number) => setCorners(console, leastCorner(console), corner)),
  StartCrt: native(({ machine, traits }) => {
    machine.console.hasControlGlyphs = traits.hasDosChars;
  }),
  HighVideo: changing((console) => {
    console.foreground |= BRIGHT;
  }),
  LowVideo: changing((console) => {
    console.foreground &= DIM_INK;
  }),
  NormVideo: changing((console) => setAttribute(console, Ink.LightGray)),
  SetTextAttr: native(({ machine: { console } }, attribute: number) => setAttribute(console, attribute)),
};
