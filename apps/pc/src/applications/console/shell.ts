import {
  type Phrase,
  PhrasedError,
  baseName,
  excerpt,
  folderOf,
  joinPath,
  phrase,
  problem,
  withSuggestion,
} from 'pc2005/base';
import { type Item, type RunStart, hasWildcards, matchesWildcards, sorted } from 'pc2005/drive';
import type { DiskFile } from 'pc2005/machine';
import type { Pc } from '../../pc.ts';
import type { Words } from '../../kit/language.ts';
import type { Arguments } from './arguments.ts';

/** What a command can do in its console. */
export interface Shell {
  readonly pc: Pc;
  readonly columns: number;
  folder: string;
  /** A phrase wraps between its words; a string is printed as it is. */
  print(words: Words): void;
  /** Reads a line after a question. */
  ask(question: Words): Promise<string>;
  clear(): void;
  close(): void;
  /** Gives the terminal to a text-mode program until it ends. */
  attach(start: RunStart): Promise<void>;
}

export interface Command {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly usage?: Words;
  readonly summary: Phrase;
  readonly switches?: readonly string[];
  /** Tab offers no files. */
  readonly takesFolders?: boolean;
  run(shell: Shell, typed: Arguments): unknown;
}

export const FILE = phrase('ФАЙЛ', 'FILE');

export function resolve(shell: Shell, name: string): string {
  return joinPath(shell.folder, name);
}

export function required(name: string | undefined): string {
  if (!name) throw problem('Укажите имя', 'A name is needed');
  return name;
}

export function notFound(shell: Shell, name: string): PhrasedError {
  const cause = phrase(`Не удаётся найти «${excerpt(name)}»`, `Cannot find "${excerpt(name)}"`);
  const neighbours = shell.pc.drive.children(folderOf(resolve(shell, name))).map((item) => item.name);
  return new PhrasedError(hasWildcards(name) ? cause : withSuggestion(cause, baseName(name), neighbours));
}

/** All that a name or a pattern stands for; at least one. */
export function itemsNamed(shell: Shell, name: string | undefined): Item[] {
  const { drive } = shell.pc;
  const path = resolve(shell, required(name));
  const items = hasWildcards(path)
    ? sorted(drive.children(folderOf(path)).filter((item) => matchesWildcards(item.name, baseName(path))))
    : [drive.at(path) ?? []].flat();
  if (items.length === 0) throw notFound(shell, name!);
  return items;
}

/** A pattern passes over folders; a folder's own name is an error. */
export function filesNamed(shell: Shell, name: string | undefined): DiskFile[] {
  const files = itemsNamed(shell, name).flatMap(({ path, bytes }) => (bytes ? { path, bytes } : []));
  if (files.length > 0) return files;
  if (hasWildcards(name!)) throw notFound(shell, name!);
  const shown = excerpt(name!);
  throw problem(`«${shown}» — папка, а не файл`, `"${shown}" is a folder, not a file`);
}

export function folderNamed(shell: Shell, name: string): string {
  const folder = itemsNamed(shell, name).find(({ bytes }) => !bytes);
  if (folder) return folder.path;
  const shown = excerpt(name);
  throw problem(`«${shown}» — файл, а не папка`, `"${shown}" is a file, not a folder`);
}

/** Each word is a name, unless all of them together name something. */
export function namesIn(shell: Shell, { words, rest }: Arguments): readonly string[] {
  return shell.pc.drive.at(resolve(shell, required(rest))) ? [rest] : words;
}
