import { expect, it } from 'vitest';
import { cli, folderWith } from './testing/cli.ts';

const SUM = 'var n, s: integer;\nbegin\n  Readln(n);\n  s := 6 div n;\n  if s > 1 then Write(s)\nend.';
const recordsIn = (stdout) =>
  stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

it('traces a program on stdin, as JSON and as a table', () => {
  const folder = folderWith({ 'a.pas': SUM });
  const { status, stdout, stderr } = cli('trace a.pas --json', '2\n', folder);
  expect([status, stderr]).toEqual([0, '']);
  expect(recordsIn(stdout).map(({ step, line, changes }) => [step, line, changes])).toEqual([
    [1, 3, { n: 2 }],
    [2, 4, { s: 3 }],
    [3, 5, {}],
    [4, 5, {}],
    [5, 6, {}],
  ]);
  expect(cli('trace a.pas --columns s*n --lang ru', '2\n', folder).stdout.split('\n')).toEqual([
    'Шаг | Стр. | Оператор     | s*n | Условие | Вывод',
    '--- | ---- | ------------ | --- | ------- | -----',
    '2   | 4    | s := 6 div n | 6   |         |',
    '3   | 5    | if s > 1     |     | да      |',
    '4   | 5    | Write(s)     |     |         | 3',
    '',
  ]);
});

it('traces up to an error and places it, with the statuses of run', () => {
  const folder = folderWith({ 'a.pas': SUM, 'bad.pas': 'begin x := 1 end.' });
  const { status, stdout, stderr } = cli('trace a.pas --json', '0\n', folder);
  expect([status, recordsIn(stdout).length]).toEqual([1, 2]);
  expect(stderr).toMatch(/^a.pas:4:3: division by zero/);
  expect(cli('trace bad.pas', '', folder)).toMatchObject({ status: 1, stdout: '' });
  expect(cli('trace none.pas', '', folder)).toMatchObject({ status: 2, stdout: '' });
});

it.each([
  ['--max-steps 5', 'begin while true do end.', 5, '5 statements; --max-steps'],
  ['--max-time 1s', 'uses Crt; begin while true do Delay(600) end.', 4, '--max-time'],
  ['--seed 1', 'begin Readln end.', 1, 'waiting for input'],
])('says why it stopped, with %s', (flags, source, count, cause) => {
  const { status, stdout, stderr } = cli(`trace - --json ${flags}`, source);
  expect([status, recordsIn(stdout).length, stderr]).toEqual([0, count, expect.stringContaining(cause)]);
});
