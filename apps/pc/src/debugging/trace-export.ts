import { type TraceTable, gridOf, tabSeparated } from 'pc2005/debugger';
import { printSheet } from '../code/print.ts';
import { sendToClipboard } from '../kit/clipboard.ts';
import { h } from '../kit/dom.ts';

/** Word and Excel read only what is written on the elements. The number format keeps `1, 2` from becoming a date. */
const CELL_STYLE = 'border: 1px solid #000; padding: 1pt 4pt; white-space: pre-wrap; text-align: left';
const TEXT_STYLE = `${CELL_STYLE}; mso-number-format: '\\@'`;
const WHOLE_NUMBER = /^(0|-?[1-9]\d{0,9})$/;

function elementOf(table: TraceTable): HTMLElement {
  const [headings, ...rows] = gridOf(table);
  const rowOf = (tag: 'th' | 'td', cells: string[]): HTMLElement =>
    h(
      'tr',
      {},
      ...cells.map((text) => h(tag, { style: WHOLE_NUMBER.test(text) ? CELL_STYLE : TEXT_STYLE }, text)),
    );
  const body = h('tbody');
  for (const cells of rows) body.append(rowOf('td', cells));
  return h('table', { style: 'border-collapse: collapse' }, h('thead', {}, rowOf('th', headings)), body);
}

/** Puts the table on the clipboard both as HTML and as tab-separated text, and tells whether the browser let it. */
export function copyTable(table: TraceTable): boolean {
  let isCopied = false;
  function fill(event: ClipboardEvent): void {
    event.clipboardData!.setData('text/plain', tabSeparated(table));
    event.clipboardData!.setData('text/html', elementOf(table).outerHTML);
    event.preventDefault();
    event.stopPropagation();
    isCopied = true;
  }
  addEventListener('copy', fill, { capture: true });
  sendToClipboard('copy');
  removeEventListener('copy', fill, { capture: true });
  return isCopied;
}

export function printTable(title: string, table: TraceTable): void {
  void printSheet(title, elementOf(table));
}
