import { h } from '../dom.ts';
import type { Box, Point } from './layout.ts';

/** A press that moves less is a click. */
const SLACK = 4;
/** The share of the pointer's distance beyond an edge that is scrolled in each frame. */
const SCROLL_RATE = 0.4;

const beyond = (value: number, least: number, most: number): number =>
  Math.min(value - least, 0) + Math.max(value - most, 0);

/** Draws a band from a press until its release, scrolling while the pointer is outside. Boxes are in the sheet's pixels. */
export function stretchBand(
  press: PointerEvent,
  scroller: HTMLElement,
  sheet: HTMLElement,
  onBox: (box: Box) => void,
): void {
  const band = h('div', { class: 'list-band', 'aria-hidden': 'true' });
  const held = new AbortController();
  const start = pointOf(press);
  let pointer = press;

  function pointOf({ clientX, clientY }: PointerEvent): Point {
    const { left, top } = sheet.getBoundingClientRect();
    return {
      x: Math.min(Math.max(clientX - left, 0), Math.max(sheet.offsetWidth, scroller.clientWidth)),
      y: Math.min(Math.max(clientY - top, 0), Math.max(sheet.offsetHeight, scroller.clientHeight)),
    };
  }

  function stretch(): void {
    const end = pointOf(pointer);
    const x = Math.min(start.x, end.x);
    const y = Math.min(start.y, end.y);
    const width = Math.abs(end.x - start.x);
    const height = Math.abs(end.y - start.y);
    band.style.cssText = `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
    onBox({ x, y, width, height });
  }

  function scrollOn(): void {
    if (held.signal.aborted || !scroller.isConnected) return;
    const { left, right, top, bottom } = scroller.getBoundingClientRect();
    const x = beyond(pointer.clientX, left, right);
    const y = beyond(pointer.clientY, top, bottom);
    if (x || y) {
      scroller.scrollBy(x * SCROLL_RATE, y * SCROLL_RATE);
      stretch();
    }
    requestAnimationFrame(scrollOn);
  }

  function onMove(event: PointerEvent): void {
    pointer = event;
    if (!band.isConnected) {
      if (Math.hypot(event.clientX - press.clientX, event.clientY - press.clientY) < SLACK) return;
      // The release then clicks no item.
      scroller.setPointerCapture(press.pointerId);
      scroller.append(band);
      requestAnimationFrame(scrollOn);
    }
    stretch();
  }

  function release(): void {
    held.abort();
    band.remove();
  }

  const options = { signal: held.signal, capture: true };
  addEventListener('pointermove', onMove, options);
  addEventListener('pointerup', release, options);
  addEventListener('pointercancel', release, options);
}
