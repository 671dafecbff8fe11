import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

const TYPES = ['shortint', 'word', 'integer', 'cardinal', 'int64', 'uint64'];
const OPERATORS = ['+', '-', '*', 'div', 'mod', 'and', 'or', 'xor', 'shl', 'shr', '<', '=', '>='];
const EDGES = [0, 1, 7, 8, 15, 16, 31, 32, 51, 52, 53, 62, 63].flatMap((power) =>
  [-1n, 0n, 1n].flatMap((near) => [2n ** BigInt(power) + near, near - 2n ** BigInt(power)]),
);
const number = fc.oneof(
  fc.constantFrom(...EDGES),
  fc.bigInt(-20n, 20n),
  fc.bigInt(-(2n ** 63n), 2n ** 63n - 1n),
);
const numbers = (count) =>
  fc
    .sample(number, count)
    .map((each) => BigInt.asIntN(64, each))
    .join(' ');

/** Each line of the loop's body is tried on many pairs, and an error in one does not stop the rest. */
function onPairs(left, right, lines) {
  const body = lines.map((line) => `try ${line} except Write('!') end;`).join('\n');
  return `var a: ${left}; b: ${right}; x, y: int64; i, n: integer; r: real;
    begin for i := 1 to 60 do begin Read(x, y); a := ${left}(x); b := ${right}(y);\n${body} WriteLn end end.`;
}

describe.each(['delphi', 'pabcnet'])('in %s', (dialect) => {
  it.each(TYPES)(
    'gives what the interpreter does for %s against each type, at the edges of their ranges',
    (left) => {
      const lines = OPERATORS.map((operator) => `Write(a ${operator} b, ' ')`);
      for (const right of TYPES) {
        const { compiled } = expectSameCompiled(onPairs(left, right, lines), {
          dialect,
          input: numbers(120),
        });
        expect(compiled.machine.console.transcript.split('\n')).toHaveLength(61);
      }
    },
  );

  it.each(TYPES)('converts, checks and rounds %s as the interpreter does', (type) => {
    const lines = [
      ...TYPES.map((other) => `Write(${other}(a), ' ')`),
      ...[
        'Abs(a)',
        'Sqr(a)',
        'Min(x, y)',
        'Max(integer(a), 5)',
        'a div 8',
        'a mod 10',
        'a * 3 div -7',
        'a mod -1',
      ].map((value) => `Write(${value}, ' ')`),
      ...['Round', 'Trunc', 'Sqrt', 'Int', 'Frac', 'Floor', 'Ceil'].map((name) => `r := a / 2; Write(${name}(r), ' ')`),
      'r := a; r := r * r * r * r * r / b; r := r * r * r * r; Write(single(r))',
      '{$R+} n := a; {$R-} Write(n)',
      '{$Q+} n := integer(a) * integer(b); {$Q-} Write(n)',
    ];
    const source = onPairs(type, type, lines).replace(/^/, dialect === 'delphi' ? 'uses Math;' : '');
    const { compiled } = expectSameCompiled(source, { dialect, input: numbers(120) });
    expect(compiled.machine.console.transcript.split('\n')).toHaveLength(61);
  });
});

it('passes all 64 bits to a routine and back', () => {
  const source = `function Mix(h: uint64; n: int64): uint64; begin Mix := (h xor uint64(n)) * 1099511628211 end;
    var h: uint64; i: integer; begin h := 14695981039346656037; for i := 1 to 5000 do h := Mix(h, i); Write(h) end.`;
  let hash = 14695981039346656037n;
  for (let n = 1n; n <= 5000n; n++) hash = BigInt.asUintN(64, (hash ^ n) * 1099511628211n);
  expect(compiledOutput(source)).toBe(String(hash));
});

it('draws the same random numbers', () => {
  const source = `## var sum := 0.0; for var i := 1 to 3000 do sum += Random(i) + Random(i, -MaxInt) + Random; Print(Random(1000) >= 0)`;
  expect(compiledOutput(source)).toBe('True ');
});

it('reports a division by zero at its line, with the values that the variables have then', () => {
  const source = 'var i, sum: integer; begin\nfor i := 3000 downto 0 do\nsum := sum + 1000 div i end.';
  expect(compiledOutput(source)).toBe('3: division by zero: 1000 div 0');
});
