import { DIALECTS, type Dialect } from 'pc2005/base';

export { DIALECTS, type Dialect };

/** Where the compilers disagree. Code asks for a trait, never for a dialect's name. */
export interface Traits {
  /** `integer` has 16 bits, and `string` is `string[255]`. */
  readonly isSixteenBit: boolean;
  /** `Write` gives `0.5` and `True`, not `5.0E-001` and `TRUE`, and takes arrays and records. */
  readonly writesPlainly: boolean;
  /** A parameter `array of T` is an open array; otherwise it is a dynamic one, which is a reference. */
  readonly hasOpenArrays: boolean;
  /** A `char` is a UTF-16 code, not a Windows-1251 one. */
  readonly hasUnicodeChars: boolean;
  /** A `char` is a CP866 code, in files too. */
  readonly hasDosChars: boolean;
  /** A record's variants lie in the same bytes. Only an old script has it otherwise. */
  readonly sharesVariants: boolean;
  /** A record of plain values has no gaps between its fields, as if it were `packed`. */
  readonly packsRecords: boolean;
  /** In a typed file a `real` takes six bytes. */
  readonly storesShortReals: boolean;
  /** `UpCase`, `UpperCase` and `CompareText` take Cyrillic letters as they are. */
  readonly knowsOnlyLatinCase: boolean;
  /** A variable on the left is always read before a function on the right can change it. */
  readonly readsInOrder: boolean;
  /** Reals go on with Infinity and NaN, where the others raise an exception. */
  readonly hasInfinity: boolean;
  /** The library is .NET's: `Random` is seeded at the start, and CRT gives Windows' key codes. */
  readonly isDotNet: boolean;
}

const DELPHI: Traits = {
  isSixteenBit: false,
  writesPlainly: false,
  hasOpenArrays: true,
  hasUnicodeChars: false,
  hasDosChars: false,
  sharesVariants: true,
  packsRecords: false,
  storesShortReals: false,
  knowsOnlyLatinCase: true,
  readsInOrder: false,
  hasInfinity: false,
  isDotNet: false,
};
const ABC: Traits = { ...DELPHI, writesPlainly: true, hasOpenArrays: false, knowsOnlyLatinCase: false };

export const TRAITS: Readonly<Record<Dialect, Traits>> = {
  turbo: { ...DELPHI, isSixteenBit: true, hasDosChars: true, packsRecords: true, storesShortReals: true },
  delphi: DELPHI,
  abc: ABC,
  pabcnet: { ...ABC, hasUnicodeChars: true, readsInOrder: true, hasInfinity: true, isDotNet: true },
};

const MODES: Readonly<Record<string, Dialect>> = { tp: 'turbo', fpc: 'turbo', objfpc: 'delphi' };

/** The dialect that `{$mode NAME}` asks for. Free Pascal has other modes, which decide nothing here. */
export function dialectOfMode(name: string): Dialect | undefined {
  return Object.hasOwn(MODES, name) ? MODES[name] : DIALECTS.find((dialect) => dialect === name);
}
