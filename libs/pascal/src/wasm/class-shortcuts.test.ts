import { expect, it } from 'vitest';
import { compiledOutput } from '../testing/tiers.ts';

it('tells and casts classes, and leaves nil and a wrong cast to the interpreter', () => {
  const source = `type A = class n: integer end; B = class(A) end; C = class(B) end;
    var all: array[0..2] of A; o: A; i, count: integer;
    begin all[0] := A.Create; all[1] := B.Create; all[2] := C.Create;
    for i := 1 to 9000 do begin o := all[i mod 3]; if i = 4501 then o := nil; if o is B then Inc(count, (o as B).n + 1) end;
    Write(count, ' '); for i := 2 downto 0 do count := (all[i] as B).n end.`;
  expect(compiledOutput(source, { dialect: 'delphi' })).toMatch(/^5999 5: .*class A is not a B/);
});
