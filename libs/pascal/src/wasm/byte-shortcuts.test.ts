import fc from 'fast-check';
import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

const looping = (statements, end = '') => `type Word4 = array[1..4] of char;
  var a, b: Word4; long: array[1..40] of char; numbers: array[1..70] of integer; flags: array[1..9] of boolean;
    s: string; k, n: integer;
  begin a := 'abcd'; for k := 1 to 600 do begin ${statements} end; ${end} end.`;

it('compares arrays of characters up to their first #0', () => {
  const source = looping(
    `b := 'abcd'; b[k mod 4 + 1] := Chr(k mod 3 * 49); if a = b then Inc(n); if b < a then Inc(n, 1000)`,
    'Write(n)',
  );
  expect(compiledOutput(source)).toBe('500050');
});

it('pads and cuts a string that goes into such an array', () => {
  const source = looping(
    `a := IntToStr(k * 99); s := a; n := n + Length(s)`,
    `a := 'x'; Write(n, s, Ord(a[2]))`,
  );
  expect(compiledOutput(source)).toBe('238959400');
});

it('fills and moves bytes, also where the two sides overlap', () => {
  const source = looping(
    'FillChar(numbers, SizeOf(numbers), k mod 2); numbers[1] := k; Move(numbers[1], numbers[2], 276); n := n + numbers[2] + numbers[70] mod 7',
    'Write(n)',
  );
  expect(compiledOutput(source)).toBe(String((600 * 601) / 2 + 300 * (0x01010101 % 7)));
});

it('refuses a Move past the end of its variable', () => {
  expect(compiledOutput(looping('Move(numbers, long, k div 10)'))).toBe(
    '4: Move runs past the end of the variable',
  );
});

const STATEMENTS = [
  'b := a',
  "a := 'я' + IntToStr(k)",
  "if k = 300 then long[2] := 'Ж'",
  'long := s',
  's := long',
  "s := Copy(s + a + 'xyz', 1, k mod 150)",
  'if a <= long then Inc(n)',
  'a[k mod 4 + 1] := Chr(k mod 5)',
  'FillChar(long, SizeOf(long), k mod 3 * 40)',
  'FillChar(long, k mod 41, 65)',
  'FillChar(flags, SizeOf(flags), Odd(k))',
  'Move(long[2], long[1], k mod 40 - 1)',
  'Move(a, long[k mod 30 + 1], 4)',
  'Move(long, numbers[k mod 50 + 1], 40)',
];

it('does any of these as the interpreter does, under both rules', () => {
  fc.assert(
    fc.property(
      fc.array(fc.constantFrom(...STATEMENTS), { minLength: 3, maxLength: 7 }),
      fc.constantFrom('delphi', 'pabcnet'),
      fc.boolean(),
      (statements, dialect, hasSecondRules) =>
        void expectSameCompiled(looping(statements.join('; ')), { dialect, hasSecondRules }),
    ),
    { numRuns: 25 },
  );
});
