import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { fromText } from './testing/debug.ts';

const COLUMNS = `uses GraphABC; var x, i, sum: integer;
function Shade(n: integer): integer;
begin
  Shade := n + 1
end;
begin
  for x := 0 to 39 do
  begin
    for i := 1 to 10000 do sum := sum + i mod 3;
    SetPixel(x, 5, Shade(x))
  end
end.`;

function pixelAt(x) {
  const read = ({ machine }) => ++read.times && machine.frame().get(x, 5);
  read.times = 0;
  return read;
}

it.each([38, 36, 0])('finds who drew pixel %i by samples, just as by looking at each statement', (x) => {
  const [sampled, exact] = ['toLastLastingChange', 'toLastChange'].map((search) => {
    const session = fromText(COLUMNS);
    finish(session.seek(790_000));
    const read = pixelAt(x);
    expect(finish(session[search](read))).toBe(true);
    return { position: session.position, line: session.vm.place.line, looks: read.times };
  });
  expect([sampled.position, sampled.line]).toEqual([exact.position, 10]);
  expect(sampled.looks).toBeLessThan(200_000);
});

it('stays where it is if no sample shows a change', () => {
  const session = fromText(COLUMNS);
  finish(session.seek(790_000));
  expect([finish(session.toLastLastingChange(pixelAt(50))), session.position]).toEqual([false, 790_000]);
});
