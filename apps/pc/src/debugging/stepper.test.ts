import { encodeText } from 'pc2005/base';
import { atLine } from 'pc2005/debugger';
import { parseScript } from 'pc2005/programs';
import { finish } from 'pc2005/session';
import { expect, it, onTestFinished } from 'vitest';
import { NEVER, Stepper, debugScript } from './stepper.ts';

function start(source, ...breakpoints) {
  const folder = { read: (path) => (path === 'a.pas' ? encodeText(source) : undefined) };
  const session = finish(debugScript('a.pas', folder, parseScript('', 'a.pas')));
  const lifetime = new AbortController();
  onTestFinished(() => lifetime.abort());
  const goal = atLine((_, line) => breakpoints.includes(line));
  return new Stepper(session, goal, () => undefined, lifetime.signal);
}

it('stops at a breakpoint on the first statement, once for each start', async () => {
  const stepper = start('var n: integer; begin\nn := 1;\nn := 2;\nn := 3\nend.', 2, 4);
  const moves = [
    () => stepper.run(NEVER),
    () => stepper.run(NEVER),
    () => stepper.backToBreakpoint(),
    () => stepper.run(NEVER),
    () => stepper.seek(0),
    () => stepper.run(NEVER),
  ];
  const stops = [];
  for (const move of moves) {
    await move();
    stops.push(`${stepper.session.vm.place.line}${stepper.isAtBreakpoint ? '!' : ''}`);
  }
  expect(stops).toEqual(['2!', '4!', '2!', '4!', '2', '2!']);
});

it('takes typing where a seek has left the program waiting', async () => {
  const stepper = start('var n: integer; begin\nReadln(n);\nn := 0\nend.');
  await stepper.seek(5);
  for (const code of ['Digit4', 'Digit2', 'Enter']) stepper.give({ kind: 'press', code });
  await expect.poll(() => stepper.isGoing).toBe(false);
  expect([stepper.session.vm.place.line, stepper.session.execution.process.state().n]).toEqual([3, 42]);
});

it('starts no future from the moments that a search passes through', async () => {
  const stepper = start('begin Readln; Readln end.');
  const searching = stepper.perform(stepper.session.backward(NEVER));
  stepper.give({ kind: 'press', code: 'Enter' });
  await searching;
  expect(stepper.session.inputs).toEqual([]);
});
