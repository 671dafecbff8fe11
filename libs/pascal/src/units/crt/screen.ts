import { COLUMNS, type Console, Ink, ROWS, inkColor } from 'pc2005/machine';
import { beat } from '../../runtime/rhythm.ts';
import { Terminal } from '../../runtime/terminal.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';

const CHANGE_MICROSECONDS = 2;
const CLEAR_MICROSECONDS = 200;

// The bits of a colour, and of `TextAttr`.
const INK = 0b1111;
const DIM_INK = 0b0111;
const BRIGHT = 0b1000;
const BLINK = 0x80;
const BACKGROUND_SHIFT = 4;

// The parts of a number for `TextMode`.
const LAST_NARROW_MODE = 1;
const LOW_FONT = 0x100;

function onConsole<Args extends unknown[], Result>(
  microseconds: number,
  run: (console: Console, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return native((vm, ...args: Args) => {
    const result = run(vm.spend(microseconds).machine.console, ...args);
    vm.use(Terminal).mirror?.update();
    return result;
  });
}

function changing<Args extends unknown[]>(
  change: (console: Console, ...args: Args) => void,
): TypedNative<Args, void> {
  return onConsole(CHANGE_MICROSECONDS, change);
}

/** A change that shows only on a screen of rows and columns. */
function changingPage<Args extends unknown[]>(
  change: (console: Console, ...args: Args) => void,
): TypedNative<Args, void> {
  const { run } = changing(change);
  return native((vm, ...args: Args) => {
    beat(vm).machine.console.isAddressed = true;
    run(vm, ...args);
  });
}

function goTo(console: Console, x: number, y: number): void {
  const { left, top, right, bottom } = console.window;
  if (x < 1 || y < 1 || left + x > right || top + y > bottom) return;
  console.column = left + x - 1;
  console.row = top + y - 1;
}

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

const isBesideGraphAbc = (vm: Vm): boolean => vm.use(Terminal).mirror !== undefined;

function clearToLineEnd(console: Console): void {
  console.blank(console.row, console.column, console.window.right);
}

export function clearScreen(vm: Vm): void {
  const { console, graph } = beat(vm).spend(CLEAR_MICROSECONDS).machine;
  const { mirror } = vm.use(Terminal);
  console.clear();
  goTo(console, 1, 1);
  if (mirror && console.window.right - console.window.left === COLUMNS) {
    graph.ClearWindow(inkColor(console.background));
    mirror.forget();
  }
  mirror?.update();
}

export const SCREEN_NATIVES = {
  ClrScr: native(clearScreen),
  ClrEol: changingPage(clearToLineEnd),
  ClearLine: changingPage((console) => {
    console.column = console.window.left;
    clearToLineEnd(console);
  }),
  DelLine: changingPage((console) => console.shiftRows(console.row, -1)),
  InsLine: changingPage((console) => console.shiftRows(console.row, 1)),
  GotoXY: changingPage(goTo),
  WhereX: onConsole(0, ({ column, window }) => column - window.left + 1),
  WhereY: onConsole(0, ({ row, window }) => row - window.top + 1),
  Window: changingPage(setWindow),
  SetTextMode: native(setTextMode),
  GetWindMin: onConsole(0, leastCorner),
  GetWindMax: onConsole(0, mostCorner),
  SetWindMin: changingPage((console, corner: number) => setCorners(console, corner, mostCorner(console))),
  SetWindMax: changingPage((console, corner: number) => setCorners(console, leastCorner(console), corner)),
  StartCrt: native(({ machine, traits }) => {
    machine.console.hasControlGlyphs = traits.hasDosChars;
  }),
  HideCursor: changing((console) => {
    console.cursorVisible = false;
  }),
  ShowCursor: changing((console) => {
    console.cursorVisible = true;
  }),
  WindowWidth: native((vm) =>
    isBesideGraphAbc(vm) ? vm.machine.graph.WindowWidth() : vm.machine.console.columns,
  ),
  WindowHeight: native((vm) =>
    isBesideGraphAbc(vm) ? vm.machine.graph.WindowHeight() : vm.machine.console.rows,
  ),
  SetWindowTitle: native(({ machine }, title: string) => {
    machine.title = title;
  }),
  TextColor: changing((console, color: number) => {
    console.foreground = color & INK;
    console.isBlinking = color > INK;
  }),
  TextBackground: native((vm, color: number) => {
    // Under DOS there are eight backgrounds.
    vm.spend(CHANGE_MICROSECONDS).machine.console.background =
      color & (vm.traits.hasDosChars ? DIM_INK : INK);
  }),
  HighVideo: changing((console) => {
    console.foreground |= BRIGHT;
  }),
  LowVideo: changing((console) => {
    console.foreground &= DIM_INK;
  }),
  NormVideo: changing((console) => setAttribute(console, Ink.LightGray)),
  GetTextAttr: native(
    ({ machine: { console } }) =>
      console.foreground | (console.background << BACKGROUND_SHIFT) | (console.isBlinking ? BLINK : 0),
  ),
  SetTextAttr: native(({ machine: { console } }, attribute: number) => setAttribute(console, attribute)),
};
