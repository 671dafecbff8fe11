import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arrowHeads } from './diagram.ts';
import { layOutRoutine } from './layout.ts';
import { flowchartPages } from './pages.ts';
import { routinesOf } from './routines.ts';
import { drawingFaults, pageFaults } from './testing/page-faults.ts';

const RUNS = Number(process.env.PC2005_CHART_RUNS ?? 80);
const mainOf = (statements) => routinesOf(`begin ${statements} end.`, 'a.pas')[0];
const pagesOf = (statements, language = 'ru') => flowchartPages(mainOf(statements), { language });
const connectorsOf = ({ blocks }) =>
  blocks.filter(({ shape }) => shape === 'connector').map(({ lines }) => lines[0]);

const sum = fc.constantFrom(1, 1, 2, 4, 9, 30).map((terms) => Array(terms).fill('value').join(' + '));
const label = fc.constantFrom(1, 1, 1, 8, 30).map((count) => Array(count).fill('10').join(', '));
const simple = fc.oneof(
  { weight: 4, arbitrary: sum.map((value) => `x := ${value}`) },
  fc.constantFrom('', 'break', 'continue', 'exit', 'goto 99', 'writeln(x)'),
);

function statementOf(depth) {
  if (depth === 0) return simple;
  const inner = statementOf(depth - 1);
  const list = fc.array(inner, { maxLength: 3 }).map((statements) => statements.join('; '));
  const arms = fc.array(fc.tuple(label, inner), { maxLength: 6 });
  return fc.oneof(
    { weight: 2, arbitrary: simple },
    fc.tuple(sum, list).map(([test, body]) => `if ${test} then begin ${body} end`),
    fc.tuple(sum, list, inner).map(([test, yes, no]) => `if ${test} then begin ${yes} end else ${no}`),
    fc
      .tuple(fc.array(fc.tuple(sum, inner), { minLength: 2, maxLength: 4 }), inner)
      .map(
        ([links, no]) =>
          `${links.map(([test, yes]) => `if ${test} then begin ${yes} end else `).join('')}${no}`,
      ),
    fc.tuple(sum, list).map(([test, body]) => `while ${test} do begin ${body} end`),
    fc.tuple(sum, list).map(([test, body]) => `repeat ${body} until ${test}`),
    fc.tuple(sum, list).map(([last, body]) => `for i := 1 to ${last} do begin ${body} end`),
    fc
      .tuple(sum, arms)
      .map(([test, own]) => `case ${test} of ${own.map((arm) => `${arm.join(': ')};`).join(' ')} end`),
  );
}

const routine = fc
  .array(statementOf(4), { minLength: 1, maxLength: 4 })
  .map((statements) => `${statements.join('; ')}; 99:`);

it('puts each block on one page, overlaps nothing, pairs the connectors and keeps every line', () => {
  fc.assert(
    fc.property(routine, fc.boolean(), (statements, hexagon) => {
      expect([...pageFaults(mainOf(statements), { language: 'ru', hexagon })]).toEqual([]);
    }),
    { numRuns: RUNS },
  );
});

it('overlaps nothing in a whole chart with numbers or hexagons', () => {
  fc.assert(
    fc.property(routine, fc.boolean(), (statements, hexagon) => {
      const whole = layOutRoutine(mainOf(statements), { language: 'en', hexagon, numbered: true });
      expect([...drawingFaults(whole)]).toEqual([]);
    }),
    { numRuns: RUNS / 4 },
  );
});

it.each([
  ['a ladder of else-ifs', `${'if a then b := 1 else '.repeat(40)}c`],
  ['a case of 60 arms', `case k of ${'1: begin a; b end; '.repeat(60)} end`],
  ['loops 30 deep', `${'while a do for i := 1 to 2 do repeat '.repeat(10)}b${' until c'.repeat(10)}`],
  ['a statement longer than a page', `x := ${'value + '.repeat(400)}1; if ${'value + '.repeat(400)}1 then a`],
  ['handlers', `try a except ${'on EConvertError do ShowTheErrorToTheUser; '.repeat(6)} end`],
])('fits %s to pages', (_, statements) => {
  for (const hexagon of [false, true])
    expect([...pageFaults(mainOf(statements), { language: 'ru', hexagon })]).toEqual([]);
});

it('gives a short routine one page and no connector', () => {
  expect(pagesOf('a; if b then c').map(connectorsOf)).toEqual([[]]);
});

it('sets a narrow chart in columns, and names a connector after the page that it leads to', () => {
  expect(pagesOf('a;'.repeat(70)).map(connectorsOf)).toEqual([
    ['1А', '1А', '1Б', '1Б', '1В', '1В', '2А'],
    ['2А', '2Б', '2Б'],
  ]);
  expect(pagesOf('a;'.repeat(20), 'en').map(connectorsOf)).toEqual([['1A', '1A']]);
});

it('stands a long chain of else-ifs on one axis, with no connector', () => {
  const [page, ...more] = pagesOf(`${'if a then b := 1 else '.repeat(6)}c`);
  const axes = page.blocks.filter(({ shape }) => shape === 'decision').map(({ left, right }) => left + right);
  expect([new Set(axes).size, connectorsOf(page), more]).toEqual([1, [], []]);
});

it.each([
  ['level with its line', 'a', true],
  ['under its line, where a wide block is in the way', 'Something(very, wide, here)', false],
])("stands a loop's way back in %s, and points it at the axis", (_, before, isLevel) => {
  const [{ arrows, blocks }] = pagesOf(`${before}; repeat x := first + 1; ${'b;'.repeat(20)} until c`);
  const entry = arrows.find(({ from }) => from.lines[0] === '1А');
  const [[tip, corner]] = arrowHeads(entry);
  expect([tip.x, corner.x < tip.x]).toEqual([(blocks[0].left + blocks[0].right) / 2, true]);
  expect(entry.points[0].y === tip.y).toBe(isLevel);
  expect(entry.to.left - entry.from.right).toBeGreaterThanOrEqual(12);
});

it('tells on each later sheet of a case what is tested', () => {
  const menu = mainOf(`case key of ${'1: begin a; b; c end; '.repeat(24)} end`);
  const reminders = (style) =>
    flowchartPages(menu, style).map(({ labels }) => labels.find(({ isReminder }) => isReminder)?.text);
  expect(reminders({ language: 'ru', numbered: true }).slice(0, 2)).toEqual([undefined, 'из блока 2: key']);
  expect(reminders({ language: 'en' }).at(-1)).toBe('choice: key');
});
