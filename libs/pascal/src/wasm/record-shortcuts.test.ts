import { expect, it } from 'vitest';
import { compiledOutput } from '../testing/tiers.ts';

it('makes points', () => {
  const source = `uses GraphABC; var p: Point; edge: array[0..9] of Point; sum: integer;
    begin for var i := 1 to 30000 do begin p := Pnt(i, -1); edge[i mod 10] := Pnt(p.y, p.x); sum += edge[i mod 10].y + p.y end;
    Write(sum) end.`;
  expect(compiledOutput(source, { dialect: 'pabcnet' })).toBe(String((30000 * 29999) / 2));
});
