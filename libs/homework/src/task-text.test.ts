import fc from 'fast-check';
import { ScriptError } from 'pc2005/session';
import { expect, it } from 'vitest';
import { NO_TASK, parseTask, printTask, statementOf } from './task-text.ts';
import { SUM_TESTS, block } from './testing/tasks.ts';

const HEAD = block('task Sum.pas');
const testsIn = (text) =>
  parseTask(text).tests.map(({ input, expected, isHidden }) => [input, expected, isHidden]);
const SUM_PARTS = [
  ['2 3', '5', false],
  ['-4 1', '-3', true],
];

it('reads a task that has only its blocks', () => {
  expect(parseTask(HEAD + SUM_TESTS)).toMatchObject({ file: 'Sum.pas', prose: '', timeMs: 1000 });
  expect(testsIn(HEAD + SUM_TESTS)).toEqual(SUM_PARTS);
});

it.each([
  ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
  ['capitals', (text) => text.toUpperCase()],
  ['indentation', (text) => text.replace(/^/gm, '    ')],
  ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
  ['a dash for the divider', (text) => text.replaceAll('---', '—')],
  ['tildes', (text) => text.replaceAll('`', '~')],
])('reads one with %s like a clean one', (_, change) =>
  expect(testsIn(change(HEAD + SUM_TESTS))).toEqual(SUM_PARTS),
);

it('reads the settings', () =>
  expect(
    parseTask(
      block(
        'task "My sum.pas"',
        'Compare Exact\ntolerance 0,01 # near\n\ntime 2s\ndialect Turbo\ndata a.txt\ndata b c.txt',
      ),
    ),
  ).toMatchObject({
    file: 'My sum.pas',
    isExact: true,
    tolerance: 0.01,
    timeMs: 2000,
    dialect: 'turbo',
    data: ['a.txt', 'b c.txt'],
  }));

it.each([
  ['# Only prose', 1, 'it has no task block'],
  [block('task'), 1, 'needs the name'],
  [HEAD + HEAD, 3, 'only one task block'],
  [block('task a.pas', 'tolerence 1'), 2, 'did you mean "tolerance"'],
  [block('task a.pas', 'time 2'), 2, 'with its unit'],
  [block('task a.pas', 'time 2m'), 2, 'to 60s'],
  [block('task a.pas', 'tolerance -1'), 2, 'a number such as'],
  [HEAD + block('test', '1'), 3, 'no line ---'],
  [HEAD + block('test hiden', '1\n---\n1'), 3, 'did you mean "hidden"'],
  [HEAD + block('tets', '1\n---\n1'), 3, 'did you mean "test"'],
  [HEAD + block('тест скрытый', '1\n---\n1'), 3, 'unknown block'],
  [HEAD + block('test', 'hidden\n1\n---\n1'), 3, 'on the line of the marks'],
  [HEAD + block('', 'test hidden\n1\n---\n1'), 3, 'on the line of the marks'],
  [`${HEAD}\`\`test hidden\n1`, 3, 'three marks'],
  [HEAD + block('тест hidden', '1\n---\n1'), 3, 'unknown block'],
  [`${HEAD}> \`\`\`test hidden\n> 1`, 3, 'must start its line'],
  [`${HEAD}\`\`\`test\n1\n---\n1\n${SUM_TESTS}`, 3, 'not closed'],
  [`${HEAD}\`\`\`pascal\nbegin\n${SUM_TESTS}`, 3, 'not closed'],
  [`${HEAD}\`\`\`test\n1\n---\n1`, 3, 'not closed'],
])('refuses %j', (text, line, cause) =>
  expect(() => parseTask(text)).toThrow(
    expect.objectContaining({ line, message: expect.stringContaining(cause) }),
  ),
);

it("keeps the teacher's notes and answers out of the statement", () => {
  const text = `# T\n${block('teacher', 'a')}${block('hint', 'b')}${block('answer', 'c')}${block('solution', 'd')}${HEAD}${SUM_TESTS}after<!-- e\n -->`;
  expect(statementOf(parseTask(text))).toBe(`# T\n${block('hint', 'b')}after`);
});

const awkward = fc
  .array(fc.constantFrom('---', '\\---', ' --- ', '```', '````test', '~~~', '', ' ', '1 2', '—', '[ru] x'), {
    maxLength: 5,
  })
  .map((lines) => lines.join('\n'));

it('reads back any tests that it has printed', () => {
  const test = fc.record({
    kind: fc.constantFrom('output', 'picture'),
    isHidden: fc.boolean(),
    input: awkward,
    expected: awkward,
  });
  fc.assert(
    fc.property(
      fc.array(test, { maxLength: 4 }),
      fc.constantFrom('', '# T', 'a\n```pascal\nopen'),
      (tests, prose) => {
        expect(parseTask(printTask({ ...NO_TASK, file: 'a.pas', prose, tests })).tests).toMatchObject(tests);
      },
    ),
  );
});

it('gives a task or a placed error for any lines', () => {
  const line = fc.oneof(
    awkward,
    fc.constantFrom('```task a.pas', '```test', '```test script', 'time 1s'),
    fc.string(),
  );
  fc.assert(
    fc.property(fc.array(line), (lines) => {
      try {
        expect(parseTask(lines.join('\n')).file).not.toBe('');
      } catch (error) {
        expect(error).toBeInstanceOf(ScriptError);
      }
    }),
  );
});
