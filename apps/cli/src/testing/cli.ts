import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('dist/node/cli.js');

/** A temporary folder with these files in it. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export function cli(command, input = '', cwd = '.') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...command.split(' ')], {
    input,
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}
