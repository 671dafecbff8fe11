import { excerpt } from 'pc2005/base';
import { INTEGER, type Type, isBigInteger, isOrdinal } from '../ir/types.ts';
import type { Characters } from '../values/characters.ts';
import { ordinalJson } from '../vm/json.ts';
import { type Scalar, type Whole, membersOf } from '../values/operations.ts';

export const LONGEST_TEXT = 80;
/** Enough to hide the noise of binary fractions: 0.1 + 0.2 shows as 0.3. */
const REAL_DIGITS = 12;
const SINGLE_DIGITS = 7;
const SHORTEST_RANGE = 3;

function quoted(text: string): string {
  const runs = excerpt(text, LONGEST_TEXT).match(/\p{Cc}|\P{Cc}+/gu) ?? [''];
  const spell = (run: string): string =>
    /^\p{Cc}/u.test(run) ? `#${run.charCodeAt(0)}` : `'${run.replaceAll("'", "''")}'`;
  return runs.map(spell).join('');
}

function setLiteral(members: readonly number[], element: Type, characters: Characters): string {
  const ranges: number[][] = [];
  for (const member of members) {
    const range = ranges.at(-1);
    if (range?.at(-1) === member - 1) range.push(member);
    else ranges.push([member]);
  }
  const write = (member: number): string => literalOf(member, element, characters);
  const parts = ranges.flatMap((range) =>
    range.length < SHORTEST_RANGE ? range.map(write) : `${write(range[0])}..${write(range.at(-1)!)}`,
  );
  return `[${excerpt(parts.join(', '), LONGEST_TEXT)}]`;
}

/** A simple value, as a program would write it. */
export function literalOf(value: Scalar, type: Type, characters: Characters): string {
  if (type.kind === 'char') return quoted(characters.text(Number(value)));
  if (isOrdinal(type)) return String(ordinalJson(type, value as Whole, characters));
  if (type.kind === 'string') return quoted(value as string);
  if (isBigInteger(type)) return excerpt(String(value), LONGEST_TEXT);
  if (type.kind === 'set') return setLiteral(membersOf(value as bigint), type.element ?? INTEGER, characters);
  if (type.kind === 'real')
    return String(Number(Number(value).toPrecision(type.single ? SINGLE_DIGITS : REAL_DIGITS)));
  if (value === 0) return 'nil';
  return type.kind === 'pointer' ? '→…' : type.name;
}
