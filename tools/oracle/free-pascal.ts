import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Compiles a program with Free Pascal, and hands a function that runs it to `use`. */
export function withFreePascal<Result>(
  source: string,
  use: (run: (input?: string) => string) => Result,
  flags: string[] = [],
): Result {
  const cwd = mkdtempSync(join(tmpdir(), 'pc2005-oracle-'));
  try {
    writeFileSync(join(cwd, 'main.pas'), source);
    execFileSync('fpc', ['-Mdelphi', '-Sg', '-Sc', '-v0', '-ve', ...flags, 'main.pas'], {
      cwd,
      encoding: 'utf8',
    });
    return use((input = '') =>
      execFileSync(join(cwd, 'main'), { cwd, input, encoding: 'utf8', timeout: 20_000 }),
    );
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
