// .NET's names for the exceptions that run-time errors raise.
import type { Entity, Names } from '../ir/symbols.ts';

export const EXCEPTIONS: Readonly<Record<string, string>> = {
  DivideByZeroException: 'EDivByZero',
  FormatException: 'EConvertError',
  IndexOutOfRangeException: 'ERangeError',
  InvalidCastException: 'EInvalidCast',
  IOException: 'EInOutError',
  NullReferenceException: 'EAccessViolation',
  OverflowException: 'EIntOverflow',
};

export function dotNetNames(system: Names): Names {
  return new Map(
    Object.entries(EXCEPTIONS).map(([name, ours]): [string, Entity] => [
      name.toLowerCase(),
      { ...system.get(ours.toLowerCase())!, name },
    ]),
  );
}
