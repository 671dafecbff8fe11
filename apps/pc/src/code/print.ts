import { h } from '../kit/dom.ts';
import './print.css';

/** Prints these lines alone: an editor holds only those in view, and the desktop is of no use on paper. */
export function printLines(
  title: string,
  lines: readonly (readonly (Node | string)[])[],
  isNumbered: boolean,
): void {
  const rows = h('div', { class: isNumbered ? 'print-lines numbered' : 'print-lines' });
  for (const line of lines) rows.append(h('div', {}, h('span', {}, ...line)));
  printSheet(title, rows);
}

export function printSheet(title: string, content: HTMLElement): void {
  void printPages(title, h('div', { class: 'print-text' }, h('h1', {}, title), content));
}

/**
 * Prints this element alone, on A4 with a coursework's margins, which leave 165 × 257 mm.
 * The title names the job and a PDF's file. `break-after: page` in the content starts a new page.
 */
export async function printPages(title: string, content: HTMLElement): Promise<void> {
  const sheet = h('div', { class: 'print-sheet' }, content);
  document.querySelector('.print-sheet')?.remove();
  document.body.append(sheet);
  await Promise.allSettled([...sheet.querySelectorAll('img')].map((image) => image.decode()));
  // A phone may lay out its pages after `print` has returned, so the sheet stays until the user is back.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => sheet.remove(), { once: true, capture: true });
  const usualTitle = document.title;
  document.title = title;
  print();
  document.title = usualTitle;
}
