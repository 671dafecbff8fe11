/** `compact` is a phone, either way up. `touch` is any screen whose controls must suit a finger. */
const TRAITS = {
  compact: matchMedia('(max-width: 700px), (max-height: 500px) and (pointer: coarse)'),
  touch: matchMedia('(max-width: 700px), (pointer: coarse)'),
};

export const isCompact = (): boolean => TRAITS.compact.matches;
export const isTouch = (): boolean => TRAITS.touch.matches;

export function onDeviceChange(listener: () => void, signal?: AbortSignal): void {
  for (const query of Object.values(TRAITS)) query.addEventListener('change', listener, { signal });
}

/** Keeps the traits on the root element, as `data-compact` and `data-touch`, where the style sheets see them. */
export function followDevice(): void {
  function show(): void {
    for (const [name, { matches }] of Object.entries(TRAITS))
      document.documentElement.toggleAttribute(`data-${name}`, matches);
  }
  onDeviceChange(show);
  // A resize is announced before the queries' own events, and windows are laid out on it.
  addEventListener('resize', show, { capture: true });
  show();
}
