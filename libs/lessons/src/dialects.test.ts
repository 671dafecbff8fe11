import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { checkExercise, tryExercise } from './exercise.ts';
import { block, lessonFolder, readingOf } from './testing/lessons.ts';

const folder = lessonFolder({ 'Lessons/Size.pas': 'begin Write(SizeOf(integer)) end.' });
const lessonWith = (option, ...pieces) =>
  ['# Sizes', block('keys', 'program Size.pas', option), '## Page', ...pieces].join('\n');

it.each([
  ['', 'delphi'],
  ['option dialect turbo', 'turbo'],
])("compiles a lesson's program with %j as %s", (option, dialect) => {
  expect(readingOf(lessonWith(option, 'Text.'), 'en', folder).program.program.dialect).toBe(dialect);
});

it("tries an exercise in the lesson's dialect, unless a trial names its own", () => {
  const exercise = block('exercise', 'expect output 2', '---', 'option dialect delphi', 'expect output 4');
  const verdictWith = (option) => tryExercise(lessonWith(option, exercise), folder, 0, (text) => text);
  expect(verdictWith('option dialect turbo')).toEqual({ passed: 2, total: 2 });
  expect(verdictWith('')).toMatchObject({ passed: 0, setback: { got: '4' } });
});

it('checks a lone exercise in the dialect that it names', () => {
  expect(finish(checkExercise('Size.pas', folder, 'option dialect turbo\nexpect output 2'))).toBeUndefined();
});
