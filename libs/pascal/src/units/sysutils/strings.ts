import { MAX_TEXT, tooLong } from '../../values/faults.ts';
import { hasMember, limitedText, repeated } from '../../values/operations.ts';
import { type InDialect, pure, pureInDialect } from '../definition.ts';
import { changeCase, lowerCase, upperCase } from '../system/letter-case.ts';
import { compareStr } from '../system/strings.ts';
import { compareCaseless } from './caseless.ts';

/** The members of `TReplaceFlags`. */
const REPLACE_ALL = 0;
const IGNORE_CASE = 1;
/** A replacement that might grow past this is not tried, since the host may fail to hold it. */
const MAX_TRIAL_LENGTH = MAX_TEXT * 16;

function compareText(dialect: InDialect, a: string, b: string): number {
  return compareStr(dialect, changeCase(dialect, upperCase, a), changeCase(dialect, upperCase, b));
}

function literalPattern(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, (sign) => `\\u{${sign.codePointAt(0)!.toString(16)}}`);
}

function stringReplace(text: string, old: string, replacement: string, flags: bigint): string {
  if (!old) return text;
  if ((text.length / old.length) * replacement.length > MAX_TRIAL_LENGTH) tooLong();
  const all = hasMember(REPLACE_ALL, flags) ? 'g' : '';
  const anyCase = hasMember(IGNORE_CASE, flags) ? 'i' : '';
  return limitedText(text.replace(new RegExp(literalPattern(old), `u${all}${anyCase}`), () => replacement));
}

export const STRINGS_NATIVES = {
  AnsiUpperCase: pure(upperCase),
  AnsiLowerCase: pure(lowerCase),
  CompareStr: pureInDialect(compareStr),
  CompareText: pureInDialect(compareText),
  AnsiCompareText: pureInDialect(compareCaseless),
  SameText: pureInDialect((dialect, a: string, b: string) => compareText(dialect, a, b) === 0),
  StringReplace: pure(stringReplace),
  QuotedStr: pure((text: string) => limitedText(`'${text.replaceAll("'", "''")}'`)),
  DupeString: pure(repeated),
};
