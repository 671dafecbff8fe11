import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { compiledOutput, expectSameCompiled, startRun } from '../testing/tiers.ts';
import { Compilation } from './compilation.ts';

it('reads numerals of any base without the host, while they are small', () => {
  const source = `uses School; begin var sum: int64; for var n := 1 to 1500 do sum += Dec(n.ToString, 11); Print(sum) end.`;
  const numbers = Array.from({ length: 1500 }, (_, index) => parseInt(String(index + 1), 11));
  expect(compiledOutput(source, { dialect: 'pabcnet' })).toBe(
    `${numbers.reduce((sum, each) => sum + each)} `,
  );
});

it('reports a division by zero, and a number that does not fit', () => {
  const failureOf = (statement) =>
    expectSameCompiled(`## for var i := 300 downto 0 do ${statement}`).compiled.process.failure.phrase.en;
  expect(failureOf('var n := 7bi mod i')).toBe('division by zero');
  expect(failureOf('var n := byte(BigInteger(i) div 2 - 1)')).toContain('-1 does not fit in System.Byte');
});

const digitsOfPowers = (exponent) => `## var zeros := 0;
  for var exponent := ${exponent} to ${exponent + 3} do begin
    var rest := BigInteger.Pow(6, exponent) - 30; zeros += rest.ToString.Length;
    while rest > 0 do begin zeros += Ord(rest mod 125 = 0); rest := rest div 125 end end;
  Print(zeros); for var i := 300 downto 0 do zeros += Ord(BigInteger.Pow(6, 30) mod i > 0)`;

it.each([400, 6400])('pays for the work on large numbers, and on huge ones: 6 to the %ith', (exponent) => {
  const { process } = expectSameCompiled(digitsOfPowers(exponent)).compiled;
  expect(process.failure.phrase.en).toBe('division by zero');
});

it('leaves all the arithmetic to the host at once, when numbers turn out large', () => {
  const added = vi.spyOn(Compilation.prototype, 'noteFailure');
  startRun(digitsOfPowers(900), 'at once').settle(Infinity);
  expect(added.mock.contexts[0]).toMatchObject({ hasLargeIntegers: true, edition: 1 });
  added.mockRestore();
});

const nearEdge = fc
  .tuple(fc.constantFrom(0n, 2n ** 31n, 2n ** 53n, 2n ** 62n, 2n ** 64n), fc.constantFrom(1n, -1n))
  .map(([size, sign]) => size * sign);

it('computes exactly on both sides of each size at which a number is held in another way', () => {
  const holds = fc.property(nearEdge, nearEdge, (first, second) => {
    const source = `## var (a, b, sum) := (BigInteger.Parse('${first}'), BigInteger.Parse('${second}'), 0bi);
      for var i := -40 to 40 do begin var (x, y) := (a + i, b - 41);
        sum := x * y + x div y - x mod y + (x - y) + Ord(x < y) + sum mod 1000 end; Print(sum)`;
    let sum = 0n;
    for (let i = -40n; i <= 40n; i++) {
      const [x, y] = [first + i, second - 41n];
      sum = x * y + x / y - (x % y) + (x - y) + BigInt(x < y) + (sum % 1000n);
    }
    expect(expectSameCompiled(source).compiled.machine.console.transcript).toBe(`${sum} `);
  });
  fc.assert(holds, {
    numRuns: 10,
    examples: [
      [2n ** 31n, 2n ** 31n],
      [2n ** 53n, 0n],
    ],
  });
});
