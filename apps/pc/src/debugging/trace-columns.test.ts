import { traceTable } from 'pc2005/debugger';
import { expect, it } from 'vitest';
import { fitColumns } from './trace-columns.ts';

it('never lets the statements push the values out of a narrow pane', () => {
  const cells = new Map([['a', { heading: 'a', text: '[1, 2, 3]' }]]);
  const row = { step: 1, line: 1, statement: 'x'.repeat(40), cells, output: '' };
  const table = traceTable([row], { columns: [], showsConditions: true, showsOutput: true }, 'en');
  const fitted = (room) => fitColumns(table, room).map(({ kind, width }) => `${kind} ${width}`);
  expect(fitted(50)).toEqual(['step 4', 'line 4', 'statement 28', 'value 9']);
  expect(fitted(25)).toEqual(['step 4', 'line 4', 'value 9', 'statement 24']);
});
