import { COLUMNS, type Console, Ink, ROWS, inkColor } from 'pc2005/machine';
import { Terminal } from '../runtime/terminal.ts';
import type { Vm } from '../vm/vm.ts';
import {
  type LibraryUnit,
  type NativeRoutine,
  also,
  constants,
  internal,
  pascal,
  routine,
} from './definition.ts';

const SCREEN_MICROSECONDS = 20;

function onConsole(
  heading: string,
  about: string,
  run: (console: Console, ...args: never[]) => unknown,
): NativeRoutine {
  return routine(heading, about, (vm, ...args) => {
    const result = run(vm.spend(heading.startsWith('function') ? 0 : 2).machine.console, ...args);
    vm.use(Terminal).mirror?.update();
    return result;
  });
}

/** A routine whose effect shows only on a screen of rows and columns. */
function onPage(
  heading: string,
  about: string,
  run: (console: Console, ...args: never[]) => void,
): NativeRoutine {
  return onConsole(heading, about, (console, ...args) => {
    console.isAddressed = true;
    run(console, ...args);
  });
}

function goTo(console: Console, x: number, y: number): void {
  const { left, top, right, bottom } = console.window;
  if (x >= 1 && y >= 1 && left + x <= right && top + y <= bottom)
    [console.column, console.row] = [left + x - 1, top + y - 1];
}

function setWindow(console: Console, x1: number, y1: number, x2: number, y2: number): void {
  if (x1 < 1 || y1 < 1 || x1 > x2 || y1 > y2 || x2 > COLUMNS || y2 > ROWS) return;
  console.window = { left: x1 - 1, top: y1 - 1, right: x2, bottom: y2 };
  goTo(console, 1, 1);
}

export function clearScreen(vm: Vm): void {
  const { console, graph } = vm.spend(SCREEN_MICROSECONDS * 10).machine;
  const { mirror } = vm.use(Terminal);
  console.clear();
  goTo(console, 1, 1);
  if (mirror && console.window.right - console.window.left === COLUMNS) {
    graph.ClearWindow(inkColor(console.background));
    mirror.forget();
  }
  mirror?.update();
}

const routines = (): NativeRoutine[] => [
  routine('procedure ClrScr', 'Clears the text window.', clearScreen),
  onPage('procedure ClrEol', 'Clears the rest of the line.', (console) =>
    console.blank(console.row, console.column, console.window.right),
  ),
  onPage('procedure ClearLine', "Clears the cursor's whole line.", (console) =>
    console.blank(console.row, (console.column = console.window.left), console.window.right),
  ),
  onPage('procedure DelLine', "Removes the cursor's line.", (console) => console.shiftRows(console.row, -1)),
  onPage('procedure InsLine', 'Inserts an empty line.', (console) => console.shiftRows(console.row, 1)),
  onPage('procedure GotoXY(x, y: integer)', 'Moves the cursor, counting from 1 in the window.', goTo),
  onConsole(
    'function WhereX: integer',
    "The cursor's column.",
    ({ column, window }) => column - window.left + 1,
  ),
  onConsole('function WhereY: integer', "The cursor's row.", ({ row, window }) => row - window.top + 1),
  onPage(
    'procedure Window(x1, y1, x2, y2: integer)',
    'Confines output to a part of the 80×25 screen.',
    setWindow,
  ),
  onConsole(
    'procedure TextColor(color: integer)',
    'The colour of the letters.',
    (console, color) => void (console.foreground = color & 15),
  ),
  onConsole(
    'procedure TextBackground(color: integer)',
    'The colour behind them.',
    (console, color) => void (console.background = color & 15),
  ),
  onConsole('procedure HighVideo', 'Bright letters.', (console) => void (console.foreground |= 8)),
  onConsole('procedure LowVideo', 'Dim letters.', (console) => void (console.foreground &= 7)),
  onConsole(
    'procedure NormVideo',
    'Grey on black.',
    (console) => void Object.assign(console, { foreground: Ink.LightGray, background: Ink.Black }),
  ),
  onPage(
    'procedure TextMode(mode: integer)',
    'Returns to the whole screen; every mode is 80×25.',
    (console) => setWindow(console, 1, 1, COLUMNS, ROWS),
  ),
  ...also(
    'CursorOff',
    onConsole('procedure HideCursor', 'Hides the cursor.', (console) => void (console.cursorVisible = false)),
  ),
  ...also(
    'CursorOn',
    onConsole('procedure ShowCursor', 'Shows the cursor.', (console) => void (console.cursorVisible = true)),
  ),
  ...also(
    'ScreenWidth',
    routine(
      'function WindowWidth: integer',
      'The width in columns; beside GraphABC, in pixels.',
      ({ machine }) => (machine.display === 'graph' ? machine.graph.WindowWidth() : COLUMNS),
    ),
  ),
  ...also(
    'ScreenHeight',
    routine(
      'function WindowHeight: integer',
      'The height in rows; beside GraphABC, in pixels.',
      ({ machine }) => (machine.display === 'graph' ? machine.graph.WindowHeight() : ROWS),
    ),
  ),
  routine('function KeyPressed: boolean', 'Whether a key is waiting.', (vm) =>
    vm.spend(SCREEN_MICROSECONDS).use(Terminal).keyPressed(),
  ),
  routine('function ReadKey: char', 'Waits for a key. An arrow gives #0 and then its code.', (vm) =>
    vm.use(Terminal).readKey(),
  ),
  ...also(
    'SetWindowCaption',
    routine(
      'procedure SetWindowTitle(title: string)',
      'Names the window.',
      ({ machine }, title) => void (machine.title = title),
    ),
  ),
  routine(
    'procedure Sound(hertz: integer)',
    'Starts a tone on the PC speaker.',
    ({ machine }, hertz) => void (machine.tone = hertz),
  ),
  routine('procedure NoSound', 'Stops the tone.', ({ machine }) => void (machine.tone = 0)),
];

export const crtSource = (): LibraryUnit => pascal`unit CRT;
interface
${constants({ ...Ink, Blink: 128, CO80: 3, C80: 3, LastMode: 3 })}
${routines()}
${internal('function GetTextAttr: byte', ({ machine: { console } }) => console.foreground | (console.background << 4))}
${internal('procedure SetTextAttr(value: byte)', ({ machine }, value) => void Object.assign(machine.console, { foreground: value & 15, background: (value >> 4) & 7 }))}
property TextAttr: byte read GetTextAttr write SetTextAttr;
implementation
end.`;
