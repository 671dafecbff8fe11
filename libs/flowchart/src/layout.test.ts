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

it('shows those spaces in SVG and in pixels', () => {
  const [wide, narrow] = [chart("s := 'a   b'"), chart("s := 'a b'")];
  expect(flowchartSvg(wide)).toContain(`xml:space="preserve">s := 'a   b'<`);
  expect(flowchartPicture(wide).hash()).not.toBe(flowchartPicture(narrow).hash());
});

it('keeps markup in a listing as text', () => {
  expect(flowchartSvg(chart("Write('<b>&')"))).toContain("Write('&#60;b&#62;&#38;')");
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
