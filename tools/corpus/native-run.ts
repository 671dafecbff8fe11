// Asks whether Free Pascal's own build of a program meets a run-time error too. This runs a stranger's code.
import { type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { chownSync, cpSync, lstatSync, readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join, parse } from 'node:path';
import { inScratchFolder } from '../oracle/scratch.ts';

export interface NativeRun {
  readonly hasFailed: boolean;
  readonly remark: string;
}

const NOBODY = 65534;
const BUILD_SECONDS = 30;
const RUN_SECONDS = 3;
const MEGABYTE = 2 ** 20;
const MAX_FILE_BYTES = 32 * MEGABYTE;
const MAX_MEMORY_BYTES = 512 * MEGABYTE;
const MAX_OUTPUT_BYTES = 8 * MEGABYTE;
/** More lines than a visit types, so that the end of the input causes no error. */
const TYPED = '3\n'.repeat(10_000);
const EXECUTABLE = 'native-build';
const SOURCE_EXTENSIONS = ['.pas', '.pp', '.p', '.inc'];
const RUN_TIME_ERROR = /Runtime error (\d+) at \$|An unhandled exception occurred at \$/;

const HAZARDS: readonly (readonly [string, RegExp])[] = [
  ['another program', /\b(exec|executeprocess|process|shell)\b/i],
  ['sockets', /socket|winsock/i],
  ['the system', /\b(\w*unix|linux|libc|syscall|dynlibs|external|asm)\b|\{\$l(ink\w*)?\s/i],
  ['an absolute path', /'([a-z]:[\\/\w]|[\\/]+[\w.])|'([a-z]:|[\\/])'\s*\+/i],
  // Not the dots of a range such as 'a'..'z'.
  ['a parent folder', /\.\.[\\/]|(?<!'[^+,])'\.\.'/],
];

export const hazardIn = (source: string): string | undefined =>
  HAZARDS.find(([, pattern]) => pattern.test(source))?.[0];

const pathsUnder = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));

/** A program's text, with that of each source file that it or one of those names. */
export function reachedText(file: string): string {
  const others = pathsUnder(dirname(file)).filter((path) => lstatSync(path).isFile());
  const reached = new Set([file]);
  const texts: string[] = [];
  for (const path of reached) {
    const text = readFileSync(path, 'latin1');
    texts.push(text);
    const clauses = (text.match(/\buses\b[^;]*|(\{|\(\*)\$i(nclude)?\s.*/gi) ?? []).join().toLowerCase();
    const words = new Set(clauses.match(/\w+/g));
    for (const other of others) {
      const { name, base, ext } = parse(other.toLowerCase());
      if ((SOURCE_EXTENSIONS.includes(ext) && words.has(name)) || clauses.includes(base)) reached.add(other);
    }
  }
  return texts.join('\n');
}

function runConfined(folder: string, seconds: number, command: string[]): SpawnSyncReturns<string> {
  const user = [`--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups', '--no-new-privs'];
  const limits = ['prlimit', `--fsize=${MAX_FILE_BYTES}`, `--as=${MAX_MEMORY_BYTES}`, '--core=0'];
  const result = spawnSync('setpriv', [...user, ...limits, ...command], {
    cwd: folder,
    env: { PATH: process.env.PATH, TERM: 'xterm' },
    input: TYPED,
    encoding: 'latin1',
    timeout: seconds * 1000,
    killSignal: 'SIGKILL',
    maxBuffer: MAX_OUTPUT_BYTES,
  });
  if (!result.pid) throw result.error;
  return result;
}

export function requireRoot(): void {
  if (process.getuid?.() !== 0) throw new Error('--native needs root, to run programs as the user nobody');
}

export function runNatively(file: string): NativeRun {
  const hazard = hazardIn(reachedText(file));
  if (hazard) return { hasFailed: false, remark: `not run, as it names ${hazard}` };
  return inScratchFolder((folder) => {
    cpSync(dirname(file), folder, { recursive: true, filter: (path) => !lstatSync(path).isSymbolicLink() });
    for (const path of [folder, ...pathsUnder(folder)]) chownSync(path, NOBODY, NOBODY);
    const compiler = ['fpc', '-Mtp', '-Sg', '-B', '-v0', `-o${EXECUTABLE}`, `./${basename(file)}`];
    if (runConfined(folder, BUILD_SECONDS, compiler).status !== 0)
      return { hasFailed: false, remark: 'not built' };
    const { stdout, stderr, signal } = runConfined(folder, RUN_SECONDS, [`./${EXECUTABLE}`]);
    const error = RUN_TIME_ERROR.exec(stdout + stderr);
    if (error) return { hasFailed: true, remark: error[1] ? `error ${error[1]}` : 'an exception' };
    if (signal === 'SIGSEGV') return { hasFailed: true, remark: 'a segmentation fault' };
    return { hasFailed: false, remark: signal ? 'stopped at a limit' : 'no error' };
  });
}
