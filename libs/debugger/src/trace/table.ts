import { type Language, phrase } from 'pc2005/base';
import type { TraceRow } from './rows.ts';

interface TraceColumn {
  readonly kind: 'step' | 'line' | 'statement' | 'value' | 'condition' | 'output';
  readonly heading: string;
  cell(row: TraceRow): string;
}

export interface TraceTable {
  readonly columns: readonly TraceColumn[];
  readonly rows: readonly TraceRow[];
  /** The expression whose values are concealed in it. */
  readonly secret?: string;
}

export interface TraceChoice {
  /** Variables and expressions. With none, the table picks variables itself, and has a row for every statement. */
  readonly columns: readonly string[];
  readonly showsConditions: boolean;
  readonly showsOutput: boolean;
}

export const TRACE_WORDS = {
  step: phrase('Шаг', 'Step'),
  line: phrase('Стр.', 'Line'),
  statement: phrase('Оператор', 'Statement'),
  condition: phrase('Условие', 'Condition'),
  output: phrase('Вывод', 'Output'),
  yes: phrase('да', 'yes'),
  no: phrase('нет', 'no'),
};

/** As many as fit on a board. */
const MOST_PICKED = 8;
/** A spreadsheet would work these out. */
const FORMULA = /^\s*(?:[=@"]|[+-](?![\d.]+\s*$))/;

interface Picked {
  readonly key: string;
  readonly heading: string;
  readonly owner?: string;
  last: number;
}

/** The variables that were given a value last, in the order in which they first got one. */
function pick(rows: readonly TraceRow[], most: number): Picked[] {
  const seen = new Map<string, Picked>();
  for (const { cells, step } of rows) {
    for (const [key, { heading, owner }] of cells) {
      const known = seen.get(key);
      if (known) known.last = step;
      else seen.set(key, { key, heading, owner, last: step });
    }
  }
  const all = [...seen.values()];
  const latest = new Set(all.toSorted((a, b) => b.last - a.last).slice(0, most));
  return all.filter((column) => latest.has(column));
}

/** The names of the variables that the table follows by itself. */
export function pickColumns(rows: readonly TraceRow[], most = MOST_PICKED): string[] {
  return [...new Set(pick(rows, most).map(({ heading }) => heading))];
}

const onOneLine = (text: string): string => text.replace(/\r?\n/g, '↵').replace(/\p{Cc}/gu, ' ');

const outcomeWord = (outcome: boolean | undefined, language: Language): string =>
  outcome === undefined ? '' : TRACE_WORDS[outcome ? 'yes' : 'no'][language];

/** A local with a namesake in the table goes by its routine too: `Sort.i`. */
function pickedHeadings(rows: readonly TraceRow[], most: number): { key: string; heading: string }[] {
  const picked = pick(rows, most);
  return picked.map(({ key, heading, owner }) => {
    const namesakes = picked.filter((other) => other.heading.toLowerCase() === heading.toLowerCase());
    return { key, heading: owner && namesakes.length > 1 ? `${owner}.${heading}` : heading };
  });
}

function valueColumn(key: string, heading: string, language: Language): TraceColumn {
  function cell({ cells }: TraceRow): string {
    const own = cells.get(key);
    return own ? outcomeWord(own.outcome, language) || own.text : '';
  }
  return { kind: 'value', heading, cell };
}

export function traceTable(
  all: readonly TraceRow[],
  choice: TraceChoice,
  language: Language,
  mostPicked = MOST_PICKED,
): TraceTable {
  const { showsConditions, showsOutput } = choice;
  const isChosen = choice.columns.length > 0;
  const column = (kind: Exclude<TraceColumn['kind'], 'value'>, cell: TraceColumn['cell']): TraceColumn => ({
    kind,
    heading: TRACE_WORDS[kind][language],
    cell,
  });
  const values = isChosen
    ? choice.columns.map((heading) => ({ key: heading.toLowerCase(), heading }))
    : pickedHeadings(all, mostPicked);
  const says = ({ cells, condition, output }: TraceRow): boolean =>
    cells.size > 0 || (showsConditions && condition !== undefined) || (showsOutput && output !== '');
  return {
    columns: [
      column('step', ({ step }) => String(step)),
      column('line', ({ line }) => String(line)),
      column('statement', ({ statement, isResumed }) => (isResumed ? '… ' : '') + onOneLine(statement)),
      ...values.map(({ key, heading }) => valueColumn(key, heading, language)),
      ...(showsConditions ? [column('condition', ({ condition }) => outcomeWord(condition, language))] : []),
      ...(showsOutput ? [column('output', ({ output }) => output && onOneLine(output))] : []),
    ],
    rows: isChosen ? all.filter(says) : all,
  };
}

/** The headings, and then each row. */
export function gridOf({ columns, rows }: TraceTable): string[][] {
  return [columns.map(({ heading }) => heading), ...rows.map((row) => columns.map(({ cell }) => cell(row)))];
}

/** For pasting into a spreadsheet, where text stays text. */
export function tabSeparated(table: TraceTable): string {
  const asText = (cell: string): string => (FORMULA.test(cell) ? `'${cell}` : cell);
  return gridOf(table)
    .map((cells) => `${cells.map(asText).join('\t')}\n`)
    .join('');
}
