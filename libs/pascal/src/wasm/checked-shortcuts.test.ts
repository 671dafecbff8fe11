import { expect, it } from 'vitest';
import { compiledOutput } from '../testing/tiers.ts';

it.each([
  ['int64', 'x := 1', 'if i > 3000 then x := x * (i - 3000)', '51090942171709440000', 'int64'],
  ['int64', 'x := High(int64) - 10', 'if i > 2900 then Inc(x)', '9223372036854775808', 'int64'],
  ['int64', 'x := 0', 'x := x - 1 - i div 3999 * High(int64)', '-9223372036854779806', 'int64'],
  ['uint64', 'x := 2950', 'x := x - 1', '-1', 'uint64'],
])('stops a late overflow of %s under {$Q+}: %s, %s', (type, first, round, value, name) => {
  const source = `{$Q+} var x: ${type}; i: integer; begin ${first}; for i := 1 to 4000 do\n${round} end.`;
  expect(compiledOutput(source)).toBe(`2: overflow: ${value} does not fit in ${name}`);
});

it('wraps again after {$Q-}', () => {
  const source = `var x, y: int64; i: integer;
    begin for i := 1 to 4000 do begin {$Q+} y := y + int64(i) * i; {$Q-} x := x * 2 + 1 end; Write(x, ' ', y) end.`;
  expect(compiledOutput(source)).toBe('-1 21341334000');
});

it.each(['{$Q+}', ''])('negates a uint64 as an int64, as Free Pascal does %s', (checks) => {
  const source = `${checks} var q: uint64; x: int64; i: integer;
    begin for i := 1 to 4000 do begin q := i; x := x + (-q) end; q := High(uint64); Write(x, ' ', -q) end.`;
  expect(compiledOutput(source)).toBe('-8002000 1');
});
