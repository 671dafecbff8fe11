import { expect, it } from 'vitest';
import { LIMITS, TITLE_LENGTHS } from '../index.ts';
import { layOutPages } from '../layout/pages.ts';
import { draftOf, linesOf, reportOf } from '../testing/projects.ts';

const PROGRAM = 'begin Write(1) end.';
const chaptersOf = ({ blocks }) => blocks.filter(({ level }) => level === 1).map(({ text }) => text);
const listing = (source) => draftOf(source, { sections: ['listing'] });

it('numbers the chapters that it has', () => {
  expect(chaptersOf(reportOf(PROGRAM, { language: 'ru' }))).toEqual([
    '1 Постановка задачи',
    '2 Описание программы',
    '3 Блок-схемы алгоритмов',
    '4 Тестирование',
    'Приложение А. Листинг программы',
  ]);
  const bare = reportOf(PROGRAM, { sections: ['flowcharts', 'tests'] });
  expect([chaptersOf(bare), bare.titlePage, bare.contents]).toEqual([
    ['1 Flowcharts', '2 Test runs'],
    undefined,
    undefined,
  ]);
  expect(() => reportOf(PROGRAM, { sections: ['contents'] })).toThrow('no sections');
});

it('has no Russian in an English report', () => {
  expect(
    JSON.stringify(
      reportOf('const N = 1; type T = byte; var a: T; procedure P; begin end; begin Write(1) end.'),
    ),
  ).not.toMatch(/[а-я]/i);
});

it('leaves a line for each field that is empty, and rules the page for the statement', () => {
  const { titlePage, blocks } = reportOf(
    PROGRAM,
    { language: 'ru' },
    { title: { topic: ' Пятнашки ', year: '2005' } },
  );
  const lines = titlePage.lines.map(({ text }) => text.replace(/_+/, '_'));
  expect(lines).toEqual(expect.arrayContaining(['на тему «Пятнашки»', 'Студент: _', 'Руководитель: _']));
  expect(titlePage.foot).toMatch(/^Город _+, 2005$/);
  expect(blocks[1].kind).toBe('rule');
});

it('narrows the title’s gaps for long fields', () => {
  const gaps = (title) =>
    reportOf(PROGRAM, {}, { title }).titlePage.lines.reduce((sum, { before }) => sum + before, 0);
  const longest = Object.entries(TITLE_LENGTHS).map(([field, length]) => [
    field,
    ''.padEnd(length, 'ШИРОКО '),
  ]);
  expect(gaps({ topic: 'Пятнашки' })).toBe(gaps({}));
  expect(gaps(Object.fromEntries(longest))).toBeLessThan(gaps({}));
});

it('makes a paragraph of each line of the statement, and refuses what is too long', () => {
  expect(linesOf(reportOf(PROGRAM, {}, { statement: 'One.\n\n Two. ' })).slice(1, 4)).toEqual([
    'One.',
    'Two.',
    '2 The program',
  ]);
  expect(() => reportOf(PROGRAM, {}, { statement: 'a'.repeat(10_001) })).toThrow('limit of 10000');
  expect(() => reportOf(PROGRAM, {}, { title: { group: 'a'.repeat(31) } })).toThrow('the group is over');
});

it('colours the listing, with a modern word only where it is a keyword', () => {
  const inks = (source) =>
    listing(source)
      .blocks[2].lines.flat()
      .filter(({ ink }) => ink && ink !== 'aside')
      .map(({ text, ink }) => `${ink} ${text}`);
  expect(inks("## loop 2 do Print('{a}') { it's\nso }")).toEqual([
    'keyword ##',
    'keyword loop',
    'number 2',
    'keyword do',
    "string '{a}'",
    "comment { it's",
    'comment so }',
  ]);
  expect(inks('var loop: byte; begin end.')).toEqual(['keyword var', 'keyword begin', 'keyword end']);
});

it('breaks a long line without a new number, and loses none of it', () => {
  const long = `\tWrite('${'слово '.repeat(30)}')`;
  const lines = linesOf(listing(`begin\n${long}\nend.\n\n`)).slice(2);
  expect(lines.map((line) => line.slice(0, 3))).toEqual(['1  ', '2  ', '   ', '   ', '3  ']);
  expect(Math.max(...lines.map(({ length }) => length))).toBeLessThanOrEqual(86);
  expect(
    lines
      .slice(1, 4)
      .map((line) => line.slice(3))
      .join(''),
  ).toBe(long.replace('\t', '    '));
});

it('keeps a console’s 80 columns on one line', () => {
  expect(linesOf(draftOf("begin Write(StringOfChar('x', 80)) end.", { sections: ['tests'] }))).toContain(
    'x'.repeat(80),
  );
});

it('cuts a listing at its limit, and says so on the page', () => {
  const draft = listing(`begin${'\n'.repeat(LIMITS.listingLines)}end.`);
  expect(linesOf(draft).at(-1)).toContain('20000 of its 20001 lines');
  expect(draft.warnings).toHaveLength(1);
});

it('leaves no lone sign on a line of the listing', () => {
  const text = `'${'='.repeat(70)}'`;
  expect(linesOf(listing(`begin\n   Writeln(${text});\nend.`)).slice(3, 5)).toEqual([
    '2     Writeln(',
    `   ${text});`,
  ]);
});

it('tells of a chart’s comment that was ignored', () => {
  const { warnings } = draftOf('begin\nWrite(1);\n{ @блок Лишнее }\nend.', { sections: ['flowcharts'] });
  expect(warnings.map(({ en }) => en)).toEqual([expect.stringMatching(/^Main.pas:3:/)]);
});

it('puts two charts of over half a page on one', () => {
  const routine = (name) => `procedure ${name}; begin ${'Main; '.repeat(6)} end;`;
  const source = `procedure Main; begin ${'Writeln(1); Readln; '.repeat(5)} end; ${routine('A')} ${routine('B')} begin ${'A; '.repeat(9)} end.`;
  const { parts } = layOutPages(reportOf(source, { sections: ['flowcharts'] }));
  expect(parts.map((page) => page.filter(({ kind }) => kind === 'figure').length)).toEqual([1, 1, 2]);
});
