import { expect, it } from 'vitest';
import { expectSameCompiled } from '../testing/tiers.ts';
import { EFFORT } from '../vm/effort.ts';

function compiledRun(source) {
  const { interpreted, compiled } = expectSameCompiled(source, { dialect: 'pabcnet' });
  expect(compiled.machine.frame().hash()).toBe(interpreted.machine.frame().hash());
  return { machine: compiled.machine, effort: compiled.process.vm.effort };
}

it("reads and sets the window's settings without bringing the run up to date", () => {
  const { machine, effort } = compiledRun(`uses GraphABC; var sum: integer;
    begin for var i := 1 to 3000 do begin
      SetFontSize(i mod 9 + 1); MoveTo(i, -i); SetPenColor(clRed); sum += FontSize + PenX + PenY + WindowWidth end;
    Write(sum); LineTo(5, 5) end.`);
  expect(machine.console.transcript).toBe(String(333 * 45 + 2 + 3 + 4 + 3000 * 640));
  const calls = 3000 * 7;
  expect(effort / calls).toBeLessThan(EFFORT.hostCall / 2);
});

it("finds figures and records their looks, and fails at a figure that isn't there", () => {
  const { machine } = compiledRun(`uses GraphABC, ABCObjects;
    begin for var i := 1 to 5 do new CircleABC(40 * i, 50, 15, clRed);
    for var i := 1 to 200 do foreach var item in Objects do item.Color := RGB(i, item.Left, 0);
    try for var i := 0 to 9 do Objects[i].MoveOn(1, i) except Write(ObjectsCount) end end.`);
  expect(machine.console.transcript).toBe('5');
});
