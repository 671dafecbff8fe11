import { watch } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { isSameValue } from './guess.ts';
import { type Guess, isSettled, judgeGuess } from './questions.ts';
import { debuggerFor } from './reading.ts';
import { block, lessonOf, pageOf, readingOf, wordsOf } from './testing/lessons.ts';

const proseOf = (text: string): string[] =>
  pageOf(text).stages.flatMap(({ parts }) =>
    parts.flatMap((part) => (part.kind === 'prose' ? [wordsOf(part.text)] : [])),
  );

describe('a guess', () => {
  const text = lessonOf(
    block('debug', 'until Bubble'),
    block(
      'predict reads',
      'It took {{reads}} reads for {{swaps}} swaps.',
      '? {{reads - 4}} :: A swap reads too.',
    ),
    block('debug', 'count reads a'),
    'After: {{reads}}',
  );

  it('has the value after the next debug block for its truth, and is explained with it', () => {
    const guess = pageOf(text).stages[0].question as Guess;
    expect(guess.truth).toBe('10');
    expect(wordsOf(guess.explanation)).toBe('It took 10 reads for 2 swaps.');
    expect(wordsOf(judgeGuess(guess, '6').reply)).toBe('A swap reads too.');
    expect([judgeGuess(guess, ' 10 '), judgeGuess(guess, '7')]).toEqual([
      { isRight: true },
      { isRight: false },
    ]);
  });

  it('keeps its truth, as later figures do, whatever the student does in the debugger', () => {
    const reading = readingOf(`${text}\n## Next\n{{a[1]}}`);
    const { viewpoint, question } = finish(reading.page(0)).stages[0];
    const students = debuggerFor(reading.program!, viewpoint!.inputs);
    finish(students.seek(viewpoint!.position));
    expect([students.vm.routine.name, watch(students.vm, 'a[1]', 'en').text]).toEqual(['Bubble', '3']);
    finish(students.seek(0));
    students.give({ kind: 'press', code: 'Digit9' });
    finish(students.forward(() => false));
    expect(question).toMatchObject({ truth: '10' });
    expect(finish(reading.page(1)).stages[0].parts).toMatchObject([{ text: [{ text: '1' }] }]);
  });

  it('is asked with yes and no if it is a boolean, and needs no program for a constant', () => {
    const guess = pageOf(`# T\n## P\n${block('predict Odd(3)', '? нет :: Divide it.')}`).stages[0]
      .question as Guess;
    expect(guess).toMatchObject({ truth: 'true', isYesOrNo: true });
    expect(wordsOf(judgeGuess(guess, 'false').reply)).toBe('Divide it.');
  });

  it.each([
    ['Да', 'true', true],
    ['yes', 'true', true],
    ['нет', 'true', false],
    ['FALSE', 'false', true],
    ['3,5', '3.5', true],
    ['3,50', '3.5', true],
    ['1 000', '1000', true],
    ['1 2', '12', false],
    ['−3', '-3', true],
    ['+3', '3', true],
    ['3.33', '3.3333333', true],
    ['3', '3.3333333', false],
    ['', '0', false],
    ['9007199254740992', '9007199254740993', false],
    ['1 2 3', '[1, 2, 3]', true],
    ['3,5', '[3, 5]', true],
    ['1 2', '[1, 2, 3]', false],
    ['«Х»', 'X', true],
    ["'abc'", 'abc', true],
    ['ab', 'abc', false],
  ])('of "%s" for %s is right: %s', (guess, truth, isRight) => {
    expect(isSameValue(guess, truth)).toBe(isRight);
  });
});

it('holds a page at a quiz until a right choice is tried', () => {
  const { stages } = pageOf(lessonOf('Which?', block('quiz', '- {{1 + 1}} :: No.', '+ 3. :: Yes.'), 'So.'));
  const quiz = stages[0].question!;
  expect(quiz.kind === 'quiz' && quiz.choices.map(({ label }) => wordsOf(label))).toEqual(['2', '3.']);
  expect([isSettled(quiz), isSettled(quiz, { tried: [0] }), isSettled(quiz, { tried: [0, 1] })]).toEqual([
    false,
    false,
    true,
  ]);
  expect(stages[1].parts).toHaveLength(1);
});

it('reads no markup in an expression or its value', () => {
  expect(proseOf(lessonOf(block('debug', 'run'), "{{a[1]*a[2]*a[3]}} and `a[{{n}}]` {{'*x*'}}"))).toEqual([
    '6 and a[3] *x*',
  ]);
});

it('freezes a value where its block stands', () => {
  const [{ parts }] = pageOf(
    lessonOf(block('debug', 'until Bubble'), block('value a as bars'), block('debug', 'run')),
  ).stages;
  expect(parts).toMatchObject([{ kind: 'value', expression: 'a', asBars: true }]);
  expect(parts[0].kind === 'value' && watch(parts[0].vm, 'a[1]', 'en').text).toBe('3');
});

describe('the viewpoint', () => {
  const viewpointOf = (...pieces: string[]) => pageOf(lessonOf(...pieces)).stages.at(-1)!.viewpoint;

  it('has what the commands chose', () => {
    const commands = [
      'watch n',
      'watch a as bars',
      'unwatch N',
      'trace i, g[i, j]',
      'pane trace',
      'show bubble',
    ];
    expect(viewpointOf(block('debug', ...commands))).toMatchObject({
      watches: ['a'],
      bars: ['a'],
      columns: ['i', 'g[i, j]'],
      pane: 'trace',
      routine: { name: 'Bubble', line: 4 },
    });
  });

  it('stops at the next statement on a line', () => {
    expect(
      proseOf(lessonOf(block('debug', 'line inc(swaps)', 'line Inc(swaps)'), '{{j}} {{swaps}}')),
    ).toEqual(['2 1']);
  });

  it('turns to a listed routine unless the run is inside one', () => {
    expect(viewpointOf(block('listing Bubble'))?.routine?.text).toMatch(/^procedure Bubble;\n.*\nend;$/s);
    expect(viewpointOf(block('debug', 'until Bubble'), block('listing Sort'))?.routine).toBeUndefined();
  });
});

it('conceals what a guess asks for, if it has the answer already and until it is given', () => {
  const asking = (name) => [block(`predict ${name}`), block('debug', 'step 1')];
  const { stages } = pageOf(lessonOf(block('debug', 'line Inc(swaps)'), ...asking('swaps'), ...asking('n')));
  expect(stages.map(({ viewpoint }) => viewpoint.secret)).toEqual([undefined, 'n', undefined]);
});

it('knows a foreseen wrong list however it is parted', () => {
  const [{ question }] = pageOf(lessonOf(block('predict a', '? 9 7 -1 :: Falling.'))).stages;
  expect(wordsOf(judgeGuess(question, '9,7,-1').reply)).toBe('Falling.');
});
