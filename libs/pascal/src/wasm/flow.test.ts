import fc from 'fast-check';
import { expect, it } from 'vitest';
import { blocks } from '../testing/generated.ts';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

const LABELS = 6;
const label = fc.integer({ min: 0, max: LABELS - 1 });
const condition = fc.integer({ min: 2, max: 5 }).map((divisor) => `sum mod ${divisor} = 0`);

const block = blocks((inner) => [
  fc.integer({ min: 1, max: 99 }).map((term) => `LABEL sum := (sum * 3 + ${term}) mod 1009`),
  fc.tuple(condition, label).map(([test, target]) => `if Fuel and (${test}) then goto l${target}`),
  fc.tuple(condition, inner, inner).map(([test, yes, no]) => `if ${test} then ${yes} else ${no}`),
  fc.tuple(condition, inner).map(([test, body]) => `while Fuel and not (${test}) do ${body}`),
  fc
    .tuple(condition, inner)
    .map(([test, body]) => `repeat ${body}; if ${test} then Continue until not Fuel or Odd(sum)`),
]);

/** Puts each label before one of the assignments, or else at the end. */
function spaghetti(body) {
  let placed = 0;
  const text = body.replaceAll('LABEL', () => (placed < LABELS ? `l${placed++}:` : ''));
  const names = Array.from({ length: LABELS }, (_, index) => `l${index}`);
  return `var sum, left, i: integer;
    function Fuel: boolean; begin Dec(left); Fuel := left > 0 end;
    procedure Tangle; label ${names}; begin ${text}; ${names
      .slice(placed)
      .map((name) => `${name}: ;`)
      .join('')} end;
    begin for i := 1 to 30 do begin left := 40; Tangle; Inc(sum, i) end; Write(sum) end.`;
}

it('follows any tangle of loops and goto as the interpreter does', () => {
  fc.assert(
    fc.property(block, (body) => expectSameCompiled(spaghetti(body)).compiled.stop === 'ended'),
    { numRuns: 40 },
  );
});

it('resumes an iterator inside its loops', () => {
  const source = `## function Pairs(n: integer): sequence of integer;
    begin for var i := 1 to n do for var j := i to n do if j mod i = 0 then yield j end;
    Print(Pairs(150).Where(x -> x.IsOdd).Count)`;
  // Each odd number comes once for each of its divisors.
  let count = 0;
  for (let divisor = 1; divisor <= 150; divisor += 2) count += Math.ceil(Math.floor(150 / divisor) / 2);
  expect(compiledOutput(source)).toBe(`${count} `);
});

it('keeps the limit of a loop whose only way on is through a handler', () => {
  const source = `var tries: integer;
    procedure Retry(n: integer); var i, j: integer;
    begin for i := 1 to n + 1 do try for j := 300 downto i - n do tries := tries + 1 + 0 div (j + 1); Exit except end end;
    begin Retry(20); Write(tries) end.`;
  expect(compiledOutput(source)).toBe(String(19 * 301 + 301));
});

it('counts to the very ends of a type', () => {
  const source = `var i, n: integer; b: byte; q: int64;
    begin for i := MaxInt - 999 to MaxInt do Inc(n); for i := -MaxInt + 998 downto -MaxInt - 1 do Inc(n);
    for b := 0 to 255 do Inc(n); for q := 4294967000 to 4294967999 do Inc(n); Write(n) end.`;
  expect(compiledOutput(source)).toBe('3256');
});
