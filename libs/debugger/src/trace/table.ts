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

/** The variables that were given a value last, in the order in which they first got one. */
export function pickColumns(rows: readonly TraceRow[], most = MOST_PICKED): string[] {
  const seen = new Map<string, { heading: string; last: number }>();
  for (const { cells, step } of rows) {
    for (const [key, { heading }] of cells) {
      const known = seen.get(key);
      if (known) known.last = step;
      else seen.set(key, { heading, last: step });
    }
  }
  const all = [...seen.values()];
  const latest = new Set(all.toSorted((a, b) => b.last - a.last).slice(0, most));
  return all.filter((column) => latest.has(column)).map(({ heading }) => heading);
}

const onOneLine = (text: string): string => text.replace(/\r?\n/g, '↵').replace(/\p{Cc}/gu, ' ');

function valueColumn(heading: string): TraceColumn {
  const key = heading.toLowerCase();
  return { kind: 'value', heading, cell: ({ cells }) => cells.get(key)?.text ?? '' };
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
  const outcomeOf = ({ condition }: TraceRow): string =>
    condition === undefined ? '' : TRACE_WORDS[condition ? 'yes' : 'no'][language];
  const says = ({ cells, condition, output }: TraceRow): boolean =>
    cells.size > 0 || (showsConditions && condition !== undefined) || (showsOutput && output !== '');
  return {
    columns: [
      column('step', ({ step }) => String(step)),
      column('line', ({ line }) => String(line)),
      column('statement', ({ statement, isResumed }) => (isResumed ? '… ' : '') + onOneLine(statement)),
      ...(isChosen ? choice.columns : pickColumns(all, mostPicked)).map(valueColumn),
      ...(showsConditions ? [column('condition', outcomeOf)] : []),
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
