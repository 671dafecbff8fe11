import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { folderWith } from './testing/cli.ts';

const examples = [...readFileSync('docs/command-line.md', 'utf8').matchAll(/```js\n(.*?)```/gs)].map(
  ([, code]) => code,
);

it.each(examples)('documented example %# prints what its comments say', (code) => {
  const cwd = folderWith();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/pc2005'), 'junction');
  const printed = execFileSync(process.execPath, ['--input-type=module'], {
    cwd,
    input: code,
    env: { ...process.env, FORCE_COLOR: '0' },
    encoding: 'utf8',
  });
  expect(printed.trim().split('\n')).toEqual(code.match(/(?<=\/\/ → ).*/g));
});
