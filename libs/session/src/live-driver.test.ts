import { Sleep, taskProcess } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { LiveDriver, LiveSession } from './index.ts';

function driven(sleepMs) {
  const program = { name: 'nap', start: (machine) => taskProcess(machine, Sleep(sleepMs), () => ({})) };
  const session = new LiveSession(program, { program: 'nap', seed: 0, options: {} });
  const timers = new Set();
  const clock = {
    now: () => 1000,
    after(ms) {
      const timer = { ms };
      timers.add(timer);
      return () => timers.delete(timer);
    },
  };
  new LiveDriver(session, clock, () => undefined, undefined).headStart();
  return [session.run.status, [...timers].map(({ ms }) => ms)];
}

it('ends a short program in its head start, with no timer', () => expect(driven(5)).toEqual(['exited', []]));

it('gives a longer one a head start of 10 ms, and no more', () => expect(driven(50)[1]).toEqual([40]));

it('lets a hurrying program prepare before it goes on, in turns as short as any', () => {
  const doings = [];
  let now = 0;
  let pieces = 5;
  const start = (machine) => ({
    resume(untilTicks) {
      machine.clock.ticks = untilTicks + 1;
      doings.push('run');
      return pieces > 0 ? 'busy' : 'exited';
    },
    prepare() {
      if (pieces === 0) return false;
      pieces--;
      now += 10;
      doings.push('prepare');
      return true;
    },
    state: () => ({}),
  });
  const session = new LiveSession({ name: 'busy', start }, { program: 'busy', seed: 0, options: {} });
  let due;
  const after = (_, wake) => {
    due = wake;
    return () => (due = undefined);
  };
  new LiveDriver(session, { now: () => now, after }, () => undefined, undefined).isTurbo = true;
  for (let turns = 0; turns < 3; turns++) {
    doings.push('|');
    due();
  }
  expect(doings.join(' ')).toBe('run | prepare prepare | prepare prepare | prepare run');
});
