import { parseScript } from 'pc2005/programs';
import { expect, it } from 'vitest';
import { withMark } from './marks.ts';

const HEAD = 'program fifteen # a game\n';
const MARK = 'mark "Ход \\"1\\""';

it.each([
  ['press A # first\npress B', 1, 0, `press A # first\n${MARK}\npress B`],
  ['press A\nwait 2s', 1, 500, `press A\nwait 500ms\n${MARK}\nwait 1.5s`],
  ['press A*2 B', 1, 0, `press A\n${MARK}\npress A\npress B`],
  ['press A\n# the end', 2, 0, `press A\n${MARK}\n# the end`],
  ['wait 1s\nstop', 3, 40, `wait 1s\n${MARK}\nstop`],
  ['seed 1', 1, 0, `seed 1\n${MARK}`],
])('marks %j at step %i, %i ms in', (steps, index, elapsedMs, marked) => {
  const text = HEAD + steps;
  expect(withMark(text, parseScript(text), { index, elapsedMs }, 'Ход "1"')).toBe(`${HEAD}${marked}\n`);
});
