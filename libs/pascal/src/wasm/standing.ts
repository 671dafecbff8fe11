// What compiled code has in its locals at a point, beside what the slots have.
import {
  INT32,
  INT64,
  UINT64,
  type Value,
  bits,
  integer,
  isNarrow,
  isUnsigned,
  slot,
  typeOf,
  within,
} from './values.ts';

/** A temporary that is in locals. */
export interface Held {
  readonly value: Value;
  /** Its slot has it too. */
  readonly isSaved: boolean;
}

/** By operand: how many bytes from a variable's address are sure to be in memory. */
type Reaches = ReadonlyMap<number, number>;

/** All ways to a label must agree on it. */
export interface Standing {
  /** By operand. One that is not here is in its slot. */
  readonly temporaries: ReadonlyMap<number, Held>;
  /** The variables whose slots may be out of date. */
  readonly unsaved: ReadonlySet<number>;
  readonly reaches: Reaches;
  /** Ticks that are spent, but not yet taken from the budget. */
  readonly unpaid: number;
}

/** Another way to a label may bring any value of the same kind. */
function widened(value: Value): Value {
  if (value.kind !== 'integer') return value.kind === 'slot' ? slot(value.code) : bits(value.words);
  if (isNarrow(value)) return integer(value.code, INT32);
  return integer(value.code, isUnsigned(value) ? UINT64 : INT64);
}

export function suits(value: Value, model: Value): boolean {
  if (value.kind !== 'integer' || model.kind !== 'integer') return value.kind === model.kind;
  return typeOf(value) === typeOf(model) && within(value, model);
}

/** How things will stand at a label, after the first way to it. */
export function atLabel(way: Standing): Standing {
  const entries = [...way.temporaries].map(
    ([operand, held]) => [operand, { ...held, value: widened(held.value) }] as const,
  );
  return { ...way, temporaries: new Map(entries) };
}

/** The same, with only the reaches that pass a test. */
export function narrowed(label: Standing, holds: (operand: number, reach: number) => boolean): Standing {
  return {
    ...label,
    reaches: new Map([...label.reaches].filter(([operand, reach]) => holds(operand, reach))),
  };
}
