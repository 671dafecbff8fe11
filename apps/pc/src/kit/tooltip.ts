import { h } from './dom.ts';
import { placeFloating } from './place.ts';

const DELAY_MS = 500;
/** Clear of the mouse's arrow. */
const GAP = 8;

/** Shows any element's `data-tip` when the mouse rests on it, or the keyboard reaches it. */
export function showTooltips(): void {
  const tip = h('div', { class: 'tooltip', role: 'tooltip' });
  let owner: HTMLElement | null = null;
  let timer: number | undefined;

  function hide(): void {
    clearTimeout(timer);
    tip.remove();
  }

  function show(): void {
    if (!owner?.isConnected || !owner.dataset.tip) return;
    const { left, right, top, bottom } = owner.getBoundingClientRect();
    tip.textContent = owner.dataset.tip;
    document.body.append(tip);
    placeFloating(tip, { left, right, top: top - GAP / 2, bottom: bottom + GAP });
  }

  function follow(target: Element | undefined): void {
    const next = target?.closest<HTMLElement>('[data-tip]') ?? null;
    if (next === owner) return;
    hide();
    owner = next;
    if (owner) timer = window.setTimeout(show, DELAY_MS);
  }

  addEventListener(
    'pointerover',
    ({ target, pointerType }) => pointerType === 'mouse' && follow(target as Element),
  );
  document.documentElement.addEventListener('pointerleave', () => follow(undefined));
  addEventListener('focusin', ({ target }) => {
    const element = target as Element;
    follow(element.matches(':focus-visible') ? element : undefined);
  });
  for (const type of ['pointerdown', 'keydown']) addEventListener(type, hide, { capture: true });
}
