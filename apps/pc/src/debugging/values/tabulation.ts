import { type Datum, partAt } from 'pc2005/pascal';

/** Rows of a dynamic grid may differ in length; this many are measured. */
const ROWS_MEASURED = 1000;

export interface Axis {
  readonly count: number;
  /** Which of the array's indices runs along it, if one does. */
  readonly dimension?: number;
  /** An axis without names has no headings. */
  nameAt?(place: number): string;
}

/** A value laid out as rows and columns of cells. */
export interface Tabulation {
  readonly kind: 'row' | 'grid' | 'records';
  readonly rows: Axis;
  readonly columns: Axis;
  cellAt(row: number, column: number): Datum | undefined;
}

export const isComposite = ({ shape }: Datum): boolean => shape === 'array' || shape === 'record';

const WITHOUT_INDICES: readonly Datum['kind'][] = ['set', 'stack', 'queue', 'chain'];

const isUnnumbered = ({ shape, kind }: Datum): boolean => shape === 'set' || WITHOUT_INDICES.includes(kind);

const axisOf = (value: Datum, dimension?: number): Axis => ({
  count: value.count,
  dimension,
  nameAt: isUnnumbered(value) ? undefined : (place) => value.child(place).name,
});

function gridOf(array: Datum): Tabulation | undefined {
  let widest = array.child(0);
  for (let row = 1; row < Math.min(array.count, ROWS_MEASURED); row++)
    if (array.child(row).count > widest.count) widest = array.child(row);
  // Dictionaries have no keys in common to head the columns.
  if (widest.count === 0 || widest.kind === 'dictionary' || isComposite(widest.child(0))) return undefined;
  function cellAt(row: number, column: number): Datum | undefined {
    const line = array.child(row);
    return column < line.count ? line.child(column) : undefined;
  }
  return { kind: 'grid', rows: axisOf(array, 0), columns: axisOf(widest, 1), cellAt };
}

/** The elements of an `array of object` may be of any shapes. */
function isUniform(array: Datum, { shape, count, kind }: Datum): boolean {
  for (let place = 1; place < Math.min(array.count, ROWS_MEASURED); place++) {
    const other = array.child(place);
    const isAlike =
      other.shape === shape && other.kind === kind && (shape === 'array' || other.count === count);
    if (!isAlike && other.text !== 'nil') return false;
  }
  return true;
}

/** Nothing for a value that is empty, or too deep to lie flat. */
export function tabulate(value: Datum): Tabulation | undefined {
  if (value.count === 0) return undefined;
  if (value.shape === 'record' && (value.kind !== 'tuple' || value.children.some(isComposite)))
    return undefined;
  const first = value.child(0);
  const columns = axisOf(value, 0);
  if (isComposite(first) && !isUniform(value, first)) return undefined;
  if (first.shape === 'array') return gridOf(value);
  if (first.shape !== 'record')
    return { kind: 'row', rows: { count: 1 }, columns, cellAt: (_, column) => value.child(column) };
  if (first.count === 0 || first.children.some(isComposite)) return undefined;
  function cellAt(row: number, column: number): Datum | undefined {
    const record = value.child(column);
    return row < record.count ? record.child(row) : undefined;
  }
  return { kind: 'records', rows: axisOf(first), columns, cellAt };
}

/** The indices of the element that holds a memory cell, by dimension, from 0. */
export function placesOf(array: Datum, address: number): number[] {
  return partAt(array, address)
    .slice(1)
    .map(({ place }) => place ?? 0);
}
