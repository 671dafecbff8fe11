import { expect, it } from 'vitest';
import { compiledOutput, expectSameCompiled, expectSameDrawn } from '../testing/tiers.ts';
import { EFFORT } from '../vm/effort.ts';

it("reads and sets the window's settings without bringing the run up to date", () => {
  const { machine, process } = expectSameDrawn(`uses GraphABC; var sum: integer;
    begin for var i := 1 to 3000 do begin
      SetFontSize(i mod 9 + 1); MoveTo(i, -i); SetPenColor(clRed); sum += FontSize + PenX + PenY + WindowWidth end;
    Write(sum); LineTo(5, 5) end.`);
  expect(machine.console.transcript).toBe(String(333 * 45 + 2 + 3 + 4 + 3000 * 640));
  const calls = 3000 * 7;
  expect(process.vm.effort / calls).toBeLessThan(EFFORT.hostCall / 2);
});

it("finds figures and records their looks, and fails at a figure that isn't there", () => {
  const { machine } = expectSameDrawn(`uses GraphABC, ABCObjects;
    begin for var i := 1 to 5 do new CircleABC(40 * i, 50, 15, clRed);
    for var i := 1 to 200 do foreach var item in Objects do item.Color := RGB(i, item.Left, 0);
    try for var i := 0 to 9 do Objects[i].MoveOn(1, i) except Write(ObjectsCount) end end.`);
  expect(machine.console.transcript).toBe('5');
});

it('pays for a regular expression, and reports one that is wrong', () => {
  const source = `## var pattern := '^1\\d*7$'; Print((1..3000).Count(n -> n.ToString.IsMatch(pattern)));
    for var n := 1 to 300 do 'a'.IsMatch(n < 300 ? pattern : '(')`;
  const { machine, process } = expectSameCompiled(source).compiled;
  expect([machine.console.transcript, process.failure.line]).toEqual(['111 ', 2]);
});

const NUMBERS = Array.from({ length: 3000 }, (_, index) =>
  index % 500 === 7 ? `+${index}` : index % 2 ? -index : index,
);
const SUM = String(NUMBERS.reduce((sum, number) => sum + Number(number), 0));

it.each(['\n', '\r\n', ' rest\n\n'])('reads numbers from the console, with %j after each', (end) => {
  const source =
    'var i, x, sum: integer; begin for i := 1 to 3000 do begin ReadLn(x); sum := sum + x end; Write(sum) end.';
  expect(compiledOutput(source, { input: NUMBERS.join(end) })).toBe(SUM);
});

it('reads numbers from a file, and leaves its end, a bad number and a closed file to the interpreter', () => {
  const source = `var f: text; i, x, sum, errors: integer;
    begin Assign(f, 'n.txt'); Rewrite(f); for i := 1 to 300 do if i = 150 then WriteLn(f, '1x') else WriteLn(f, i); Close(f);
      {$I-} for i := 0 to 6399 do begin
        if i mod 320 = 0 then Reset(f) else if i mod 320 = 310 then Close(f);
        ReadLn(f, x); if IOResult = 0 then sum := sum + x else Inc(errors)
      end; Write(sum, ' ', errors) end.`;
  expect(expectSameCompiled(source).compiled.machine.console.transcript).toBe('900000 220');
});
