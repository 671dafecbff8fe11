import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { auditTask, generatedTests, newTest, withModelOutputs } from './authoring.ts';
import { SUM, SUM_TESTS, assignmentOf, block } from './testing/tasks.ts';

const GENERATOR = 'var n: integer; begin Read(n); Write(n, Random(1000):5) end.';
const withModel = (model = SUM, tests = SUM_TESTS, files = {}) =>
  assignmentOf(tests, 'solution Model.pas\ngenerator Make.pas', {
    'Model.pas': model,
    'Make.pas': GENERATOR,
    ...files,
  });

it("fills in the solution's output", () =>
  expect(
    finish(withModelOutputs(withModel(), [newTest('1 1'), newTest('2 7')])).map(({ expected }) => expected),
  ).toEqual(['2', '9']));

it('names the test and the line at which the solution fails', () =>
  expect(() =>
    finish(
      withModelOutputs(withModel('var a: integer; begin Read(a);\nWrite(1 div a) end.'), [
        newTest('1'),
        newTest('0'),
      ]),
    ),
  ).toThrow(/^test 2: Model.pas:2:\d+: division by zero/));

it('generates the same hidden tests from one seed, and others from another', () => {
  const made = (seed) => finish(generatedTests(withModel(), 20, seed));
  const numbers = made(1).map(({ input }) => input.split(/ +/).map(Number));
  expect(made(1)).toEqual(
    numbers.map(([a, b]) => ({
      kind: 'output',
      isHidden: true,
      input: `${a}${String(b).padStart(5)}`,
      expected: String(a + b),
    })),
  );
  expect(numbers[0][0]).toBe(3);
  expect(new Set(numbers.map(([, random]) => Math.floor(random / 100))).size).toBeGreaterThan(6);
  expect(made(2)).not.toEqual(made(1));
});

it.each([
  [withModel(), []],
  [
    withModel('begin Write(5) end.'),
    [`the teacher's solution fails test 2: expected "-3", but it wrote "5"`],
  ],
  [withModel(SUM, SUM_TESTS, { 'Sum.pas': SUM }), ['the starting code passes every test already']],
  [
    assignmentOf(block('test hidden', '1\n---\n1') + block('test hidden', '---')),
    [
      expect.stringContaining('test 2: the expected output is empty'),
      expect.stringContaining('no test is open'),
    ],
  ],
  [assignmentOf(block('test', '1\n---\n1')), [expect.stringContaining('no test is hidden')]],
])('warns a teacher, case %#', (assignment, warnings) =>
  expect(finish(auditTask(assignment)).map(({ en }) => en)).toEqual(warnings),
);

it.each([
  ['', 1, 'has no test'],
  [block('test script', 'press Enter\nexpct x 1'), 8, 'did you mean "expect"'],
  [block('test script', 'press Enter'), 6, 'checks nothing'],
  [block('test picture', '1'), 6, "needs its file, or the teacher's solution"],
  [block('test field', '+---+\n|   |\n+---+'), 7, 'the field has no Robot'],
  [block('test field', '+---+\n| R ?\n+---+'), 8, 'expected "|"'],
])('refuses a task that cannot mark: %j', (tests, line, cause) =>
  expect(() => finish(auditTask(assignmentOf(tests)))).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  ),
);
