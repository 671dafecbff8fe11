import { ASCII, firstDifference } from '../../values/characters.ts';
import { localised } from '../../values/formats.ts';
import { numeralFault } from '../../values/number-parsing.ts';
import { type Whole, repeated } from '../../values/operations.ts';
import { SURE_DIGITS, shortRealText } from '../../values/real-format.ts';
import type { Reference } from '../../vm/native.ts';
import type { WAIT } from '../../vm/vm.ts';
import {
  type InDialect,
  type InFormats,
  type TypedNative,
  native,
  pure,
  pureInDialect,
  pureInFormats,
  withShortcut,
} from '../definition.ts';
import { checkArgument } from '../../values/arguments.ts';
import { type CaseChange, changeCase, lowerCase, upperCase } from './letter-case.ts';
import { parseFloatIn, parseInt64, parseInteger } from './parsing.ts';

function onText(change: CaseChange): TypedNative<[text: string], string> {
  return pureInDialect((dialect, text: string) => changeCase(dialect, change, text));
}

function onCharacter(change: CaseChange): TypedNative<[code: number], number> {
  // Every dialect changes these alike.
  const ascii = Array.from({ length: ASCII }, (_, code) => change(String.fromCharCode(code)).charCodeAt(0));
  return pureInDialect(
    (dialect, code: number) =>
      ascii[code] ?? dialect.characters.code(changeCase(dialect, change, dialect.characters.text(code))),
  );
}

function position(dialect: InDialect, part: string, text: string, from: number): number {
  if (!part) return 0;
  checkArgument(dialect, 'Pos', from, 1);
  return from < 1 ? 0 : text.indexOf(part, from - 1) + 1;
}

/** Delphi trims control characters too. */
function isBlank({ traits }: InDialect, character: string): boolean {
  return traits.isDotNet ? character === ' ' : character <= ' ';
}

function trimLeft(dialect: InDialect, text: string): string {
  let start = 0;
  while (start < text.length && isBlank(dialect, text[start])) start++;
  return text.slice(start);
}

function trimRight(dialect: InDialect, text: string): string {
  let end = text.length;
  while (end > 0 && isBlank(dialect, text[end - 1])) end--;
  return text.slice(0, end);
}

/** The difference of the first codes that differ, or else of the lengths, of which Free Pascal keeps the sign alone. */
export function compareStr({ characters, traits }: InDialect, a: string, b: string): number {
  const byLength = traits.isDotNet ? a.length - b.length : Math.sign(a.length - b.length);
  return firstDifference(a, b, characters.codeOfUnit) || byLength;
}

/** Programs try these on millions of words, and catch the error. */
const refuseNumeral = (dialect: InDialect, text: string, whole: boolean): typeof WAIT =>
  dialect.raise(numeralFault(text, whole, 'EConvertError'));

function parsing<Result>(
  parse: (dialect: InDialect, text: string) => Result | undefined,
): TypedNative<[text: string], Result | typeof WAIT> {
  return withShortcut(
    'decimal',
    pureInDialect((dialect, text: string) => parse(dialect, text) ?? refuseNumeral(dialect, text, true)),
  );
}

function tryStrToInt(dialect: InDialect, text: string, target: Reference<number>): boolean {
  const parsed = parseInteger(dialect, text);
  // When it fails, PascalABC.NET leaves the variable alone.
  if (parsed !== undefined || !dialect.traits.isDotNet) target.set(parsed ?? 0);
  return parsed !== undefined;
}

function tryStrToFloat(dialect: InFormats, text: string, target: Reference<number>): boolean {
  const parsed = parseFloatIn(dialect, text);
  target.set(parsed ?? 0);
  return parsed !== undefined;
}

export const STRINGS_NATIVES = {
  Pos: withShortcut('position', pureInDialect(position)),
  UpCase: onCharacter(upperCase),
  UpperCase: onText(upperCase),
  LowCase: onCharacter(lowerCase),
  LowerCase: onText(lowerCase),
  Trim: pureInDialect((dialect, text: string) => trimLeft(dialect, trimRight(dialect, text))),
  TrimLeft: pureInDialect(trimLeft),
  TrimRight: pureInDialect(trimRight),
  StringOfChar: pureInDialect((dialect, code: number, count: number) => {
    checkArgument(dialect, 'StringOfChar', count, 0);
    return repeated(dialect.characters.text(code), count);
  }),
  ReverseString: withShortcut(
    'reversed',
    pure((text: string) => [...text].reverse().join('')),
  ),
  LeftStr: pureInDialect((dialect, text: string, count: number) => {
    checkArgument(dialect, 'LeftStr', count, 0);
    return text.slice(0, Math.max(count, 0));
  }),
  RightStr: pureInDialect((dialect, text: string, count: number) => {
    checkArgument(dialect, 'RightStr', count, 0);
    return text.slice(Math.max(text.length - count, 0));
  }),
  CompareStr: pureInDialect(compareStr),
  IntToStr: withShortcut(
    'numeral',
    pure((value: Whole) => String(value)),
  ),
  FloatToStr: pureInFormats(({ traits, formats }, x: number) =>
    localised(shortRealText(x, SURE_DIGITS, traits.isDotNet), formats),
  ),
  StrToInt: parsing(parseInteger),
  StrToInt64: parsing(parseInt64),
  StrToFloat: pureInFormats(
    (dialect, text: string) => parseFloatIn(dialect, text) ?? refuseNumeral(dialect, text, false),
  ),
  TryStrToInt: native(tryStrToInt),
  TryStrToFloat: native(tryStrToFloat),
};
