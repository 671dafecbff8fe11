import { afterEach, beforeAll, expect, it, vi } from 'vitest';
import { compiledOutput, startRun } from '../testing/tiers.ts';
import { EFFORT } from '../vm/effort.ts';

function modulesOf(source, compiling) {
  const { Module } = WebAssembly;
  const made = vi.spyOn(WebAssembly, 'Module').mockImplementation(function (bytes) {
    return new Module(bytes);
  });
  const run = startRun(source, compiling);
  while (run.turn(Infinity, 2) !== 'idle');
  return made.mock.calls.length;
}

// The first run of all makes a module that the others share.
beforeAll(() => void startRun('var i: integer; begin for i := 1 to 9 do end.', 'at once').settle(Infinity));
afterEach(() => vi.restoreAllMocks());

const NESTED = `var total, i: integer;
  function Digits(n: integer): integer; begin Result := 0; while n > 0 do begin Result := Result + n mod 10; n := n div 10 end end;
  function Factors(n: integer): integer; var d: integer; begin Result := 0; for d := 2 to 9 do if n mod d = 0 then Inc(Result) end;
  begin for i := 1 to 12000 do total := total + Digits(i) + Factors(i); Write(total) end.`;

const BY_TURNS = `type TStep = function(n: integer): integer;
  var steps: array [0..2] of TStep; total, i: integer;
  function Up(n: integer): integer; begin Result := n + 7 end;
  function Down(n: integer): integer; begin Result := n - 2 end;
  function Half(n: integer): integer; begin Result := n div 2 end;
  begin steps[0] := Up; steps[1] := Down; steps[2] := Half;
    for i := 0 to 149999 do total := steps[i mod 3](total); Write(total) end.`;

it('makes one module for a loop and the loops that it calls', () => {
  expect(modulesOf(NESTED)).toBe(1);
});

it('makes one module for a loop and the routines that it calls by turns', () => {
  expect(modulesOf(BY_TURNS)).toBe(1);
});

it('makes no more for the loops that a slice of the run happens to end in', () => {
  const source = `## var total := 0;
    for var i := 1 to 20000 do total += Range(1, 20).Where(n -> i mod n = 0).Sum; Print(total)`;
  expect(modulesOf(source, 'in one go')).toBe(1);
});

it('goes back into compiled routines at once after a pause, however seldom the interpreter has called them', () => {
  const statements = 100;
  const source = `var i, j, n: integer; procedure Long; begin ${'n := n xor i; '.repeat(statements)} end;
    begin for i := 1 to 2000 do begin for j := 1 to 30 do n := n xor j; ${'Long; '.repeat(10)} end end.`;
  const run = startRun(source, 'in one go');
  const { vm } = run.process;
  const [compiledByMs, pauses] = [100, 50];
  run.runUntil(compiledByMs);
  const before = vm.effort - vm.steps * EFFORT.compiledTick;
  for (let pause = 1; pause <= pauses; pause++) run.runUntil(compiledByMs + pause);
  const interpreted = (vm.effort - vm.steps * EFFORT.compiledTick - before) / EFFORT.interpretedTick;
  expect(interpreted / pauses).toBeLessThan(2 * statements);
});

it('runs both as the interpreter does', () => {
  const outputs = [NESTED, BY_TURNS].map((source) => compiledOutput(source, { compiling: 'when hot' }));
  expect(outputs).toEqual(['231950', '4']);
});

it('compiles an inner loop alone while the one around it has made few rounds', () => {
  const source = `var i, j, n: integer; begin for i := 1 to 3 do for j := 1 to 300000 do Inc(n); Write(n) end.`;
  expect(compiledOutput(source, { compiling: 'when hot' })).toBe('900000');
});
