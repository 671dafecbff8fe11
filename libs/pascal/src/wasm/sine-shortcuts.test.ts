import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

/** Prints a hash of every bit of the sines and cosines. */
const hashing = (rounds, angle) => `var x, y: double; bits: int64 absolute y; i: integer; hash: int64;
  begin for i := 1 to ${rounds} do begin
    x := ${angle};
    y := Sin(x); hash := (hash shl 7) xor (hash shr 57) xor bits;
    y := Cos(x); hash := (hash shl 7) xor (hash shr 57) xor bits end;
  Write(hash) end.`;

it.each(['(Random - 0.5) * 16', '(Random - 0.5) * 2000', 'i * Pi / 181'])(
  'gives the bits of the host by itself for %s',
  (angle) => {
    expect(compiledOutput(hashing(50_000, angle), { dialect: 'delphi' })).toMatch(/^-?\d{6,}$/);
  },
);

it.each([
  '(Random - 0.5) * Exp((Random - 0.5) * 60)',
  '(Random(41) - 20) * Pi / 4 + (Random - 0.5) * Exp(-Random * 40)',
  'i mod 3 * 1e300',
])('gives them for the unusual angles of %s too', (angle) => {
  const { compiled } = expectSameCompiled(hashing(30_000, angle), { dialect: 'delphi' });
  expect(compiled.machine.console.transcript).toMatch(/^-?\d{6,}$/);
});

it('leaves an infinite angle to the interpreter', () => {
  const source = `begin var x := 1.0; for var i := 1 to 400 do begin x *= 10; if i mod 200 = 0 then Print(Sin(x) <> Sin(x)) end end.`;
  const { compiled } = expectSameCompiled(source, { dialect: 'pabcnet' });
  expect(compiled.machine.console.transcript.trim()).toBe('False True');
});
