import type { TraceRow, TraceTable } from 'pc2005/debugger';

export type FittedColumn = TraceTable['columns'][number] & { readonly width: number };

/** All of these are in characters. Longer text is cut, and shown whole in a tip. */
export const GUTTER = 1.1;
const WIDEST = 46;
const NARROWEST_STATEMENT = 14;
const NARROWEST_OUTPUT = 8;
const NARROWEST_VALUE = 20;

export const widthOf = (columns: readonly FittedColumn[]): number =>
  columns.reduce((sum, { width }) => sum + width + GUTTER, 0);

/**
 * Fits the columns to the rows in sight. The statements get what room the values leave.
 * With too little, the output and the statements are cut, then the steps' numbers go, and then the longest values are cut.
 * Conditions and output get their columns once there are some.
 */
export function fitColumns({ columns, rows }: TraceTable, room: number, inSight = rows): FittedColumn[] {
  let fitted = columns.flatMap((column): FittedColumn | [] => {
    const isOptional = column.kind === 'condition' || column.kind === 'output';
    if (isOptional && !rows.some((row) => column.cell(row))) return [];
    const longest = inSight.reduce((most, row) => Math.max(most, column.cell(row).length), 0);
    return { ...column, width: Math.min(Math.max(longest, column.heading.length), WIDEST) };
  });
  function takeUpSlack(kind: FittedColumn['kind'], least: number, mayGrow = false): void {
    const slack = Math.floor(room - widthOf(fitted));
    const change = mayGrow ? slack : Math.min(slack, 0);
    fitted = fitted.map((own) =>
      own.kind === kind ? { ...own, width: Math.max(own.width + change, Math.min(own.width, least)) } : own,
    );
  }
  takeUpSlack('output', NARROWEST_OUTPUT);
  takeUpSlack('statement', NARROWEST_STATEMENT);
  if (widthOf(fitted) > room) fitted = fitted.filter(({ kind }) => kind !== 'step');
  for (let most = WIDEST; most >= NARROWEST_VALUE && widthOf(fitted) > room; most--)
    fitted = fitted.map((own) =>
      own.kind === 'value' ? { ...own, width: Math.min(own.width, Math.max(most, own.heading.length)) } : own,
    );
  takeUpSlack('statement', NARROWEST_STATEMENT, true);
  return fitted;
}

/** How far to scroll sideways to show a column: by whole columns, so that no heading is cut. */
export function scrollFor(
  columns: readonly FittedColumn[],
  wanted: number,
  room: number,
  now: number,
): number {
  const pinned = columns.findIndex(({ kind }) => kind === 'statement') + 1;
  const stops = columns
    .slice(pinned, wanted + 1)
    .map((_, passed) => widthOf(columns.slice(pinned, pinned + passed)));
  const needed = widthOf(columns.slice(0, wanted + 1)) - room;
  const showing = stops.filter((stop) => stop >= needed);
  return showing.findLast((stop) => stop <= now + GUTTER) ?? showing[0] ?? stops.at(-1) ?? 0;
}

/** The variable that an expression or a heading starts with: the `a` of `a[1]`. */
const variableOf = (source: string): string =>
  source
    .toLowerCase()
    .split(/[[^\s]/)[0]
    .split('.')
    .at(-1)!;

/** Puts question marks in the columns of an expression and of its variable. */
export function withoutSecret({ columns, rows }: TraceTable, secret: string): TraceTable {
  const names = [variableOf(secret), variableOf(secret.split('.')[0])];
  const concealed = columns.map((column) =>
    column.kind === 'value' && names.includes(variableOf(column.heading))
      ? { ...column, cell: (row: TraceRow) => column.cell(row) && '?' }
      : column,
  );
  return { columns: concealed, rows, secret };
}
