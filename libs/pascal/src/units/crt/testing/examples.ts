import { COLUMNS, Ink } from 'pc2005/machine';
import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';

const onScreen = (body) => `uses CRT; begin ${body} end.`;
const THREE_LINES = "WriteLn('один'); WriteLn('два'); Write('три');";

function shows(...rows) {
  return ({ machine }) => expect(machine.console.text()).toBe(rows.join('\n'));
}

/** The colours of the first cells of a row, each as its letter's and its background's. */
function hasInks(row, ...inks) {
  return ({ machine }) => {
    const cells = [...machine.console.cells.subarray(row * COLUMNS, row * COLUMNS + inks.length)];
    expect(cells.map((cell) => [(cell >> 16) & 15, (cell >> 20) & 15])).toEqual(inks);
  };
}

const KEY_CODES = onScreen("repeat Write(Ord(ReadKey), ' ') until not KeyPressed");
const SPECIAL_KEYS = 'ArrowLeft ArrowUp ArrowRight ArrowDown ShiftLeft Home Delete F1 F12'.split(' ');
const BIOS_CODES = '0 75 0 72 0 77 0 80 0 71 0 83 0 59 0 134 ';

export const CRT_EXAMPLES = [
  example(
    'ClrScr wipes the screen and takes the cursor home',
    onScreen(`${THREE_LINES} ClrScr; Write('x')`),
    shows('x'),
  ),
  example("Cls is Pascal ABC's ClrScr", `begin ${THREE_LINES} Cls; Write('x') end.`, shows('x')),
  example(
    'ClrEol wipes from the cursor on, and leaves it there',
    onScreen(`${THREE_LINES} GotoXY(2, 1); ClrEol; Write('!')`),
    shows('о!', 'два', 'три'),
  ),
  example(
    'ClearLine wipes the whole line and goes to its start',
    onScreen(`${THREE_LINES} GotoXY(3, 2); ClearLine; Write('!')`),
    shows('один', '!', 'три'),
  ),
  example(
    'DelLine pulls the lines below it up',
    onScreen(`${THREE_LINES} GotoXY(1, 1); DelLine`),
    shows('два', 'три'),
  ),
  example(
    'InsLine pushes the lines down',
    onScreen(`${THREE_LINES} GotoXY(1, 2); InsLine`),
    shows('один', '', 'два', 'три'),
  ),
  example(
    'GotoXY ignores a place off the screen',
    onScreen('GotoXY(3, 2); GotoXY(0, 1); GotoXY(81, 1); GotoXY(1, 26); Write(WhereX * 10 + WhereY)'),
    shows('', '  32'),
  ),
  example(
    'a window wraps and scrolls its text, and leaves the rest alone',
    onScreen(`${THREE_LINES} Window(2, 1, 3, 2); Write('abcde')`),
    shows('оcdн', 'дe', 'три'),
  ),
  example(
    'TextMode gives the whole screen back',
    onScreen("Window(5, 5, 9, 9); TextMode(CO80); Write('x')"),
    shows('x'),
  ),
  example(
    'AssignCrt ties a file to the screen, and Delay pauses',
    'uses CRT; var f: text; begin AssignCrt(f); Rewrite(f); Delay(250); Write(f, Milliseconds) end.',
    prints('250'),
  ),
  example(
    'the screen has 80 columns and 25 rows',
    onScreen("Write(WindowWidth, ' ', ScreenWidth, ' ', WindowHeight, ' ', ScreenHeight)"),
    prints('80 80 25 25'),
  ),
  ...[
    ['HideCursor', false],
    ['CursorOff', false],
    ['HideCursor; ShowCursor', true],
    ['CursorOff; CursorOn', true],
  ].map(([body, isVisible]) =>
    example(`${body} leaves the cursor ${isVisible ? 'shown' : 'hidden'}`, onScreen(body), ({ machine }) =>
      expect(machine.console.cursorVisible).toBe(isVisible),
    ),
  ),
  ...['SetWindowTitle', 'SetWindowCaption'].map((name) =>
    example(`${name} names the window`, onScreen(`${name}('Змейка')`), ({ machine }) =>
      expect(machine.title).toBe('Змейка'),
    ),
  ),
  example(
    'each letter keeps the colours that it was written in',
    onScreen(
      "TextColor(Red + Blink); TextBackground(Blue); Write('a'); HighVideo; Write('b'); LowVideo; Write('c'); NormVideo; Write('d')",
    ),
    hasInks(
      0,
      [Ink.Red, Ink.Blue],
      [Ink.LightRed, Ink.Blue],
      [Ink.Red, Ink.Blue],
      [Ink.LightGray, Ink.Black],
    ),
  ),
  example(
    'ClrScr paints with the background',
    onScreen('TextBackground(Green); ClrScr'),
    hasInks(24, [Ink.LightGray, Ink.Green]),
  ),
  example('Sound goes on by itself', onScreen('Sound(440); ReadKey'), ({ machine }) =>
    expect(machine.tone).toBe(440),
  ),
  example('NoSound stops the tone', onScreen('Sound(440); NoSound; ReadKey'), ({ machine }) =>
    expect(machine.tone).toBe(0),
  ),
  example('KeyPressed does not wait', onScreen('Write(KeyPressed)'), prints('FALSE')),
  example('ReadKey gives a typed character, and shows nothing', KEY_CODES, prints('97 13 27 8 32 '), {
    keys: ['KeyA', 'Enter', 'Escape', 'Backspace', 'Space'],
  }),
  ...['turbo', 'delphi', 'abc'].map((dialect) =>
    example(
      `ReadKey gives #0 and the BIOS's code of a special key in ${dialect}`,
      KEY_CODES,
      prints(BIOS_CODES),
      { keys: SPECIAL_KEYS, options: { dialect } },
    ),
  ),
  example(
    "ReadKey gives #0 and Windows' code of a special key in PascalABC.NET",
    KEY_CODES,
    prints('0 37 0 38 0 39 0 40 0 36 0 46 0 112 0 123 '),
    { keys: SPECIAL_KEYS, options: { dialect: 'pabcnet' } },
  ),
  example(
    "ReadKey keeps the BIOS's codes for PascalABC.NET in a script without a dialect",
    `{$mode pabcnet} ${KEY_CODES}`,
    prints(BIOS_CODES),
    { keys: SPECIAL_KEYS },
  ),
];
