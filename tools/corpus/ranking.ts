import { basename } from 'node:path';

export interface Cause {
  /** The same words for every program that fails in this way. */
  readonly reason: string;
  readonly place: string;
}

/** A hint depends on the program's own names, and would split one reason into many. */
export const withoutHint = (message: string): string => message.replace(/; did you mean.*/, '');

/** A line of a program, or of a unit that it uses. */
export function placeIn(file: string, at: { readonly file?: string; readonly line: number }): string {
  return at.file && at.file !== basename(file) ? `${file} (${at.file}:${at.line})` : `${file}:${at.line}`;
}

/** Each reason with its places, the commonest first. */
export function ranked(causes: readonly Cause[]): [reason: string, places: string[]][] {
  const places = new Map<string, string[]>();
  for (const { reason, place } of causes) places.set(reason, [...(places.get(reason) ?? []), place]);
  return [...places].sort((a, b) => b[1].length - a[1].length);
}

export const share = (count: number, total: number): string =>
  `${count} of ${total}, ${Math.round((count / total) * 100)}%`;
