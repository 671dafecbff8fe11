import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled } from '../testing/tiers.ts';

it.each(['at once', 'when hot'])('finishes deep frames inside nested loops, compiled %s', (compiling) => {
  const source = `const N = 150; var seen: array[0..N + 1, 0..N + 1] of boolean;
    function Area(x, y: integer): integer; var dx, dy: integer;
    begin seen[x, y] := True; Result := 1;
      for dx := -1 to 1 do for dy := -1 to 1 do
        if (x + dx in [1..N]) and (y + dy in [1..N]) and not seen[x + dx, y + dy] then Result := Result + Area(x + dx, y + dy)
    end; begin Write(Area(1, 1)) end.`;
  expect(compiledOutput(source, { compiling })).toBe('22500');
});

it('returns to routines that call each other by turns, with a value pending across each call', () => {
  const source = `function Odds(n: integer): int64; forward;
    function Evens(n: integer): int64; begin if n = 0 then Evens := 0 else Evens := n * 2 + Odds(n - 1) end;
    function Odds(n: integer): int64; begin if n mod 3 = 0 then Odds := Evens(n - 1) - n else Odds := Evens(n - 1) + n end;
    begin Write(Evens(60000)) end.`;
  expect(compiledOutput(source)).toBe('2100060000');
});

it('reports an error on the way back, in the frame that has it', () => {
  const source = `function Down(n: integer): integer; begin if n = 0 then Down := 0 else
    Down := Down(n - 1) + 1 div (n - 15000) end; begin Write(Down(20000)) end.`;
  const { details } = expectSameCompiled(source).compiled.process.failure;
  expect(details.map(({ en }) => en)).toContain('in Down(n = 15000), a.pas:2');
});
