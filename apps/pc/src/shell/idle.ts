import { onPreferenceChange, preference, prefersStillness } from './preferences.ts';

const MINUTE_MS = 60_000;

const watchers = new Set<() => boolean>();

/** Holds the screensaver off whenever `isWatched`: a lesson on a projector is looked at, not idle. */
export function keepAwake(isWatched: () => boolean, signal: AbortSignal): void {
  watchers.add(isWatched);
  signal.addEventListener('abort', () => watchers.delete(isWatched));
}

/** Calls `onIdle` after the set time without input. One timer serves, however busy the user is. */
export function watchIdleness(onIdle: () => unknown): void {
  let lastInput = performance.now();
  let timer: number | undefined;
  for (const type of ['keydown', 'pointermove', 'pointerdown', 'wheel', 'input'])
    addEventListener(type, () => (lastInput = performance.now()), { capture: true, passive: true });
  function check(): void {
    const idleMs = Math.max(Number(preference('idle')) || 0, 1) * MINUTE_MS;
    const left = lastInput + idleMs - performance.now();
    const isWanted = preference('screensaver') === 'on' && !prefersStillness() && !document.hidden;
    const isHeldOff =
      document.querySelector('.screensaver, .boot') || [...watchers].some((isWatched) => isWatched());
    if (left <= 0 && isWanted && !isHeldOff) onIdle();
    clearTimeout(timer);
    timer = window.setTimeout(check, left > 0 ? left : idleMs);
  }
  onPreferenceChange(check);
  check();
}
