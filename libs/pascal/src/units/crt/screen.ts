import { COLUMNS, type Console, Ink, ROWS, inkColor } from 'pc2005/machine';
import { Terminal } from '../../runtime/terminal.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';

const CHANGE_MICROSECONDS = 2;
const CLEAR_MICROSECONDS = 200;

// The bits of a colour, and of `TextAttr`.
const INK = 0b1111;
const DIM_INK = 0b0111;
const BRIGHT = 0b1000;
const BACKGROUND_SHIFT = 4;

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
  return changing((console, ...args: Args) => {
    console.isAddressed = true;
    change(console, ...args);
  });
}

function goTo(console: Console, x: number, y: number): void {
  const { left, top, right, bottom } = console.window;
  if (x < 1 || y < 1 || left + x > right || top + y > bottom) return;
  console.column = left + x - 1;
  console.row = top + y - 1;
}

function setWindow(console: Console, x1: number, y1: number, x2: number, y2: number): void {
  if (x1 < 1 || y1 < 1 || x1 > x2 || y1 > y2 || x2 > COLUMNS || y2 > ROWS) return;
  console.window = { left: x1 - 1, top: y1 - 1, right: x2, bottom: y2 };
  goTo(console, 1, 1);
}

function clearToLineEnd(console: Console): void {
  console.blank(console.row, console.column, console.window.right);
}

export function clearScreen(vm: Vm): void {
  const { console, graph } = vm.spend(CLEAR_MICROSECONDS).machine;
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
  TextMode: changingPage<[mode: number]>((console) => setWindow(console, 1, 1, COLUMNS, ROWS)),
  HideCursor: changing((console) => {
    console.cursorVisible = false;
  }),
  ShowCursor: changing((console) => {
    console.cursorVisible = true;
  }),
  WindowWidth: native(({ machine }) => (machine.display === 'graph' ? machine.graph.WindowWidth() : COLUMNS)),
  WindowHeight: native(({ machine }) => (machine.display === 'graph' ? machine.graph.WindowHeight() : ROWS)),
  SetWindowTitle: native(({ machine }, title: string) => {
    machine.title = title;
  }),
  TextColor: changing((console, color: number) => {
    console.foreground = color & INK;
  }),
  TextBackground: changing((console, color: number) => {
    console.background = color & INK;
  }),
  HighVideo: changing((console) => {
    console.foreground |= BRIGHT;
  }),
  LowVideo: changing((console) => {
    console.foreground &= DIM_INK;
  }),
  NormVideo: changing((console) => {
    console.foreground = Ink.LightGray;
    console.background = Ink.Black;
  }),
  GetTextAttr: native(
    ({ machine: { console } }) => console.foreground | (console.background << BACKGROUND_SHIFT),
  ),
  SetTextAttr: native(({ machine: { console } }, attribute: number) => {
    console.foreground = attribute & INK;
    console.background = (attribute >> BACKGROUND_SHIFT) & DIM_INK;
  }),
};
