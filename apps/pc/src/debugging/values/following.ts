/** A stretch along one axis. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** What a cell is seen with: its indices and markers, or the names over its node. */
const SETTING = '.node, .entry';
/** From the least wanted to the most: a cell of a picture tells more than a lone box. */
const LIT = [
  '[data-light=read]',
  '[data-light=written]',
  ':is(.sheet, .heap) [data-light=read]',
  ':is(.sheet, .heap) [data-light=written]',
];

/** The least scrolling, in whole pixels, that shows the first of `wanted` that fits the view. */
export function shiftToShow(view: Span, wanted: readonly Span[]): number {
  const span = wanted.find(({ start, end }) => end - start <= view.end - view.start);
  if (!span) return 0;
  return span.start < view.start
    ? Math.floor(span.start - view.start)
    : Math.max(Math.ceil(span.end - view.end), 0);
}

function down(element: Element): Span {
  const { top, bottom } = element.getBoundingClientRect();
  return { start: top, end: bottom };
}

function across(element: Element): Span {
  const { left, right } = element.getBoundingClientRect();
  return { start: left, end: right };
}

/** Scrolls each part of a board to what the last statement read and wrote. */
export function followLights(board: HTMLElement): void {
  for (const part of [...board.querySelectorAll('.value-part'), board]) {
    if (part.scrollHeight <= part.clientHeight) continue;
    for (const cell of LIT.flatMap((selector) => part.querySelector(selector) ?? []))
      part.scrollTop += shiftToShow(down(part), [cell.closest(SETTING) ?? cell, cell].map(down));
  }
  const heap = board.querySelector('.heap');
  const written = heap?.querySelector('.node:has([data-light=written])');
  if (heap && written) heap.scrollLeft += shiftToShow(across(heap), [across(written)]);
}
