import { expect, it } from 'vitest';
import { TICKS_PER_MS } from './clock.ts';
import { Run } from './run.ts';
import { ReadKey, Sleep, taskProcess } from './task.ts';

/** Sleeps ten times for 7 ms, reads a key, and notes the time of each. */
const sleeper = {
  name: 'sleeper',
  start(machine) {
    const times = [];
    function* task() {
      for (let nap = 0; nap < 10; nap++) {
        times.push(machine.clock.ms);
        yield* Sleep(7);
      }
      yield* ReadKey();
      times.push(machine.clock.ms);
    }
    return taskProcess(machine, task(), () => ({ times }));
  },
};

it('does nothing before its first turn when it is held', () => {
  expect(new Run(sleeper, 0, {}, { isHeld: true }).process.state().times).toEqual([]);
  expect(new Run(sleeper).process.state().times).toEqual([0]);
});

it.each([1, 10, Infinity])('takes the same course in slices of %s ms', (sliceMs) => {
  const run = new Run(sleeper);
  const takeTurns = () => {
    while (run.turn(Infinity, sliceMs) !== 'idle');
  };
  expect(run.stop).toBe('time');
  takeTurns();
  expect([run.stop, run.timeMs]).toEqual(['input', 70]);
  run.machine.input.key('down', 'Enter');
  run.rouse(500);
  takeTurns();
  expect([run.stop, run.timeMs]).toEqual(['ended', 500]);
  expect(run.process.state().times).toEqual([0, 7, 14, 21, 28, 35, 42, 49, 56, 63, 500]);
});

it('is paused when its process stops with time to spare', () => {
  const start = ({ clock }) => ({ resume: () => ((clock.ticks += TICKS_PER_MS), 'busy'), state: () => ({}) });
  const run = new Run({ name: 'stepped', start });
  expect([run.turn(10), run.turn(2), run.turn(2)]).toEqual(['paused', 'worked', 'idle']);
});
