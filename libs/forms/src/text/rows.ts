import type { Ruler } from './ruler.ts';

/** One line of a memo as it is shown: a whole paragraph, or a piece of a wrapped one. */
export interface Row {
  readonly line: number;
  /** Where it starts within its paragraph. */
  readonly column: number;
  readonly text: string;
}

/** A row is cut from no more of its paragraph than this, so a huge one wraps in linear time. */
const LONGEST_ROW = 2048;

export function rowsOf(paragraph: string, line: number, ruler: Ruler, width: number): Row[] {
  if (width === Infinity) return [{ line, column: 0, text: paragraph }];
  const rows: Row[] = [];
  let column = 0;
  do {
    const rest = paragraph.slice(column, column + LONGEST_ROW);
    const fits = ruler.fitting(rest, width) || rest.slice(0, 1);
    const isLast = column + fits.length === paragraph.length;
    const text = isLast ? fits : fits.slice(0, ruler.lastBreak(fits) || undefined);
    rows.push({ line, column, text });
    column += text.length;
  } while (column < paragraph.length);
  return rows;
}

interface Wrapped {
  readonly shape: string;
  readonly paragraphs: string[];
  readonly rowCounts: number[];
}

/** It only saves work, so it is kept out of the run's state and its snapshots. */
const wrapped = new WeakMap<object, Wrapped>();

/** How many rows each paragraph of `owner` takes. Only those that have changed are measured again. */
export function rowCounts(
  owner: object,
  paragraphs: readonly string[],
  ruler: Ruler,
  width: number,
): readonly number[] {
  const { font, tabWidth } = ruler;
  const shape = [font.name, font.size, font.style, tabWidth, width].join();
  if (wrapped.get(owner)?.shape !== shape) wrapped.set(owner, { shape, paragraphs: [], rowCounts: [] });
  const known = wrapped.get(owner)!;
  paragraphs.forEach((paragraph, line) => {
    if (known.paragraphs[line] === paragraph) return;
    known.paragraphs[line] = paragraph;
    known.rowCounts[line] = rowsOf(paragraph, line, ruler, width).length;
  });
  known.paragraphs.length = known.rowCounts.length = paragraphs.length;
  return known.rowCounts;
}
