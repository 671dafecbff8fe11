import { expect, it } from 'vitest';
import { expectSameCompiled, startRun } from '../testing/tiers.ts';
import { EFFORT } from '../vm/effort.ts';
import { KNOWN_RESULTS } from './memory-map.ts';

const compiledRun = (source, dialect = 'pabcnet') => expectSameCompiled(source, { dialect }).compiled;
const outputOf = (source, dialect) => compiledRun(source, dialect).machine.console.transcript;

it('asks the host only once for the same arguments', () => {
  const rounds = 5000;
  const { process } = compiledRun(`uses GraphABC; var sum: real;
    begin for var i := 1 to ${rounds} do sum += Sin(i mod 9) + Cos(i mod 9) + Exp(i mod 9) + RGB(1, i mod 9, 3) end.`);
  expect(process.vm.effort).toBeLessThan(rounds * EFFORT.quickHostCall);
});

it('tells natives and each of their arguments apart, when there are more results than entries', () => {
  const output = outputOf(`uses GraphABC; var wrong: integer; sum: real;
    begin loop 2 do for var i := 1 to ${2 ** KNOWN_RESULTS.countBits + 1000} do begin
      var (r, g, b) := (i mod 23, i div 23 mod 23, i div 529);
      if RGB(r, g, b) <> r + 256 * g + 65536 * b then wrong += 1;
      sum += Sin(i) - Cos(i) + ArcTan(i) end;
    Write(wrong) end.`);
  expect(output).toBe('0');
});

it('takes to the table again once the arguments begin to repeat', () => {
  const [unique, repeated] = [20_000, 900_000];
  const run = startRun(
    `var i: integer; sum: real; begin for i := 1 to ${unique + repeated} do sum := sum + Sin(i mod 9 + Ord(i <= ${unique}) * i) end.`,
    'at once',
  );
  run.settle(Infinity);
  expect(run.process.vm.effort).toBeLessThan((repeated * EFFORT.quickHostCall) / 2);
});

it('tells the two zeros apart', () => {
  const output = outputOf(`var zero := 0.0;
    begin for var i := 1 to 4 do begin zero := zero * -1; Print(1 / Sin(zero) > 0) end end.`);
  expect(output.trim()).toBe('False True False True');
});

it('fails each time at an argument that has no result', () => {
  const output = outputOf(
    `uses SysUtils; var i, failures: integer; x: real;
    begin for i := 1 to 30 do try x := x + Ln(i mod 3) except Inc(failures) end; Write(failures) end.`,
    'delphi',
  );
  expect(output).toBe('10');
});

it('looks figures up anew once one is made, moved to the front or destroyed', () => {
  const output = outputOf(`uses GraphABC, ABCObjects;
    procedure List; begin for var i := 0 to ObjectsCount - 1 do Write(Objects[i].Left); Write(' ') end;
    begin for var i := 1 to 3 do begin new SquareABC(i, 0, 5, clRed); List end;
    Objects[0].ToFront; List; Objects[1].Destroy; List end.`);
  expect(output).toBe('1 12 123 231 21 ');
});
