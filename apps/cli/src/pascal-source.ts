import { basename, dirname, join } from 'node:path';
import { type Language, placedMessage } from 'pc2005/base';
import type { Failure, Run } from 'pc2005/machine';
import { CompileError, type Folder, MAX_SOURCE_BYTES, compile } from 'pc2005/pascal';
import { StdinPipe } from './console-pipe.ts';
import { FAILED, complain, reportFailure } from './failure.ts';
import { hostFolder } from './host-folder.ts';
import { readInput } from './input.ts';

export const DEFAULT_MAX_MS = 60_000;

export interface PascalSource {
  readonly name: string;
  readonly root: string;
  readonly folder: Folder;
}

/** A program on the host, or with `-` on stdin, whose folder is then the current one. */
export async function openSource(file: string): Promise<PascalSource> {
  const bytes = await readInput(file, MAX_SOURCE_BYTES);
  const [name, root] = [file === '-' ? 'stdin.pas' : basename(file), dirname(file)];
  const host = hostFolder(root);
  return { name, root, folder: { read: (path) => (path === name ? bytes : host.read(path)) } };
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

/** Hands over a program that compiles, with stdin as its console unless that is the program or `keys` replaces it. */
export async function withProgram(
  file: string,
  { lang, keys }: { readonly lang: Language; readonly keys?: string },
  use: (source: PascalSource, stdin?: StdinPipe) => Promise<void>,
): Promise<void> {
  const source = await openSource(file);
  const { errors } = compile(source.name, source.folder);
  for (const error of errors) reportPascalError(error, source.root, lang);
  if (errors.length > 0) return;
  const stdin = keys || file === '-' ? undefined : new StdinPipe();
  try {
    await use(source, stdin);
  } catch (error) {
    if (error instanceof CompileError) reportPascalError(error, source.root, lang);
    else reportFailure(error, keys);
  } finally {
    stdin?.release();
  }
}
