import { gridOf, traceTable } from 'pc2005/debugger';
import { expect, it } from 'vitest';
import { fitColumns, scrollFor, withoutSecret } from './trace-columns.ts';

const rowOf = (texts, output = '') => ({
  step: 1,
  line: 1,
  statement: 'x'.repeat(40),
  cells: new Map(Object.entries(texts).map(([heading, text]) => [heading, { heading, text }])),
  output,
});
const tableOf = (...rows) =>
  traceTable(rows, { columns: [], showsConditions: true, showsOutput: true }, 'en');
const widths = (...args) => fitColumns(...args).map(({ kind, width }) => `${kind} ${width}`);

it('cuts the statements for the values, but keeps them in their place', () => {
  const table = tableOf(rowOf({ a: '[1, 2, 3]' }));
  expect(widths(table, 50)).toEqual(['step 4', 'line 4', 'statement 28', 'value 9']);
  expect(widths(table, 25)).toEqual(['line 4', 'statement 14', 'value 9']);
});

it('cuts the longest values before any column has to be scrolled to, but not to stumps', () => {
  const table = tableOf(rowOf({ i: '400', p: 'y'.repeat(60), q: 'z'.repeat(25) }));
  expect(widths(table, 82)).toEqual(['line 4', 'statement 14', 'value 3', 'value 30', 'value 25']);
  expect(widths(table, 40)).toEqual(['line 4', 'statement 14', 'value 3', 'value 20', 'value 20']);
});

it('gives no room to long texts that are out of sight', () => {
  const table = tableOf(rowOf({ a: 'y'.repeat(40) }, 'z'.repeat(40)), rowOf({ a: '1' }));
  expect(widths(table, 70, table.rows.slice(1)).slice(2)).toEqual(['statement 49', 'value 1', 'output 6']);
});

it('scrolls sideways by whole columns', () => {
  const columns = fitColumns(tableOf(rowOf({ a: '123456789', b: '123456789', c: '123456789' })), 42);
  expect([2, 3, 4].map((wanted) => scrollFor(columns, wanted, 42, 0))).toEqual([0, 0, 10.1]);
});

it('conceals the variable that a question asks about', () => {
  const [, cells] = gridOf(withoutSecret(tableOf(rowOf({ a: '[4]', n: '1' })), 'A[1]'));
  expect(cells.slice(3, 5)).toEqual(['?', '1']);
});
