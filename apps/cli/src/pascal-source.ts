import { basename, dirname, join } from 'node:path';
import { type Dialect, type Language, placedMessage } from 'pc2005/base';
import type { Failure, Run } from 'pc2005/machine';
import {
  CompileError,
  type Folder,
  MAX_SOURCE_BYTES,
  type PascalProgram,
  pascalProgram,
} from 'pc2005/pascal';
import { formatDuration } from 'pc2005/session';
import { StdinPipe } from './console-pipe.ts';
import { FAILED, complain, raiseStatus } from './failure.ts';
import { hostFolder } from './host-folder.ts';
import { readInput } from './input.ts';

export const DEFAULT_MAX_MS = 60_000;
/** A process's exit status is one byte. */
const EXIT_CODE_MASK = 0xff;

export interface PascalSource {
  readonly name: string;
  readonly root: string;
  readonly folder: Folder;
}

/** A program on the host, or with `-` on stdin, whose folder is then the current one. */
export async function openSource(file: string): Promise<PascalSource> {
  const bytes = await readInput(file, MAX_SOURCE_BYTES);
  const name = file === '-' ? 'stdin.pas' : basename(file);
  const root = dirname(file);
  const host = hostFolder(root);
  return { name, root, folder: { ...host, read: (path) => (path === name ? bytes : host.read(path)) } };
}

export function reportPascalError(
  error: CompileError | Failure,
  root: string,
  language: Language = 'en',
): void {
  const details = 'details' in error ? error.details.map((line) => `\n  ${line[language]}`) : [];
  complain(placedMessage({ ...error, file: join(root, error.file) }, language) + details.join(''), FAILED);
}

export function reportOutcome(
  { machine, process: pascal }: Pick<Run, 'machine' | 'process'>,
  root: string,
  language: Language = 'en',
): void {
  for (const note of machine.notes) complain(`note: ${note[language]}`, 0);
  if (pascal.failure) reportPascalError(pascal.failure, root, language);
}

/** A program's `Halt(3)` is the command's own exit status. */
export function passOnExitCode({ process: { exitCode = 0 } }: Run): void {
  raiseStatus(exitCode & EXIT_CODE_MASK);
}

export const timeLimitWords = (maxMs: number): string =>
  `stopped at the limit of ${formatDuration(maxMs)} of virtual time; --max-time raises it`;

export const NO_INPUT_WORDS = 'stopped, waiting for input that will not come';

export function reportEarlyStop({ root, name }: PascalSource, words: string): void {
  complain(`${join(root, name)}: ${words}`, 0);
}

/** Compiles a program to run, or reports every error in it. */
export function compileOrReport(
  { name, root, folder }: PascalSource,
  language: Language,
  options: { readonly dialect?: Dialect; readonly traced?: boolean; readonly keepsFirstRules?: boolean },
): PascalProgram | undefined {
  // At a terminal somebody may be pressing keys, and must not wait for a large module.
  const compiling = process.stdin.isTTY && process.stdout.isTTY ? 'when hot' : 'in one go';
  try {
    return pascalProgram(name, folder, { ...options, compiling });
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    for (const each of [error, ...error.following]) reportPascalError(each, root, language);
    return undefined;
  }
}

/** Hands over the program with stdin as its console, unless stdin `isTaken` by something else. */
export async function withStdin<Result>(
  program: PascalProgram,
  isTaken: boolean,
  use: (program: PascalProgram, stdin?: StdinPipe) => Promise<Result>,
): Promise<Result> {
  if (isTaken) return use(program);
  const stdin = new StdinPipe();
  try {
    if (program.mentions('keypressed')) await stdin.takeWhatIsThere();
    return await use(program.withInput(stdin), stdin);
  } finally {
    stdin.release();
  }
}
