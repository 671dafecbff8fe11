import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { WorkTimer, hostClock } from './index.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

/** Works and rests by turns, for so many milliseconds each. */
function toldOf(...stretches) {
  const told = [];
  const timer = new WorkTimer(hostClock(globalThis), (seconds, isWorking) =>
    told.push(isWorking ? seconds : `${seconds} in all`),
  );
  stretches.forEach((ms, index) => {
    timer.follow(index % 2 === 0);
    timer.follow(index % 2 === 0);
    vi.advanceTimersByTime(ms);
  });
  return told;
}

it('tells each second of a long work, and then its length', () =>
  expect(toldOf(2500, 5000)).toEqual([1, 2, '2 in all']));

it('says nothing of short works, and counts each from its own start', () =>
  expect(toldOf(900, 10, 900, 10, 1100)).toEqual([1]));

it('leaves no timer at rest', () => {
  toldOf(1500, 0);
  expect(vi.getTimerCount()).toBe(0);
});
