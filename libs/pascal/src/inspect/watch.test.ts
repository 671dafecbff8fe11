import fc from 'fast-check';
import { expect, it } from 'vitest';
import { pausedVm } from '../testing/pause.ts';
import { outputOf } from '../testing/run.ts';
import { watch } from './watch.ts';

const DATA = `type PNode = ^TNode; TNode = record x: integer; next: PNode end;
  var a: array[1..3] of integer; d: array of integer; j, k: integer; big: int64; p, q: PNode; s: string;
  function F: integer; begin F := 1 end;
  begin j := 2; a[2] := 9; SetLength(d, 4); New(q); q^.x := 5; s := 'abc'; big := 9007199254740993;`;

it.each([
  ['(j < 0) and (a[0] > 1)', 'false'],
  ['(j > 0) or (a[j + 5] > 1)', 'true'],
  ['(j > 0) and (a[0] > 1)', '⚠ index 0 is outside 1..3'],
  ['(p <> nil) and (p^.x > 0)', 'false'],
  ['(q <> nil) and (q^.x > 0)', 'true'],
  ['(k <> 0) and (j div k > 0)', 'false'],
  ['a[j] div 0', '⚠ division by zero: 9 div 0'],
  ['j / k', '⚠ division by zero: 2 / 0'],
  ['s[7]', '⚠ index 7 is outside 1..3'],
  ['Length(d) - 1', '3'],
  ['High(d) + Ord(s[j])', '101'],
  ['a[j] + 1 in [1..5, 10]', 'true'],
  ["Copy(s, j, 1) + '!'", 'b!'],
  ['[j, 3, 4, 7]', '[2..4, 7]'],
  ['big + 1', '9007199254740994'],
  ['(j + 1) / 2', '1.5'],
  ['a[j] shl j', '36'],
  ['s', "'abc'"],
  ['F + 1', '⚠ a watch does not call routines'],
  ['Random(5)', '⚠ a watch does not call routines'],
  ['Inc(j)', '⚠ a watch does not call routines'],
])('gives %s as %s', (expression, text) => {
  expect(watch(pausedVm(`${DATA}\nend. {here}`), expression, 'en').text).toBe(text);
});

it('gives what the program itself would write', () => {
  const { number } = fc.letrec((tie) => ({
    number: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('j', 'a[j]', 'big', '3', '(-7)', 'Length(s)', 'q^.x', 'High(d)'),
      fc
        .tuple(tie('number'), fc.constantFrom('+', '-', '*', 'and', 'xor'), tie('number'))
        .map((parts) => `(${parts.join(' ')})`),
      tie('number').map((inner) => `(${inner} div j)`),
      tie('number').map((inner) => `Ord(${inner} > j)`),
      tie('number').map((inner) => `Byte(${inner})`),
      tie('number').map((inner) => `Integer(${inner})`),
    ),
  }));
  const vm = pausedVm(`${DATA}\nend. {here}`);
  fc.assert(
    fc.property(number, (expression) => {
      expect(watch(vm, expression, 'en').text).toBe(outputOf(`${DATA} write(${expression}) end.`));
    }),
    { numRuns: 60 },
  );
});

it('looks from any frame, and prefers the nearer name', () => {
  const vm = pausedVm(`var n, outer: integer;
    procedure Down(n: integer); var outer: integer;
      procedure Inner; begin
      end; {here}
    begin outer := n * 10; if n > 1 then Down(n - 1) else Inner end;
    begin n := 100; Down(3) end.`);
  expect([0, 1, 2, 3, 4].map((depth) => watch(vm, 'n + outer', 'en', depth).text)).toEqual([
    '11',
    '11',
    '22',
    '33',
    '100',
  ]);
});

it('means the variable of the loop that is running', () => {
  const vm = pausedVm(`begin
    for var i := 5 to 6 do
      write(i); {here}
    for var i := 1 to 2 do write(i);
    end.`);
  expect(watch(vm, 'i', 'en').text).toBe('5');
});
