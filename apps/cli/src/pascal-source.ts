import { basename, dirname, join } from 'node:path';
import { type Failure, type Language, type Run, placedMessage } from 'pc2005/machine';
import { type CompileError, type Folder, MAX_SOURCE_BYTES } from 'pc2005/pascal';
import { FAILED, complain } from './failure.ts';
import { hostFolder } from './host-folder.ts';
import { readInput } from './input.ts';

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
  { machine, process: pascal }: Run,
  root: string,
  language: Language = 'en',
): void {
  for (const note of machine.notes) complain(`note: ${note[language]}`, 0);
  if (pascal.failure) reportPascalError(pascal.failure, root, language);
}
