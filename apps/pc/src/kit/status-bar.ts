import { h } from './dom.ts';

/** The row of panels at a window's foot. The first takes the room that the others leave. */
export function statusBar(...panels: readonly HTMLElement[]): HTMLElement {
  for (const panel of panels) panel.classList.add('status-panel');
  return h('div', { class: 'status-bar' }, ...panels);
}
