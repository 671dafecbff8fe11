import { excerpt } from 'pc2005/base';
import { type Datum, type StatementEffects, type Vm, partAt, watch } from 'pc2005/pascal';
import type { Site, TracedStep } from './tracer.ts';

/** One line of the table on the board. */
export interface TraceRow {
  readonly step: number;
  readonly file: string;
  readonly line: number;
  readonly statement: string;
  /** It finishes a statement that began on an earlier row, and had to wait for a routine. */
  readonly isResumed: boolean;
  /** The values that it gave, by the lower-case name of their column. */
  readonly cells: ReadonlyMap<string, Cell>;
  readonly condition?: boolean;
  readonly output: string;
}

interface Cell {
  /** The column's name, as it was written. */
  readonly heading: string;
  readonly text: string;
}

/** An array or a record that is longer than this shows only the parts that were written. */
const LONGEST_WHOLE = 44;
const MOST_PARTS = 3;
const LONGEST_OUTPUT = 200;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

function cellText(value: Datum, { writes }: StatementEffects): string {
  const { text, target, shape, path, extent } = value;
  if (target) return `→ ${target.text}`;
  if (text.length <= LONGEST_WHOLE || (shape !== 'array' && shape !== 'record')) return text;
  if (writes.length > MOST_PARTS || writes.some(({ cells }) => cells > 1 && cells >= extent.cells))
    return text;
  const parts = writes.flatMap(({ address, cells }) =>
    Array.from({ length: Math.min(cells, MOST_PARTS) }, (_, at) =>
      partAt(value, address + at)
        .slice(1)
        .at(-1),
    ),
  );
  const written = parts.flatMap((part) => (part ? `${part.path.slice(path.length)} = ${part.text}` : []));
  return written.length > 0 ? written.join('; ') : text;
}

/** Turns a run's steps into rows. A column is filled in only where its value is given or changes. */
export class RowMaker {
  /** What each expression came to last, and where that lay. */
  private readonly latest = new Map<string, string>();

  /** Without chosen columns, every variable has one. */
  constructor(private readonly columns: readonly string[]) {}

  /** Notes what the expressions come to before the first row. */
  start(vm: Vm): void {
    for (const source of this.columns) this.evaluate(vm, source);
  }

  /** Nothing for a routine's `end` at which nothing happened. */
  row(vm: Vm, traced: TracedStep): TraceRow | undefined {
    const { step, site, caller, effects, output, assigned, call } = traced;
    const cells = this.columns.length > 0 ? this.chosenCells(vm, traced) : variableCells(traced);
    const didSomething =
      cells.size > 0 || assigned.length > 0 || !!call || !!output || effects.outcome !== undefined;
    if (site.at.kind === 'end' && !didSomething) return undefined;
    const { at, text }: Site = caller ?? site;
    return {
      step,
      file: at.file,
      line: at.line,
      statement: text,
      isResumed: !!caller,
      cells,
      condition: effects.outcome,
      output: excerpt(output, LONGEST_OUTPUT),
    };
  }

  /** The value, if it differs from the last. */
  private evaluate(vm: Vm, source: string): { value?: Datum; isNew: boolean } {
    const { value } = watch(vm, source, 'en');
    const key = value ? `${value.identity} ${value.target?.identity} ${value.text}` : '';
    const isNew = key !== this.latest.get(source);
    this.latest.set(source, key);
    return { value, isNew };
  }

  private chosenCells(vm: Vm, traced: TracedStep): Map<string, Cell> {
    const { effects, call } = traced;
    const variables = variableCells(traced);
    const cells = new Map<string, Cell>();
    for (const heading of this.columns) {
      const key = heading.toLowerCase();
      const { value, isNew } = this.evaluate(vm, heading);
      // The locals of a routine that has just been entered hold nothing worth writing down.
      const isUnset = !!call && NAME.test(heading);
      const isGiven = !!value && (effects.wrote(value) || (isNew && !isUnset));
      const text = variables.get(key)?.text ?? (isGiven ? cellText(value, effects) : undefined);
      if (text !== undefined) cells.set(key, { heading, text });
    }
    return cells;
  }
}

function variableCells({ assigned, call, effects }: TracedStep): Map<string, Cell> {
  // A change far down a list leaves the text of its head as it was.
  const visible = assigned.filter((own) => effects.wrote(own) || (!!own.target && effects.wrote(own.target)));
  return new Map(
    [...visible, ...(call?.variables ?? [])].map((own) => [
      own.name.toLowerCase(),
      { heading: own.name, text: cellText(own, effects) },
    ]),
  );
}
