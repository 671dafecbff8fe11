// What a pupil gives back: a name and the sources. It holds no marks, so there are none to forge.
import { baseName, problem } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import { asCleanText, seal, unseal } from './envelope.ts';

export const HAND_IN_EXTENSION = '.work';
export const LONGEST_NAME = 100;

export interface HandIn {
  readonly name: string;
  /** A random word that a browser keeps, which tells a second attempt from a namesake. */
  readonly author: string;
  readonly attempt: number;
  /** By the pupil's own clock, as `2005-09-01 09:00`. */
  readonly time: string;
  readonly taskId: string;
  readonly taskTitle: string;
  readonly main: string;
  readonly files: readonly DiskFile[];
}

/** One line, without what could disguise it in a table or a terminal. */
export function plainName(text: unknown): string {
  return String(text ?? '')
    .normalize()
    .replace(/[\p{Cc}\p{Cf}\s]+/gu, ' ')
    .trim()
    .slice(0, LONGEST_NAME);
}

export function packHandIn({ name: typed, files, ...heading }: HandIn): string {
  const name = plainName(typed);
  if (!name) throw problem('напишите фамилию и имя', 'write your name');
  return seal('work', { name, ...heading }, files.map(asCleanText));
}

export function readHandIn(text: string): HandIn {
  const { heading, files } = unseal('work', text);
  return {
    name: plainName(heading.name),
    author: plainName(heading.author),
    attempt: Number.isSafeInteger(heading.attempt) ? (heading.attempt as number) : 1,
    time: plainName(heading.time),
    taskId: plainName(heading.taskId),
    taskTitle: plainName(heading.taskTitle),
    main: baseName(String(heading.main)),
    files,
  };
}
