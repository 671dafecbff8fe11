// What System and PascalABC.NET's console share with CRT, and so every program downloads.
import { COLUMNS, type Console, inkColor } from 'pc2005/machine';
import { beat } from '../../runtime/rhythm.ts';
import { Terminal } from '../../runtime/terminal.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, native } from '../definition.ts';

export const CHANGE_MICROSECONDS = 2;
const CLEAR_MICROSECONDS = 200;

// The bits of a colour, and of `TextAttr`.
export const INK = 0b1111;
export const DIM_INK = 0b0111;
export const BLINK = 0x80;
export const BACKGROUND_SHIFT = 4;

export function onConsole<Args extends unknown[], Result>(
  microseconds: number,
  run: (console: Console, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return native((vm, ...args: Args) => {
    const result = run(vm.spend(microseconds).machine.console, ...args);
    vm.use(Terminal).mirror?.update();
    return result;
  });
}

export function changing<Args extends unknown[]>(
  change: (console: Console, ...args: Args) => void,
): TypedNative<Args, void> {
  return onConsole(CHANGE_MICROSECONDS, change);
}

/** A change that shows only on a screen of rows and columns. */
export function changingPage<Args extends unknown[]>(
  change: (console: Console, ...args: Args) => void,
): TypedNative<Args, void> {
  const { run } = changing(change);
  return native((vm, ...args: Args) => {
    beat(vm).machine.console.isAddressed = true;
    run(vm, ...args);
  });
}

export function goTo(console: Console, x: number, y: number): void {
  const { left, top, right, bottom } = console.window;
  if (x < 1 || y < 1 || left + x > right || top + y > bottom) return;
  console.column = left + x - 1;
  console.row = top + y - 1;
}

export const isBesideGraphAbc = (vm: Vm): boolean => vm.use(Terminal).mirror !== undefined;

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
  GotoXY: changingPage(goTo),
  WhereX: onConsole(0, ({ column, window }) => column - window.left + 1),
  WhereY: onConsole(0, ({ row, window }) => row - window.top + 1),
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
  GetTextAttr: native(
    ({ machine: { console } }) =>
      console.foreground | (console.background << BACKGROUND_SHIFT) | (console.isBlinking ? BLINK : 0),
  ),
};
