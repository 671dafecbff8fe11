import { unzipSync } from 'fflate';
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { cli, folderWith } from './testing/cli.ts';

const FILES = {
  'a.pas': `uses Missing, Tools;\nbegin\n${'  for i := 1 to 2 do readln(x);\n'.repeat(34)}end. `,
  'tools.pas': 'unit Tools;\nprocedure Help; begin\n  a; // @end\nend; end.',
};

it('saves the pages of every routine in a folder or a zip, and tells of a stray mark', () => {
  const folder = folderWith(FILES);
  const { status, stdout, stderr } = cli(
    'flowchart a.pas --all --pages out --figure 4 --hexagon',
    '',
    folder,
  );
  const names = readdirSync(join(folder, 'out')).sort();
  expect(status).toBe(0);
  expect(stderr).toBe('tools.pas:3:6: @end не закрывает никакого @fold между теми же begin и end\n');
  expect(names).toEqual(['004-main-1.svg', '004-main-2.svg', '004-main-3.svg', '005-Help.svg']);
  expect(stdout).toBe(names.map((name) => `${join('out', name)}\n`).join(''));
  expect(readFileSync(join(folder, 'out', names[0]), 'utf8')).toMatch(/i := 1, 2[^]*Ввод x[^]*Рисунок 4/);

  const english = cli('flowchart a.pas --routine help --pages a.zip --format png --lang en', '', folder);
  expect(english.stderr).toBe('tools.pas:3:6: @end closes no @fold between the same begin and end\n');
  expect(Object.keys(unzipSync(readFileSync(join(folder, 'a.zip'))))).toEqual(['001-Help.png']);
});

it('saves a long routine as one PNG and for draw.io', () => {
  const folder = folderWith(FILES);
  expect(cli('flowchart a.pas --png a.png --drawio a.drawio', '', folder)).toEqual({
    status: 0,
    stdout: '',
    stderr: '',
  });
  expect(readFileSync(join(folder, 'a.png')).readUInt32BE(20)).toBeGreaterThan(12_000);
  expect(readFileSync(join(folder, 'a.drawio'), 'utf8').match(/edge="1"/g)).toHaveLength(103);
});

it.each([
  ['--all', 'begin end.', 2, '--all needs --pages or --drawio'],
  ['--figure 2', 'begin end.', 2, '--figure needs --pages'],
  ['--no-numbers', 'begin if end.', 1, 'stdin.pas:1:10: '],
])('refuses %s on "%s"', (flags, source, status, message) => {
  expect(cli(`flowchart - ${flags}`, source)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});
