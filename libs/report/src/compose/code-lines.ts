import type { Span } from '../document/model.ts';
import { columnsOf, plainText } from '../document/text.ts';

interface Cell {
  readonly character: string;
  readonly ink?: Span['ink'];
}

const TAB_SIZE = 4;
/** A line is broken at a space only if that leaves it this full. */
const LEAST_FILL = 0.6;
/** A shorter rest, such as `);`, is not left on a line by itself. */
const LEAST_REST = 6;
/** What is left of a longer line. */
export const MOST_LINE_CHARACTERS = 2000;

function cellsOf(spans: readonly Span[]): Cell[] {
  const cells: Cell[] = [];
  for (const { text, ink } of spans) {
    for (const character of text) {
      if (cells.length >= MOST_LINE_CHARACTERS) return [...cells, { character: '…', ink: 'aside' }];
      if (character !== '\t') cells.push({ character, ink });
      else
        do cells.push({ character: ' ' });
        while (cells.length % TAB_SIZE > 0);
    }
  }
  while (cells.at(-1)?.character === ' ') cells.pop();
  return cells;
}

function spansOf(cells: readonly Cell[]): Span[] {
  const spans: { text: string; ink?: Span['ink'] }[] = [];
  for (const { character, ink } of cells) {
    const last = spans.at(-1);
    if (last && last.ink === ink) last.text += character;
    else spans.push(ink ? { text: character, ink } : { text: character });
  }
  return spans.map((span) => ({ ...span, text: plainText(span.text) }));
}

/** How many of the cells go on the next line. */
function lengthOfLine(cells: readonly Cell[], columns: number): number {
  let length = 0;
  for (let used = 0; length < cells.length; length++)
    if ((used += columnsOf(cells[length].character)) > columns) break;
  if (length === cells.length) return length;
  const afterSpace = cells.slice(0, length).findLastIndex(({ character }) => character === ' ') + 1;
  const usual = afterSpace > length * LEAST_FILL ? afterSpace : length;
  if (cells.length - usual >= LEAST_REST) return usual;
  const latest = cells.length - LEAST_REST;
  const indent = cells.findIndex(({ character }) => character !== ' ');
  const afterSign = cells.slice(0, latest).findLastIndex(({ character }) => ' ,('.includes(character)) + 1;
  return afterSign > indent && cells.length - afterSign <= columns ? afterSign : latest;
}

/** One line of text as lines of at most so many columns. They are broken here, so that every renderer has as many. */
export function brokenLine(spans: readonly Span[], columns: number): Span[][] {
  const cells = cellsOf(spans);
  const lines: Span[][] = [];
  do lines.push(spansOf(cells.splice(0, lengthOfLine(cells, columns))));
  while (cells.length > 0);
  return lines;
}
