import type { TraceTable } from 'pc2005/debugger';

export type FittedColumn = TraceTable['columns'][number] & { readonly width: number };

/** All of these are in characters. Longer text is cut, and shown whole in a tip. */
export const GUTTER = 1.1;
const WIDEST = 46;
const NARROWEST_STATEMENT = 12;
const STATEMENT_OUT_OF_SIGHT = 24;

/**
 * Gives the statements whatever room the values leave. With too little they go last, where they push nothing out of sight.
 * Conditions and output get their columns once there are some.
 */
export function fitColumns({ columns, rows }: TraceTable, room: number): FittedColumn[] {
  const natural = columns.flatMap((column): FittedColumn | [] => {
    const longest = rows.reduce((most, row) => Math.max(most, column.cell(row).length), 0);
    if (longest === 0 && (column.kind === 'condition' || column.kind === 'output')) return [];
    return { ...column, width: Math.min(Math.max(longest, column.heading.length), WIDEST) };
  });
  const statement = natural.find(({ kind }) => kind === 'statement');
  if (!statement) return natural;
  const others = natural.filter((column) => column !== statement);
  const left = Math.floor(others.reduce((rest, { width }) => rest - width - GUTTER, room - GUTTER));
  if (left < Math.min(statement.width, NARROWEST_STATEMENT))
    return [...others, { ...statement, width: Math.min(statement.width, STATEMENT_OUT_OF_SIGHT) }];
  return natural.map((column) => (column === statement ? { ...column, width: left } : column));
}
