import { expect, it } from 'vitest';
import { hostClock } from './index.ts';

const clock = hostClock(globalThis);

it('lets timers through an endless chain of calls', async () => {
  let cancel;
  let calls = 0;
  function again() {
    calls++;
    cancel = clock.soon(again);
  }
  again();
  await expect.poll(() => calls).toBeGreaterThan(1);
  cancel();
});

it('drops a call that is cancelled', async () => {
  const called = [];
  clock.soon(() => called.push('first'))();
  clock.soon(() => called.push('second'));
  await expect.poll(() => called).toEqual(['second']);
});
