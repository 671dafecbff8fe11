// An editor checks a program and then runs it, so the last result is kept for as long as its files stay the same.
import { equalBytes } from 'pc2005/base';
import { type Compiled, compile } from './compile.ts';

interface Kept {
  readonly options: string;
  /** Each file that the compiler asked for, those that were not there too. */
  readonly files: ReadonlyMap<string, Uint8Array | undefined>;
  readonly compiled: Compiled;
}

let kept: Kept | undefined;

function sameBytes(a?: Uint8Array, b?: Uint8Array): boolean {
  return a && b ? equalBytes(a, b) : a === b;
}

/** As `compile`. It reads the same files from `folder` whether or not it compiles them again. */
export const compileOrReuse: typeof compile = (
  file,
  folder,
  traced = false,
  dialect,
  keepsFirstRules = false,
) => {
  const options = JSON.stringify([file, traced, dialect, keepsFirstRules]);
  // The files come in the order of asking, so no file is read that a new compilation would not read.
  if (
    kept?.options === options &&
    [...kept.files].every(([path, bytes]) => sameBytes(bytes, folder.read(path)))
  )
    return kept.compiled;
  const files = new Map<string, Uint8Array | undefined>();
  function read(path: string): Uint8Array | undefined {
    if (!files.has(path)) files.set(path, folder.read(path));
    return files.get(path);
  }
  const compiled = compile(file, { ...folder, read }, traced, dialect, keepsFirstRules);
  // An error may come of a download that failed, and not of the files.
  kept = compiled.image ? { options, files, compiled } : undefined;
  return compiled;
};
