// A task's blocks are read line by line, and not as Markdown: a test's text must stay as it was typed.

export interface Fenced {
  /** The first word after the marks, in lower case, and the rest of that line. */
  readonly kind: string;
  readonly argument: string;
  readonly body: readonly string[];
  /** The marks that would close it, if nothing does. */
  readonly missingMarks?: string;
}

/** One line of prose, or a whole fenced block. */
export interface Stretch {
  readonly lines: readonly string[];
  /** Of its first line, from 1. */
  readonly line: number;
  readonly fenced?: Fenced;
}

const FENCE = /^(\s*)(`{3,}(?=[^`]*$)|~{3,})\s*(\S*)\s*(.*)$/;
const LEAST_MARKS = 3;

function isCloser(line: string, marks: string): boolean {
  const [, , own, kind] = FENCE.exec(line) ?? [];
  return !!own && !kind && own.startsWith(marks);
}

function blockAt(lines: readonly string[], start: number): Stretch | undefined {
  const [, indent, marks, kind, argument] = FENCE.exec(lines[start]) ?? [];
  if (!marks) return undefined;
  let end = start + 1;
  while (end < lines.length && !isCloser(lines[end], marks)) end++;
  const body = lines
    .slice(start + 1, end)
    .map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  const missingMarks = end === lines.length ? marks : undefined;
  const fenced = { kind: kind.toLowerCase(), argument: argument.trim(), body, missingMarks };
  return { lines: lines.slice(start, end + 1), line: start + 1, fenced };
}

export function stretchesOf(text: string): Stretch[] {
  const lines = text.split('\n');
  const stretches: Stretch[] = [];
  for (let at = 0; at < lines.length; at += stretches.at(-1)!.lines.length)
    stretches.push(blockAt(lines, at) ?? { lines: [lines[at]], line: at + 1 });
  return stretches;
}

export const textOf = (stretches: readonly Stretch[]): string =>
  stretches
    .flatMap(({ lines }) => lines)
    .join('\n')
    .trim();

/** The kind of block that a line opens, if it opens one with these marks or more. */
export function kindOpenedBy(line: string, opener: string): string | undefined {
  const [, , marks, kind] = FENCE.exec(line) ?? [];
  return marks?.startsWith(FENCE.exec(opener)![2]) ? kind.toLowerCase() : undefined;
}

/** Its marks are longer than any in its body. */
export function fenced(heading: string, body: string): string {
  const longest = (body.match(/`+/g) ?? []).reduce((most, { length }) => Math.max(most, length), 0);
  const marks = '`'.repeat(Math.max(longest + 1, LEAST_MARKS));
  return `${marks}${heading}\n${body && `${body}\n`}${marks}`;
}
