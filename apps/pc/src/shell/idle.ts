import type { Pc } from '../pc.ts';
import { preference, prefersStillness } from './preferences.ts';

const IDLE_MS = 5 * 60_000;

/** Starts the screensaver after five minutes without input. One timer serves, however busy the user is. */
export function watchIdleness({ launch }: Pc): void {
  let lastInput = performance.now();
  for (const type of ['keydown', 'pointermove', 'pointerdown'])
    addEventListener(type, () => (lastInput = performance.now()), { capture: true, passive: true });
  function check(): void {
    const left = lastInput + IDLE_MS - performance.now();
    const wanted = preference('screensaver') === 'on' && !prefersStillness() && !document.hidden;
    // A lesson on a projector is looked at, not idle.
    if (left <= 0 && wanted && !document.querySelector('.screensaver, .maximised'))
      void launch('screensaver');
    setTimeout(check, left > 0 ? left : IDLE_MS);
  }
  check();
}
