export type Anchor = Pick<DOMRect, 'left' | 'top' | 'right' | 'bottom'>;

export const pointAnchor = (x: number, y: number): Anchor => ({ left: x, right: x, top: y, bottom: y });

export const clamp = (value: number, least: number, most: number): number =>
  Math.round(Math.max(Math.min(value, most), least));

/** `after` if it fits there, else ending at `before`, else wherever it fits. */
function startOf(after: number, before: number, length: number, room: number): number {
  if (after + length <= room) return after;
  return before >= length ? before - length : room - length;
}

/** Puts a floating element below an anchor, or beside it, and wholly on the screen. */
export function placeFloating(
  element: HTMLElement,
  anchor: Anchor,
  side: 'below' | 'beside' = 'below',
): void {
  const size = element.getBoundingClientRect();
  const [width, height] = [size.width, size.height].map(Math.ceil);
  const { clientWidth, clientHeight } = document.body;
  const left = side === 'beside' ? startOf(anchor.right, anchor.left, width, clientWidth) : anchor.left;
  const top = side === 'beside' ? anchor.top : startOf(anchor.bottom, anchor.top, height, clientHeight);
  element.style.left = `${clamp(left, 0, clientWidth - width)}px`;
  element.style.top = `${clamp(top, 0, clientHeight - height)}px`;
}
