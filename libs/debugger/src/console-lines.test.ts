import { COLUMNS } from 'pc2005/machine';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { cellNumbered, consoleRows, cursorCell, runsOf } from './console-lines.ts';
import { fromText, runOn } from './testing/debug.ts';

function runsIn({ execution: { machine } }) {
  const cursor = cursorCell(machine.console);
  return consoleRows(machine.console).map((row, index) => runsOf(row, index * COLUMNS, cursor));
}

it('gives the text in runs of one colour, with the cursor in a run of its own', () => {
  const session = fromText(
    "uses Crt; begin Write('a b'); TextColor(Red); TextBackground(Blue); Write('c ') end.",
  );
  runOn(session);
  expect(runsIn(session)).toEqual([
    [
      { text: 'a b', ink: 7, paper: 0, isCursor: false, start: 0 },
      { text: 'c ', ink: 4, paper: 1, isCursor: false, start: 3 },
      { text: ' ', ink: 7, paper: 0, isCursor: true, start: 5 },
    ],
  ]);
});

it('keeps what has scrolled off, takes it back with the run, and finds who wrote it', () => {
  const session = fromText('var i: integer; begin for i := 1 to 60 do Writeln(i) end.');
  const lines = () => runsIn(session).map(([{ text }]) => text);
  runOn(session);
  expect(lines()).toEqual([...Array.from({ length: 60 }, (_, index) => String(index + 1)), ' ']);
  finish(session.toLastChange(({ machine }) => cellNumbered(machine.console, 29 * COLUMNS)));
  expect([session.execution.process.state().i, lines().at(-2)]).toEqual([30, '29']);
});
