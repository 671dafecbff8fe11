import { encodeText } from 'pc2005/base';
import { finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { applyAnswer } from './answer.ts';
import { Exercise, checkExercise, exercisesOf, tryExercise } from './exercise.ts';
import { parseLesson } from './lesson.ts';
import { SORT, block, lessonFolder, lessonOf } from './testing/lessons.ts';

const SORTING = lessonOf(
  block(
    'exercise Sort.pas',
    'type "1 7\\n"',
    'expect output 7',
    '---',
    'mark "Three"',
    'type "3 3 1 2\\n"',
    'expect output "1 2 3"',
    'holds swaps = 2',
  ),
);
const attempt = (old: string, text: string) =>
  tryExercise(SORTING, lessonFolder(), 0, (source) => source.replace(old, text));

describe('a verdict', () => {
  it('passes a right program', () => expect(attempt('', '')).toEqual({ passed: 2, total: 2 }));

  it('says what was tried, wanted and got, and takes no echo for output', () => {
    expect(attempt('  Bubble;', '')).toMatchObject({
      passed: 1,
      setback: { kind: 'wrong', purpose: 'Three', input: '3 3 1 2', wanted: '1 2 3', got: '3 1 2' },
    });
  });

  it('names a condition that does not hold, and the values in it', () => {
    expect(attempt('Inc(swaps)', '').setback).toMatchObject({ wanted: 'swaps = 2', got: 'swaps = 0' });
    const text = lessonOf(block('exercise', 'type "2 5 4\\n"', 'holds Odd(a[1]) and (a[n] > MaxInt)'));
    expect(tryExercise(text, lessonFolder(), 0, String).setback?.got).toBe('a[1] = 4\na[n] = 5');
  });

  it('says that the program reads more than it is given', () => {
    expect(attempt('do Read(a[i])', 'do Read(a[i], n)').setback).toMatchObject({ got: '', wantsInput: true });
    expect(attempt('  Bubble;', '').setback?.wantsInput).toBe(false);
    expect(attempt('  Bubble;', "Write('no'); ReadLn; ReadLn;").setback).toMatchObject({ wantsInput: false });
  });

  it('places a compile error and a crash', () => {
    expect(attempt('Inc(swaps)', 'Inc(swops)').setback).toMatchObject({
      kind: 'compile',
      place: { file: 'Sort.pas', line: 12 },
    });
    expect(attempt('Inc(swaps)', 'n := n div swaps').setback).toMatchObject({
      kind: 'crash',
      place: { line: 12 },
    });
  });

  it.each(['while n > 0 do;', 'repeat WriteLn(n) until false;', 'while true do Sleep(10);'])(
    'says that "%s" did not stop',
    (loop) => {
      expect(attempt('  Bubble;', loop).setback).toMatchObject({ kind: 'endless', place: { line: 19 } });
    },
  );

  it.each(['repeat Bubble until n < 0;', 'while n > 0 do begin\nfor i := 1 to 9 do Bubble end;'])(
    'blames "%s", and not the loops that end inside it',
    (loop) => {
      expect(attempt('  Bubble;', loop).setback).toMatchObject({ kind: 'endless', place: { line: 19 } });
    },
  );

  it('blames an inner loop that holds the outer ones up', () => {
    expect(attempt('Inc(swaps)', 'while n > 0 do').setback?.place?.line).toBe(12);
  });

  it('reports rising progress while a long trial runs', () => {
    const lesson = parseLesson(lessonOf(block('exercise', 'wait 1s', 'expect n 1')), 'en');
    const exercise = new Exercise(lesson, exercisesOf(lesson)[0], lessonFolder());
    const shares = [...exercise.checkText('begin while true do end.')];
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(new Set(shares).size).toBeGreaterThan(20);
  });

  it('does not pass a right output that an endless loop follows', () => {
    expect(attempt('end.', 'while true do; end.').setback?.kind).toBe('endless');
  });
});

describe("an exercise's files", () => {
  const folder = lessonFolder({
    'Code/Other.pas': 'begin end.',
    'Code/Tasks/Sum.pas':
      "uses Sums; var f: Text; begin Assign(f, 'da' + 'ta.txt'); Reset(f); Write(Add(1, 2)) end.",
    'Code/Tasks/Sums.pas':
      'unit Sums; interface function Add(a, b: Integer): Integer; implementation function Add(a, b: Integer): Integer; begin Add := 0 end; end.',
    'Code/Tasks/data.txt': '1',
    'Code/Tasks/Lesson.md': '# Another',
    'Code/Checks/Check.pas': 'uses Sums; begin Write(Add(20, 5)) end.',
  });
  const names = (text: string): string[] => {
    const lesson = parseLesson(text, 'en');
    return finish(new Exercise(lesson, exercisesOf(lesson)[0], folder).files()).map(({ path }) => path);
  };
  const checked = lessonOf(block('exercise Tasks/Sums.pas', 'program Checks/Check.pas', 'expect output 25'));

  it('are those that its program uses, and never the rest of the folder', () => {
    expect(names(SORTING)).toEqual(['Sort.pas']);
    expect(names(lessonOf(block('exercise Tasks/Sum.pas', 'expect output 3')))).toEqual([
      'Sum.pas',
      'Sums.pas',
      'data.txt',
    ]);
  });

  it("leave out a checker, which runs with the student's file", () => {
    expect(names(checked)).toEqual(['Sums.pas']);
    const adding = (sum: string) =>
      tryExercise(checked, folder, 0, (source) => source.replace(':= 0', `:= ${sum}`));
    expect([adding('3').setback?.got, adding('a + b').setback]).toEqual(['3', undefined]);
  });

  it("keep the names of a checker's variables from the student", () => {
    const text = lessonOf(
      block('exercise Sort.pas', 'program Checks/Count.pas', 'mark "Bad"', 'expect bad 0'),
    );
    const own = lessonFolder({ 'Code/Checks/Count.pas': 'var bad: byte; begin bad := 11 end.' });
    expect(tryExercise(text, own, 0, String).setback).toMatchObject({ wanted: '0', got: '11' });
  });
});

it('gives each exercise the hints and the answer that follow it', () => {
  const text = lessonOf(
    block('exercise'),
    block('hint', 'a'),
    block('hint', 'b'),
    block('exercise'),
    block('answer', '- x'),
  );
  expect(
    exercisesOf(parseLesson(text, 'en')).map(({ hints, answer }) => [hints.length, answer?.text]),
  ).toEqual([
    [2, undefined],
    [0, '- x'],
  ]);
});

it('makes several changes of an answer, whatever spaces end the lines', () => {
  expect(applyAnswer('a; \nb;\nc($1);', '- a;\n- b;\n+ x;\n+\n+ y;\n\n- c(\n\n+ $&(')).toBe(
    'x;\n\ny;\n$&($1);',
  );
});

it("finds an answer's old text however it is spaced, and keeps the indent", () => {
  expect(applyAnswer('  j := j - 1;', '-    J:=j-1\n+    Dec(j)')).toBe('  Dec(j);');
});

it('checks a bare script on a program', () => {
  const check = (script: string) =>
    finish(checkExercise('Sort.pas', { read: () => encodeText(SORT) }, script))?.en;
  expect([check('type "0\\n"\nexpect n 0'), check('expect n 1')]).toEqual([
    undefined,
    'expected n to be 1, but it is 0',
  ]);
});
