import { notANumber, parseReal } from '../../values/number-parsing.ts';
import { type Whole, repeated } from '../../values/operations.ts';
import { shortRealText } from '../../values/real-format.ts';
import type { Reference } from '../../vm/native.ts';
import { type InDialect, type TypedNative, native, pure, pureInDialect } from '../definition.ts';
import { parseInt64, parseInteger } from './parsing.ts';

export const upperCase = (text: string): string => text.toUpperCase();
export const lowerCase = (text: string): string => text.toLowerCase();

function onCharacter(change: (text: string) => string): TypedNative<[code: number], number> {
  return pureInDialect(({ characters }, code: number) => characters.code(change(characters.text(code))));
}

/** .NET takes blanks after an integer too. */
const numeral = (dialect: InDialect, text: string): string => (dialect.traits.isDotNet ? text.trim() : text);

function store(target: Reference<number>, parsed: number | undefined): boolean {
  target.set(parsed ?? 0);
  return parsed !== undefined;
}

export const STRINGS_NATIVES = {
  Pos: pure((part: string, text: string, from: number) => (part ? text.indexOf(part, from - 1) + 1 : 0)),
  UpCase: onCharacter(upperCase),
  UpperCase: pure(upperCase),
  LowCase: onCharacter(lowerCase),
  LowerCase: pure(lowerCase),
  Trim: pure((text: string) => text.trim()),
  TrimLeft: pure((text: string) => text.trimStart()),
  TrimRight: pure((text: string) => text.trimEnd()),
  StringOfChar: pureInDialect(({ characters }, code: number, count: number) =>
    repeated(characters.text(code), count),
  ),
  ReverseString: pure((text: string) => [...text].reverse().join('')),
  LeftStr: pure((text: string, count: number) => text.slice(0, Math.max(count, 0))),
  RightStr: pure((text: string, count: number) => text.slice(Math.max(text.length - count, 0))),
  IntToStr: pure((value: Whole) => String(value)),
  FloatToStr: pure((x: number) => shortRealText(x)),
  StrToInt: pureInDialect(
    (dialect, text: string) =>
      parseInteger(numeral(dialect, text)) ?? notANumber(text, true, 'EConvertError'),
  ),
  StrToInt64: pureInDialect(
    (dialect, text: string) => parseInt64(numeral(dialect, text)) ?? notANumber(text, true, 'EConvertError'),
  ),
  StrToFloat: pure((text: string) => parseReal(text) ?? notANumber(text, false, 'EConvertError')),
  TryStrToInt: native((vm, text: string, target: Reference<number>) =>
    store(target, parseInteger(numeral(vm, text))),
  ),
  TryStrToFloat: native((_, text: string, target: Reference<number>) => store(target, parseReal(text))),
};
