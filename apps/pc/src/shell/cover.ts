import { swallowRestOfPress } from '../kit/echoes.ts';

/** A mouse that has only been nudged wakes nothing. */
const NUDGE_PIXELS = 8;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** A key that is held would go on repeating into whatever has been uncovered. */
function swallowUntilReleased({ code }: KeyboardEvent): void {
  const holding = new AbortController();
  const options = { capture: true, signal: holding.signal };
  addEventListener('keydown', (event) => (event.repeat ? swallow(event) : holding.abort()), options);
  addEventListener('keyup', (event) => event.code === code && holding.abort(), options);
}

/**
 * Covers the whole PC until a key or a press, which does nothing else, or until the function that it gives is called.
 * `wakesOnMove` adds the mouse's movement to those.
 */
export function coverScreen(cover: HTMLElement, onLifted: () => void, wakesOnMove = false): () => void {
  const covering = new AbortController();
  const options = { capture: true, signal: covering.signal };
  let rest: PointerEvent | undefined;
  function lift(): void {
    if (covering.signal.aborted) return;
    covering.abort();
    cover.remove();
    onLifted();
  }
  function onKey(event: KeyboardEvent): void {
    // The browser keeps its own shortcuts, such as reloading.
    if (event.ctrlKey || event.metaKey || event.key === 'F5') event.stopImmediatePropagation();
    else swallow(event);
    if (event.repeat) return;
    swallowUntilReleased(event);
    lift();
  }
  function onPress(event: PointerEvent): void {
    swallow(event);
    swallowRestOfPress();
    lift();
  }
  function onMove(event: PointerEvent): void {
    rest ??= event;
    if (Math.hypot(event.x - rest.x, event.y - rest.y) > NUDGE_PIXELS) lift();
  }
  document.body.append(cover);
  addEventListener('keydown', onKey, options);
  addEventListener('pointerdown', onPress, options);
  if (wakesOnMove) addEventListener('pointermove', onMove, options);
  return lift;
}
