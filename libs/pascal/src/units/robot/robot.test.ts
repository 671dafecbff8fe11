import fc from 'fast-check';
import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../../api/program.ts';
import { testExamples } from '../../testing/examples.ts';
import { expectRewinds } from '../../testing/rewind.ts';
import { folderWithTexts } from '../../testing/run.ts';
import { RuntimeFault } from '../../values/faults.ts';
import { parseTaskFile } from '../executors/task-file.ts';
import { FIELD_OPENING, parseField } from './field.ts';
import { ROBOT_EXAMPLES } from './testing/examples.ts';

testExamples(ROBOT_EXAMPLES);

const FIELD = 'Идите.\n+---+---+\n| R |*F |\n+   +---+\n|       |\n+---+---+\n';

function faultIn(text) {
  try {
    parseTaskFile('t', text, FIELD_OPENING, '+---+').fields.map(parseField);
    return undefined;
  } catch (error) {
    if (error instanceof RuntimeFault) return error.phrase.en;
    throw error;
  }
}

it.each([
  ['| R |', '| Р |', 't:3:3: expected "R" or "F" or "*" or "#" or " " here, not "Р"'],
  ['+   +', '+ - +', 't:4:2: expected "---" or "   " here, not " - "'],
  ['|       |', '|      |', 't:5:8: expected "R" or "F" or "*" or "#" or " " here, not "|"'],
  ['|       |', '| R     |', 't:5:3: the field has its R already'],
  ['|       |', '|       | x', 't:5:10: " x" lies beyond the field\'s edge'],
  ['|\n+---+---+', '|', 't:5:1: the field has no bottom edge'],
  [/^(?=[+|])/gm, '  ', 't:2:1: expected "+" here, not " "'],
  ['R', ' ', 't:2:1: the field has no Robot: put an R in a cell'],
  [/\n[^]*/, '', 't:1:1: there is no field; one starts like this: +---+'],
])('places the error where %j became %j', (right, wrong, message) =>
  expect(faultIn(FIELD.replace(right, wrong))).toBe(message),
);

it('takes no-break spaces for spaces', () =>
  expect(faultIn(FIELD.replaceAll(' ', '\u00a0'))).toBeUndefined());

it('reads any spoilt field, or places its error', () =>
  fc.assert(
    fc.property(
      fc.nat(FIELD.length),
      fc.nat(6),
      fc.string({ unit: fc.constantFrom(...'+-| RF*#\n/x'), maxLength: 6 }),
      (at, cut, put) => {
        expect(faultIn(FIELD.slice(0, at) + put + FIELD.slice(at + cut)) ?? 't:1:1: ').toMatch(
          /^t:\d+:\d+: /,
        );
      },
    ),
  ));

it('glides from cell to cell', () => {
  const run = new Run(
    pascalProgram('a.pas', folderWithTexts({ 'a.pas': 'uses Robot; begin Right end.' })),
    0,
    { dialect: 'abc' },
  );
  const frames = [10, 50, 90, 130].map((ms) => {
    run.runUntil(ms);
    return run.machine.frame().hash();
  });
  expect([run.machine.display, new Set(frames).size]).toEqual(['graph', 4]);
});

it('rewinds to the middle of a step', () =>
  expectRewinds("uses Robot; begin Task('t'); Down; Paint; Right; Up end.", 400, {
    't.field': `${FIELD}\n${FIELD.slice(7)}`,
  }));
