import { Run } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { pascalProgram } from '../api/program.ts';
import { folderWithTexts } from '../testing/run.ts';

/** Whatever has to copy a string is charged by its length, so the ticks tell how the work grows. */
function ticksOf(statement, count) {
  const source = `var s: string; i: integer; begin s := StringOfChar('a', ${count}); for i := 1 to ${count} do begin ${statement} end end.`;
  const run = new Run(pascalProgram('a.pas', folderWithTexts({ 'a.pas': source })), 0, { dialect: 'delphi' });
  run.settle(Infinity);
  expect(run.stop).toBe('ended');
  return run.machine.clock.ticks;
}

it.each([
  "if s[i] = 'a' then s[i] := 'b'",
  's := s + s[Length(s)]',
  "SetLength(s, Length(s) + 1); s[Length(s)] := 'b'",
  "s := s + ')'; Delete(s, Length(s) - 1, 2)",
  's := Copy(s, 1, Length(s) - 1)',
])('does %s in linear time', (statement) =>
  expect(ticksOf(statement, 20_000) / ticksOf(statement, 5000)).toBeLessThan(4.5),
);

it('charges an edit that copies the string', () => {
  const statement = "s := s + 'b'; Delete(s, 2, 1)";
  expect(ticksOf(statement, 4000) / ticksOf(statement, 2000)).toBeGreaterThan(3.5);
});
