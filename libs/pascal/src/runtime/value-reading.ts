// What `Read` makes of a text, for each type of variable.
import { excerpt } from 'pc2005/base';
import { INT64, type Ordinal, QWORD } from '../ir/types.ts';
import { wrapped } from '../semantics/operations.ts';
import type { Site } from '../semantics/site.ts';
import { fault, overflow } from '../values/faults.ts';
import { BAD_NUMERAL, notANumber, parseDecimal, parseReal, parseWhole } from '../values/number-parsing.ts';
import { type Scalar, wrap64 } from '../values/operations.ts';
import { WAIT } from '../vm/vm.ts';
import {
  type OrWait,
  type TextSource,
  nextPlainInteger,
  readCharacter,
  readString,
  readWord,
} from './text-reading.ts';

type Value = Scalar | boolean;

export interface Reader {
  read(source: TextSource): OrWait<Value>;
  /** What the variable gets when reading fails under `{$I-}`. */
  readonly empty: Value;
}

const CTRL_Z = 26;
/** .NET's -1, as a `char`. */
const NO_CHARACTER = 0xffff;

function nothingLeft(): never {
  return fault(
    'EInOutError',
    'читать больше нечего: данные кончились',
    'there is nothing left to read: the input has ended',
    BAD_NUMERAL,
  );
}

function freePascalInteger(word: string, { bytes, signed }: Ordinal): bigint {
  const value = word ? parseWhole(word) : 0n;
  if (value === undefined || value < INT64.min || value >= QWORD.max)
    return notANumber(word, true, 'EInOutError');
  return bytes === QWORD.bytes && !signed ? value : wrap64(value);
}

function dotNetInteger(word: string, type: Ordinal): bigint {
  const value = parseDecimal(word || nothingLeft()) ?? notANumber(word, true, 'EConvertError');
  return wrapped(value, type) === value ? value : overflow(value, type.name);
}

function truthOf(word: string): boolean {
  const key = word.toLowerCase() || nothingLeft();
  if (key === 'true' || key === 'false') return key === 'true';
  const shown = excerpt(word);
  return fault('EConvertError', `«${shown}» — не True и не False`, `"${shown}" is neither True nor False`);
}

function ofWord(parse: (word: string) => Value): Reader['read'] {
  return (source) => {
    const word = readWord(source);
    return word === WAIT ? word : parse(word);
  };
}

function integerReader(type: Ordinal, isDotNet: boolean): Reader['read'] {
  const readAny = ofWord((word) => (isDotNet ? dotNetInteger : freePascalInteger)(word, type));
  return (source) => nextPlainInteger(source, type.min, type.max) ?? readAny(source);
}

function realReader(isDotNet: boolean): Reader['read'] {
  const parse = (word: string): number =>
    parseReal(word || nothingLeft()) ?? notANumber(word, false, isDotNet ? 'EConvertError' : 'EInOutError');
  if (isDotNet) return ofWord(parse);
  // Free Pascal gives 0 where blanks are left, and fails only where nothing is.
  const afterText = ofWord((word) => (word ? parse(word) : 0));
  return (source) => {
    if (source.fill()) return afterText(source);
    return source.mustWait('read') ? WAIT : nothingLeft();
  };
}

export function readerOf({ subject, characters, traits: { isDotNet } }: Site): Reader {
  switch (subject.kind) {
    case 'string':
      return { read: (source) => readString(source, subject.capacity), empty: '' };
    case 'char':
      return {
        read: (source) => readCharacter(source, characters, isDotNet ? NO_CHARACTER : CTRL_Z),
        empty: 0,
      };
    case 'boolean':
      return { read: ofWord(truthOf), empty: false };
    case 'integer':
      return { read: integerReader(subject, isDotNet), empty: 0 };
    default:
      return { read: realReader(isDotNet), empty: 0 };
  }
}
