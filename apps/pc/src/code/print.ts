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
  const sheet = h('div', { class: 'print-sheet' }, h('h1', {}, title), content);
  document.querySelector('.print-sheet')?.remove();
  document.body.append(sheet);
  // A phone may lay out its pages after `print` has returned, so the sheet stays until the user is back.
  for (const type of ['pointerdown', 'keydown'])
    addEventListener(type, () => sheet.remove(), { once: true, capture: true });
  print();
}
