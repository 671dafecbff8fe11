import { expect, it } from 'vitest';
import { expectSameCompiled } from '../testing/tiers.ts';

/** A string joined to the empty one is no variable, and so takes the general way. */
const program = (use) => `var s, t: string; few: string[5]; i, j, sum: integer; p: Pointer;
  begin p := @s; p := @t; p := @few;
  for i := 1 to 12 do begin s := ''; few := '';
    for j := 1 to 25 * i do begin
      s := ${use('s')} + Chr(120 + i * j mod 90); few := ${use('few')} + 'я'; s[(j + 2) div 3] := s[1];
      sum := (sum * 3 + Ord(${use('s')} < ${use('t')}) + Ord(${use('few')} = ${use('s')}) + Ord(${use('t')} >= ${use('few')})) mod 1009
    end; t := s end;
  Write(sum, Length(s), s[255], few) end.`;

it('appends to and compares short strings in place, with the result and the cost of the general way', () => {
  const [inPlace, general] = [(name) => name, (name) => `('' + ${name})`].map((use) => {
    const { machine, stop } = expectSameCompiled(program(use), { dialect: 'turbo' }).compiled;
    return [stop, machine.console.transcript, machine.clock.ticks];
  });
  expect(inPlace).toEqual(general);
  expect(inPlace[1]).toMatch(/255.яяяяя$/);
});
