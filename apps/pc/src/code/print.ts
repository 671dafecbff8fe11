import { h } from '../kit/dom.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import './print.css';

/** Content under a heading, in a typewriter's type. */
export const headed = (title: string, content: HTMLElement): HTMLElement =>
  h('div', { class: 'print-text' }, h('h1', {}, title), content);

export function printSheet(title: string, content: HTMLElement): Promise<void> {
  return printPages(title, headed(title, content));
}

function putOnPaper(content: HTMLElement): HTMLElement {
  const sheet = h('div', { class: 'print-sheet' }, content);
  document.querySelector('.print-sheet')?.remove();
  document.body.append(sheet);
  return sheet;
}

/** A phone may lay out its pages after `print` has returned, so the sheet stays until the user is back. */
function removeOnReturn(sheet: HTMLElement): void {
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => sheet.remove(), { once: true, capture: true });
}

/**
 * Prints this element alone, on A4 with a coursework's margins, which leave 165 × 257 mm.
 * The title names the job and a PDF's file. `break-after: page` in the content starts a new page.
 */
export async function printPages(title: string, content: HTMLElement): Promise<void> {
  const sheet = putOnPaper(content);
  await Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode()));
  removeOnReturn(sheet);
  const usualTitle = document.title;
  document.title = title;
  print();
  document.title = usualTitle;
}

/** While the window is in front, the browser's own Print gives this too, and not the desktop. */
export function printInstead(frame: AppWindow, content: () => HTMLElement | undefined): void {
  function prepare(): void {
    const own = windows.active === frame && !document.querySelector('.print-sheet') && content();
    if (own) removeOnReturn(putOnPaper(own));
  }
  addEventListener('beforeprint', prepare, { signal: frame.signal });
}
