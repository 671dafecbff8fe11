import {
  type DiskFile,
  type Phrase,
  PhrasedError,
  excerpt,
  joinPath,
  phrase,
  withSuggestion,
} from 'pc2005/machine';
import type { LiveSession } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import type { Words } from '../../kit/language.ts';

/** What a command can do in its console. */
export interface Shell {
  readonly pc: Pc;
  folder: string;
  print(words: Words): void;
  clear(): void;
  close(): void;
  /** Gives the terminal to a text-mode program until it ends. */
  attach(session: LiveSession): Promise<void>;
}

export interface Command {
  readonly name: string;
  readonly usage?: Phrase;
  readonly summary: Phrase;
  /** Switches that Tab offers. */
  readonly switches?: readonly string[];
  run(shell: Shell, argument: string): unknown;
}

export function resolve(shell: Shell, argument: string): string {
  return joinPath(shell.folder, argument.replaceAll('"', ''));
}

function notFound(shell: Shell, argument: string): PhrasedError {
  const cause = phrase(`Не удаётся найти «${excerpt(argument)}»`, `Cannot find "${excerpt(argument)}"`);
  return new PhrasedError(
    withSuggestion(
      cause,
      argument,
      shell.pc.drive.children(shell.folder).map(({ name }) => name),
    ),
  );
}

export function fileArgument(shell: Shell, argument: string): DiskFile {
  if (!argument) throw new PhrasedError(phrase('Укажите имя файла', 'A file name is needed'));
  const file = shell.pc.drive.read(resolve(shell, argument));
  if (!file) throw notFound(shell, argument);
  return file;
}

export function folderArgument(shell: Shell, argument: string): string {
  const folder = shell.pc.drive.at(resolve(shell, argument));
  if (!folder || folder.bytes) throw notFound(shell, argument);
  return folder.path;
}
