import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { folderWithTexts } from '../../testing/run.ts';

const ON_MONITOR = "uses CRT, Graph; var d, m, i: integer; begin InitGraph(d, m, '');";
const ON_TERMINAL = 'uses CRT; var i: integer; begin';

/** The seconds that three pauses take, and the notes that they leave. */
function threePauses(start, ms, options = {}) {
  const files = folderWithTexts({ 'a.pas': `${start} for i := 1 to 3 do Delay(${ms}) end.` });
  const run = new Run(pascalProgram('a.pas', files), 0, { dialect: 'turbo', ...options });
  run.runUntil(100_000);
  const { clock, notes } = run.machine;
  return [Math.floor(clock.ms / 1000), ...notes.map(({ en }) => en)];
}

const SHORTENED = expect.stringContaining('100 times shorter');
const ADVICE = expect.stringContaining('Short Delay');

it.each([
  [ON_MONITOR, 1000, [3]],
  [ON_MONITOR, 2000, [6, ADVICE]],
  [ON_MONITOR, 5000, [5, SHORTENED]],
  [ON_MONITOR, 30_000, [0, SHORTENED]],
  [ON_TERMINAL, 30_000, [90, ADVICE]],
])('paces %s Delay(%i)', (start, ms, outcome) => expect(threePauses(start, ms)).toEqual(outcome));

it.each([ON_MONITOR, ON_TERMINAL])('shortens every pause when asked to, in %s', (start) =>
  expect(threePauses(start, 50_000, { delay: 'short' })).toEqual([1]),
);
