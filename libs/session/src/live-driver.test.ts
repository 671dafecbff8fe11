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
