import { watch } from 'pc2005/pascal';
import { finish } from 'pc2005/session';
import { expect, it } from 'vitest';
import { onLine, stepOver, withLandmarks } from './goals.ts';
import { fromText } from './testing/debug.ts';

const FILL_THEN_WORK = `var i, n: integer;
procedure Work; var k: integer; begin for k := 1 to 300000 do n := k end;
begin
  for i := 1 to 900000 do n := i;
  Work;
  ReadLn
end.`;

it('finds the last of very many statements that a goal accepts without a look at each', () => {
  const session = fromText(FILL_THEN_WORK);
  finish(session.forward(onLine('a.pas', 6)));
  const over = stepOver(session.vm);
  let asked = 0;
  finish(session.backward(withLandmarks((vm) => ++asked && over(vm), over.landmarks)));
  expect([session.vm.place.line, session.execution.process.state().n]).toEqual([5, 900_000]);
  expect(asked).toBeLessThan(150_000);
});

it('finds the last of very many changes', () => {
  const session = fromText(FILL_THEN_WORK.replace('900000', '90000').replace('300000', '40000'));
  finish(session.forward(onLine('a.pas', 6)));
  const { address } = watch(session.vm, 'i', 'en').value.extent;
  expect(finish(session.toLastChange(({ process }) => process.vm.ram.slotAt(address)))).toBe(true);
  expect([session.vm.place.line, session.execution.process.state().i]).toEqual([4, 89_999]);
});
