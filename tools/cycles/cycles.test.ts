import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { folderCycles } from './folder-cycles.ts';

const cyclesAmong = (imports) =>
  folderCycles(new Map(Object.entries(imports))).map((cycle) => cycle.map(({ importer }) => importer).sort());

it('allows a cycle among the files of one folder', () => {
  expect(cyclesAmong({ 'a/x.ts': ['a/y.ts'], 'a/y.ts': ['a/x.ts', 'b/z.ts'] })).toEqual([]);
});

it('finds folders that import each other, though no file leads back to itself', () => {
  const imports = { 'main.ts': ['a/x.ts', 'a/b/y.ts'], 'a/x.ts': ['a/b/z.ts'], 'a/b/y.ts': ['a/w.ts'] };
  expect(cyclesAmong(imports)).toEqual([['a/b/y.ts', 'a/x.ts']]);
});

it('lets an entry stand above the subfolders that use its neighbours', () => {
  expect(cyclesAmong({ 'a/main.ts': ['a/b/y.ts'], 'a/b/y.ts': ['a/w.ts'] })).toEqual([]);
});

it("fails on a cycle of type-only and dynamic imports, through a library's name", () => {
  const workspace = realpathSync(mkdtempSync(join(tmpdir(), 'pc2005-')));
  onTestFinished(() => rmSync(workspace, { recursive: true }));
  const files = {
    'tsconfig.base.json': JSON.stringify({
      compilerOptions: { paths: { 'pc2005/a': ['./libs/a/src/index.ts'] } },
    }),
    'apps/main.ts': '',
    'libs/a/src/index.ts': "import type { X } from './one/x.ts'; export type A = X;",
    'libs/a/src/one/x.ts': "export type X = 1; await import('../two/y.ts');",
    'libs/a/src/two/y.ts': "import type { A } from 'pc2005/a'; export type Y = A;",
  };
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true });
    writeFileSync(join(workspace, name), text);
  }
  const command = [resolve('node_modules/tsx/dist/cli.mjs'), resolve('tools/cycles/check.ts')];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd: workspace, encoding: 'utf8' });
  expect(stderr).toContain('libs/a/src/two/y.ts → libs/a/src/index.ts');
  expect(status).toBe(1);
});
