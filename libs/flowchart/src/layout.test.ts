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
