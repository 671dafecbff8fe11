import { expect, it } from 'vitest';
import { outputOf, runSource } from '../../testing/run.ts';

it('sums up static arrays, dynamic ones and lists in brackets', () => {
  const source = `uses Math; const Fixed: array[5..7] of integer = (4, -2, 9); var grown: array of real;
    begin SetLength(grown, 2); grown[1] := 3; Write(SumInt(Fixed), MinIntValue(Fixed), Mean(grown):4:1, MaxValue([1, 2.5]):4:1) end.`;
  expect(outputOf(source)).toBe('11-2 1.5 2.5');
});

it('cannot pick one of no values', () =>
  expect(runSource('uses Math; begin RandomFrom([]) end.').process.failure.phrase.en).toContain(
    'no elements',
  ));
