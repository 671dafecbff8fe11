import { expect, it } from 'vitest';
import { layOutRoutine } from './layout.ts';
import { flowchartPicture } from './picture.ts';
import { routinesOf } from './routines.ts';
import { flowchartSvg } from './svg.ts';

const chart = (statement, language = 'ru') =>
  layOutRoutine(routinesOf(`begin ${statement} end.`, 'a.pas')[0], language);
const blockOf = (statement, language) => chart(statement, language).blocks[1];

it.each([
  ['Halt', 'terminator', 'Halt'],
  ['Halt(1)', 'terminator', 'Halt(1)'],
  ['exit', 'terminator', 'Выход'],
  ['Exit()', 'terminator', 'Выход'],
  ['Exit(5)', 'terminator', 'Exit(5)'],
  ['exitЗал', 'predefined', 'exitЗал'],
  ['Halt.Show', 'predefined', 'Halt.Show'],
])('draws %s as a %s labelled %s', (statement, shape, label) => {
  expect(blockOf(statement)).toMatchObject({ shape, lines: [label] });
});

it('keeps the spaces inside a string, and only those', () => {
  expect(blockOf("s   :=\n  ' a   b '  +  'c''  d'").lines).toEqual(["s := ' a   b ' + 'c''  d'"]);
  expect(blockOf("s := {it's}   t  + '  '").lines).toEqual(["s := {it's} t + '  '"]);
  const long = `'${'one   two'.repeat(9)}${' '.repeat(40)}'`;
  expect(blockOf(`P(${long})`).lines.join('')).toBe(`P(${long})`);
});

it('drops a comment that ran to the end of its line', () => {
  expect(blockOf("s := a + // it's\n '//'").lines).toEqual(["s := a + '//'"]);
});

it('shows those spaces in SVG and in pixels', () => {
  const [wide, narrow] = [chart("s := 'a   b'"), chart("s := 'a b'")];
  expect(flowchartSvg(wide)).toContain(`xml:space="preserve">s := 'a   b'<`);
  expect(flowchartPicture(wide).hash()).not.toBe(flowchartPicture(narrow).hash());
});

it('keeps markup in a listing as text', () => {
  expect(flowchartSvg(chart("Write('<b>&')"))).toContain("Вывод '&#60;b&#62;&#38;'");
});

/** The labels of the blocks that the arrows from a block lead to. */
function onwardFrom({ arrows }, label) {
  return arrows
    .filter(({ from }) => from.lines.join() === label)
    .map(({ to }) => to.lines.join())
    .sort();
}

it.each([
  ['if x then a else b; c', { x: ['a', 'b'], a: ['c'], b: ['c'] }],
  ['if x then a; c', { x: ['a', 'c'], a: ['c'] }],
  ['while x do a; c', { x: ['a', 'c'], a: ['x'] }],
  ['repeat a; b until x; c', { a: ['b'], b: ['x'], x: ['a', 'c'] }],
])('joins the blocks of %s as it runs', (statement, onward) => {
  const diagram = chart(statement);
  for (const [label, wanted] of Object.entries(onward))
    expect(onwardFrom(diagram, label), label).toEqual(wanted);
});

it('refuses a picture of a diagram that only SVG can hold', () => {
  expect(() => flowchartPicture(chart('a;'.repeat(300)))).toThrow('save it as SVG');
});

it.each([
  ['yield n', 'data', 'yield n'],
  ['a.Println', 'data', 'Вывод a'],
  ['var a := ReadArrInteger(5)', 'data', 'Ввод a (элементов: 5)'],
  ['for var i := 1 to 9 step 2 do p', 'loopStart', 'var i := 1 to 9 step 2'],
])('draws the modern %s as a %s', (statement, shape, label) => {
  expect(blockOf(statement)).toMatchObject({ shape, lines: [label] });
});

it('names a loop by the variables that it unpacks', () => {
  expect(chart('foreach var (k, v) in d index i do p').blocks[3].lines).toEqual(['Цикл k, v']);
});

it('gives no name to a loop without a variable', () => {
  expect(chart('loop 2 do p').blocks[3].lines).toEqual(['Цикл']);
});

it('branches at a match, with each pattern and its condition as a label', () => {
  const diagram = chart('match o with integer(n) when n > 9: a; string(s): b else c end; d');
  expect(onwardFrom(diagram, 'o')).toEqual(['a', 'b', 'c']);
  expect(diagram.labels.map(({ text }) => text)).toEqual(['integer(n) when n', '> 9', 'string(s)', 'иначе']);
});

it('draws a ## program between its terminators, and gives a short function its Result', () => {
  const texts = routinesOf('##\nfunction Half(x: real) := x / 2;\nHalf(3).Print', 'a.pas').map((routine) =>
    layOutRoutine(routine, 'en').blocks.map(({ lines }) => lines.join()),
  );
  expect(texts).toEqual([
    ['Start', 'Output Half(3)', 'End'],
    ['Half', 'Result := x / 2', 'End'],
  ]);
});

it('breaks a chain of calls before its dots', () => {
  expect(blockOf('numbers.Distinct.OrderDescending.Take(3).Shuffle').lines).toEqual([
    'numbers.Distinct',
    '.OrderDescending.Take(3)',
    '.Shuffle',
  ]);
});

const styled = (statement, style) =>
  layOutRoutine(routinesOf(`begin ${statement} end.`, 'a.pas')[0], { language: 'ru', ...style });

it('numbers every block but the connectors, in the order of the source, and only if asked', () => {
  const source = 'while x do if y then break else a; b';
  expect(styled(source, { numbered: true }).blocks.map(({ number, lines }) => `${number} ${lines}`)).toEqual([
    '1 Начало',
    '2 x',
    '3 y',
    'undefined 1',
    '4 a',
    'undefined 1',
    '5 b',
    '6 Конец',
  ]);
  expect(chart(source).blocks.filter(({ number }) => number)).toEqual([]);
});

it.each([
  ['for i:=1 to n - 1', 'i := 1, n - 1'],
  ['for i := High(a) downto 0', 'i := High(a), 0, -1'],
  ['for var i: byte := 1 to 9 step 2', 'i := 1, 9, 2'],
  ['for var i := 1 to n + step step step', 'i := 1, n + step, step'],
  ['for i := 1 to step', 'i := 1, step'],
  ['foreach var x in a', 'x из a'],
  ['loop 3', 'loop 3'],
])('writes %s in a hexagon as %s', (heading, text) => {
  expect(styled(`${heading} do p`, { hexagon: true }).blocks[1]).toMatchObject({
    shape: 'preparation',
    lines: [text],
  });
});

it("comes back into a hexagon's left corner, and leaves by its right", () => {
  const diagram = styled('for i := 1 to 2 do a; c', { hexagon: true });
  const [, hexagon, body, after] = diagram.blocks;
  const y = (hexagon.top + hexagon.bottom) / 2;
  expect(onwardFrom(diagram, 'i := 1, 2')).toEqual(['a', 'c']);
  expect(diagram.arrows.find(({ from }) => from === body).points.at(-1)).toEqual({ x: hexagon.left, y });
  expect(diagram.arrows.find(({ to }) => to === after).points[0]).toEqual({ x: hexagon.right, y });
});
