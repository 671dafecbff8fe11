import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const MOST_OUTPUT_BYTES = 2 ** 26;
const TIMEOUT_MS = 60_000;
/** What a compiled program prints must not depend on who asks. */
const SETTINGS = { LC_ALL: 'C.UTF-8', TZ: 'UTC', MONO_IOMAP: 'all' };

export function inScratchFolder<Result>(use: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), 'pc2005-oracle-'));
  try {
    return use(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Throws if the command is missing, hangs or is killed; its exit status is the caller's to judge. */
export function runIn(
  folder: string,
  [command, ...args]: string[],
  input?: Uint8Array,
): SpawnSyncReturns<Buffer> {
  const env = { ...process.env, ...SETTINGS };
  const result = spawnSync(command, args, {
    cwd: folder,
    env,
    input,
    timeout: TIMEOUT_MS,
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  if (result.status === null) throw result.error ?? new Error(`${command} was ended by ${result.signal}`);
  return result;
}
