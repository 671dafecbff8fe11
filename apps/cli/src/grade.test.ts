import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli, folderWith } from './testing/cli.ts';

const TASK =
  '```task Sum.pas\ntime 50ms\n```\n\n```test\n2 3\n---\n5\n```\n\n```test hidden\n-4 1\n---\n-3\n```\n';
const program = (statement) => `var a, b: integer; begin ReadLn(a, b); ${statement} end.`;
const CLASS = {
  'Sum.md': TASK,
  'Sum.pas': 'begin end.',
  '9a/Cheat.pas': program('Write(5)'),
  '9a/Crash.pas': program('Write(a div (b - 1))'),
  '9a/Good.pas': program('Write(a + b)'),
  '9a/Loop.pas': program('repeat until False'),
  '9a/Typo.pas': program('Wrte(a)'),
  '9a/photo.jpg': '\0',
};

it('marks a class, as JSON and as CSV, and exits with 0', () => {
  const folder = folderWith(CLASS);
  const { status, stdout, stderr } = cli('grade Sum.md . --json --csv marks.csv --lang ru', '', folder);
  const lines = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^9a\/photo.jpg: пропущен[^\n]*\n$/)]);
  expect(lines.map(({ file, passed, total, verdicts }) => [file, passed, total, verdicts.join()])).toEqual([
    ['9a/Cheat.pas', 1, 2, 'ok,wrong'],
    ['9a/Crash.pas', 0, 2, 'wrong,error'],
    ['9a/Good.pas', 2, 2, 'ok,ok'],
    ['9a/Loop.pas', 0, 2, 'time,time'],
    ['9a/Typo.pas', 0, 2, 'compile,compile'],
  ]);
  expect(readFileSync(join(folder, 'marks.csv'), 'utf8')).toContain('\r\nGood;2;2;верно;верно;');
});

it('marks the others when a file is missing, and refuses a faulty task', () => {
  const folder = folderWith({ ...CLASS, 'Bad.md': TASK.replace('hidden', 'hiden') });
  expect(cli('grade Sum.md Nobody.pas 9a/Cheat.pas -', program('Write(a + b)'), folder)).toEqual({
    status: 2,
    stdout: 'Cheat  1/2  +W  test 2: expected "-3", but it wrote "5"\nstdin  2/2  ++\n',
    stderr: 'Nobody.pas: no such file or folder\n',
  });
  expect(cli('grade Bad.md 9a', '', folder)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(/^Bad.md:11: .*"hidden"/),
  });
});
