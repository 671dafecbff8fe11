// Runs a console program to its end, and compares what it prints with the file beside it.
import { existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { type Dialect, decodeText } from 'pc2005/base';
import { Run } from 'pc2005/machine';
import { CompileError, type PascalProgram, pascalProgram } from 'pc2005/pascal';
import { folderAt } from './programs.ts';
import { type Cause, placeIn, withoutHint } from './ranking.ts';

/** As long as `pc2005 run` gives a program. */
const VIRTUAL_SECONDS = 60;
const SHOWN_BEFORE_DIFFERENCE = 20;
const SHOWN_CHARACTERS = 60;

export interface Rules {
  /** Guessed if absent. */
  readonly dialect?: Dialect;
  readonly compilesOnly?: boolean;
  /** Real time, for compiling and running together. */
  readonly limitMs: number;
}

function textBeside(path: string, extension: string): string | undefined {
  const other = path.replace(/\.\w+$/, extension);
  return existsSync(other) ? decodeText(readFileSync(other)) : undefined;
}

function firstDifference(printed: string, expected: string): string | undefined {
  const ours = printed.split(/\r?\n/);
  const theirs = expected.split(/\r?\n/);
  for (let line = 0; line < Math.max(ours.length, theirs.length); line++) {
    if (ours[line] === theirs[line]) continue;
    let column = 0;
    while (ours[line]?.[column] !== undefined && ours[line][column] === theirs[line]?.[column]) column++;
    const start = Math.max(column - SHOWN_BEFORE_DIFFERENCE, 0);
    const shown = (text?: string): string =>
      text === undefined ? 'no line' : JSON.stringify(text.slice(start, start + SHOWN_CHARACTERS));
    return `output line ${line + 1}: ${shown(ours[line])} instead of ${shown(theirs[line])}`;
  }
  return undefined;
}

function causeInRun(program: PascalProgram, file: string, expected?: string): Cause | undefined {
  const run = new Run(program, 0, { dialect: program.dialect }, { isHeld: true });
  let printed = '';
  run.machine.console.onWrite = (text) => void (printed += text);
  run.runUntil(VIRTUAL_SECONDS * 1000);
  const { failure } = run.process;
  if (failure) return { reason: `at run time: ${failure.phrase.en}`, place: placeIn(file, failure) };
  if (run.stop !== 'ended')
    return { reason: `did not end in ${VIRTUAL_SECONDS} virtual seconds`, place: file };
  const difference = expected === undefined ? undefined : firstDifference(printed, expected);
  if (!difference) return undefined;
  return { reason: `prints something else as ${program.dialect}`, place: `${file}, ${difference}` };
}

function causeIn(root: string, file: string, { dialect, compilesOnly }: Rules): Cause | undefined {
  const path = join(root, file);
  const piped = { text: textBeside(path, '.in') ?? '', closed: true };
  const program = pascalProgram(basename(path), folderAt(dirname(path)), { piped, dialect });
  return compilesOnly ? undefined : causeInRun(program, file, textBeside(path, '.out'));
}

/** Why a program, given by its path from the root, does not pass. Gives nothing if it does. */
export function trial(root: string, file: string, rules: Rules): Cause | undefined {
  try {
    // Unlike a limit of virtual time, this also stops a loop in the compiler or inside one library call.
    const work = (): Cause | undefined => causeIn(root, file, rules);
    return runInNewContext('work()', { work }, { timeout: rules.limitMs });
  } catch (error) {
    if (error instanceof CompileError)
      return { reason: withoutHint(error.message), place: placeIn(file, error) };
    const { code, message, stack } = error as NodeJS.ErrnoException;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT')
      return { reason: `took over ${rules.limitMs} ms of real time`, place: file };
    const thrower = /^\s+(at .*)/m.exec(stack ?? '')?.[1] ?? '';
    return { reason: `CRASH ${message} ${thrower}`, place: file };
  }
}
