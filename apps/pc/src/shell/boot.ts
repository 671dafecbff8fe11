import { phrase } from 'pc2005/machine';
import { icon } from '../art/icons.ts';
import { h } from '../kit/dom.ts';

const BOOT_MS = 1800;

/** Covers the desktop for a moment. Any key or click skips it, and does nothing else. */
export function boot(): Promise<void> {
  const hint = h('p', {}, phrase('Любая клавиша — пропустить', 'Press any key to skip'));
  const screen = h(
    'div',
    { class: 'boot' },
    icon('computer'),
    h('strong', {}, 'PC 2005'),
    h('div', { class: 'boot-bar' }),
    hint,
  );
  document.body.append(screen);
  return new Promise((resolve) => {
    const booting = new AbortController();
    const timer = setTimeout(finish, BOOT_MS);
    function finish(): void {
      clearTimeout(timer);
      booting.abort();
      screen.remove();
      resolve();
    }
    for (const type of ['keydown', 'click']) addEventListener(type, finish, { signal: booting.signal });
  });
}
