import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { PhrasedError, decodeText } from 'pc2005/base';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { readHandIn } from './hand-in.ts';
import { handOut, readHandout, workingFiles } from './handout.ts';
import { linkOf, linksIn, textInLink } from './links.ts';
import { SUM, SUM_TESTS, assignmentOf, block, outcomeOf, workOf } from './testing/tasks.ts';

const handedOut = (...parts) => finish(handOut(assignmentOf(...parts)));

it('holds the statement, the starting code with its files and the open tests, and nothing secret', () => {
  const text = handedOut(
    block('test', '2 3\n---\n5') +
      block('test hidden', 'SECRET\n---\nSECRET') +
      block('test hidden picture', '---\nSECRET.png'),
    'solution SECRET.pas\ngenerator SECRET-generator.pas\ndata SECRET.pas\ntolerance 0.5\ndialect turbo',
    {
      'Sum.pas':
        "uses Given; var f: Text; begin Write('words.txt', 'Sum.md'); Assign(f, 'answers.txt'); Rewrite(f) end.",
      'Given.pas': 'unit Given; interface implementation end.',
      'words.txt': 'open',
      'figure.svg': '<svg/>',
      'SECRET.pas': "{ SECRET } begin Write('answers.txt') end.",
      'answers.txt': 'SECRET',
      'SECRET-generator.pas': 'SECRET',
    },
    `# Sum\n\n![a](figure.svg)\n${block('teacher', 'SECRET')}${block('answer', 'SECRET')}`,
  );
  const { assignment, hiddenTests } = readHandout(text);
  const { own, given } = finish(workingFiles(assignment));
  expect(text).not.toContain('SECRET');
  expect([...text.matchAll(/^file "(.*?)"/gm)].map(([, path]) => path)).toEqual([
    'task.md',
    'Sum.pas',
    'Given.pas',
    'words.txt',
    'figure.svg',
  ]);
  expect([own, given].map((files) => files.map(({ path }) => path))).toEqual([
    ['Sum.pas', 'Given.pas'],
    ['words.txt'],
  ]);
  expect([assignment.title.en, hiddenTests]).toEqual(['Sum', 2]);
  expect(assignment.task).toMatchObject({
    tolerance: 0.5,
    dialect: 'turbo',
    tests: [{ input: '2 3', expected: '5' }],
  });
  expect(outcomeOf(assignment, SUM).result).toBe('ok');
});

it.each([
  ['solution sum.pas', {}],
  ['solution Model.pas', { 'Sum.pas': SUM, 'Model.pas': `${SUM}\n` }],
])('refuses a starting code that is the solution: %s', (settings, files) =>
  expect(() => handedOut(SUM_TESTS, settings, files)).toThrow("the starting code is the teacher's solution"),
);

it('hands out a project whose main file alone is as in the solution', () => {
  const unit = (value) => `unit U; interface const N = ${value}; implementation end.`;
  const main = 'uses U; begin Write(N) end.';
  const files = { 'Sum.pas': main, 'U.pas': unit(0), 'own/Sum.pas': main, 'own/U.pas': unit(777) };
  expect(handedOut(SUM_TESTS, 'solution own/Sum.pas', files)).toContain('N = 0;');
});

it('takes a copy under another title for another task', () =>
  expect(assignmentOf(SUM_TESTS, 'id a', {}, '# Product\n').id).not.toBe(assignmentOf(SUM_TESTS, 'id a').id));

it("keeps a task's id when its tests change, and gives another task another", () => {
  const idOf = (...parts) => readHandout(handedOut(...parts)).assignment.id;
  expect(idOf(block('test', '---'))).toBe(assignmentOf().id);
  expect(idOf(SUM_TESTS, '', {}, '# Sum\n\nOther words.\n')).not.toBe(assignmentOf().id);
});

it('gives a pupil the open fields to run on', () => {
  const field = '+---+\n| R |\n+---+';
  const text = handedOut(block('test field', field) + block('test hidden field', 'SECRET'), '', {
    'Sum.pas': "uses Robot; begin Task('Hall') end.",
  });
  const [{ path, bytes }] = finish(workingFiles(readHandout(text).assignment)).given;
  expect([path, decodeText(bytes)]).toEqual(['Hall.field', `«Sum»\nen: "Sum"\n\n${field}\n`]);
});

it('reads a work whose line ends and spaces were changed on the way', () => {
  const { name, files } = readHandIn(`\n${workOf(' Пётр\u202e\n Иванов ').replaceAll('\n', ' \n')}\n`);
  expect([name, decodeText(files[0].bytes).trim()]).toEqual(['Пётр Иванов', SUM]);
});

it('refuses a work that is cut or altered anywhere', () => {
  const text = workOf('A').trimEnd();
  fc.assert(
    fc.property(fc.nat(text.length - 1), (at) => {
      expect(() => readHandIn(text.slice(0, at))).toThrow(PhrasedError);
      expect(() => readHandIn(`${text.slice(0, at)}7${text.slice(at)}`)).toThrow(PhrasedError);
    }),
  );
});

it('says which is which, and what is newer', () => {
  expect(() => readHandIn(handedOut())).toThrow('this is the task itself');
  expect(() => readHandout(workOf('A'))).toThrow('this is a handed-in work');
  expect(() => readHandIn(workOf('A').replace('"work":1', '"work":2'))).toThrow('a newer PC 2005');
});

it('finds the links in a chat, wrapped or cut', () => {
  const [first, second, third] = ['A', 'B', 'C'].map((name) => linkOf(workOf(name)));
  const wrapped = second.replace(/.{60}/g, '$&\n> ');
  const links = linksIn(
    `[9:01] here: https://a.test/?program=homework#${first}.\n> https://a.test/#${wrapped} sorry\n${third.slice(0, 50)} bye`,
  );
  expect(links).toEqual([first, second, third.slice(0, 50)]);
  expect(readHandIn(textInLink(links[1])).name).toBe('B');
});

it('reads a handout and a work of version 1', () => {
  const sample = (name) => readFileSync(`libs/homework/src/testing/${name}-v1.txt`, 'utf8');
  const { assignment, hiddenTests } = readHandout(sample('task'));
  const { taskId, name, files } = readHandIn(sample('work'));
  expect([assignment.title.ru, hiddenTests, name, taskId]).toEqual([
    'Сумма',
    1,
    'Ученик Первый',
    assignment.id,
  ]);
  expect(outcomeOf(assignment, decodeText(files[0].bytes)).result).toBe('ok');
});
