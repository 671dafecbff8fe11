import { excerpt } from 'pc2005/base';
import {
  type Datum,
  type Extent,
  type StatementEffects,
  type Vm,
  callsOf,
  globalsOf,
  partAt,
  watch,
} from 'pc2005/pascal';
import type { Site, TracedStep } from './tracer.ts';

/** One line of the table on the board. */
export interface TraceRow {
  readonly step: number;
  readonly file: string;
  readonly line: number;
  readonly statement: string;
  /** It finishes a statement that began on an earlier row, and had to wait for a routine. */
  readonly isResumed: boolean;
  /** The values that it gave, by the lower-case name of their column. Unless chosen, a local's is `routine.name`. */
  readonly cells: ReadonlyMap<string, Cell>;
  readonly condition?: boolean;
  readonly output: string;
}

interface Cell {
  /** The column's name, as it was written. */
  readonly heading: string;
  readonly text: string;
  /** The routine whose local it is. */
  readonly owner?: string;
  /** What a condition came to. */
  readonly outcome?: boolean;
}

/** A grid, and an array or a record that is longer than this, shows only the parts that were written. */
const LONGEST_WHOLE = 44;
const MOST_PARTS = 3;
const LONGEST_OUTPUT = 200;
/** How far out the callers' locals are looked through. */
const MOST_FRAMES = 17;
const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

function firstPartsIn(whole: Datum, { address, bytes }: Extent): Datum[] {
  const parts: Datum[] = [];
  for (let at = address; at < address + bytes && parts.length < MOST_PARTS;) {
    const part = partAt(whole, at).slice(1).at(-1);
    if (!part) break;
    parts.push(part);
    at += Math.max(part.handle.parts[0].bytes, 1);
  }
  return parts;
}

function cellText(value: Datum, { writes }: StatementEffects): string {
  const { text, target, shape, path, extent } = value;
  if (target) return `→ ${target.text}`;
  const isGrid = shape === 'array' && value.count > 0 && value.child(0).shape === 'array';
  if ((text.length <= LONGEST_WHOLE && !isGrid) || (shape !== 'array' && shape !== 'record')) return text;
  if (writes.length > MOST_PARTS || writes.some(({ bytes }) => bytes >= extent.bytes)) return text;
  const parts = writes.flatMap((write) => firstPartsIn(value, write));
  const written = parts.map((part) => `${part.path.slice(path.length)} = ${part.text}`);
  return written.length > 0 ? written.join('; ') : text;
}

/** Finds an expression in a source, however it is spaced. */
function patternOf(source: string): RegExp {
  const tokens = source.match(/[\p{L}\d_]+|\S/gu) ?? [];
  const escaped = tokens.map((token) => token.replace(/[\\^$.*+?()[\]{}|/]/, '\\$&'));
  return new RegExp(`(?<![\\p{L}\\d_])${escaped.join('\\s*')}(?![\\p{L}\\d_])`, 'iu');
}

/** What a comparison or the like came to; a boolean variable is no condition. */
function outcomeOf(value: Datum | undefined): boolean | undefined {
  const isCondition = value?.handle.parts.length === 0 && /^(true|false)$/.test(value.text);
  return isCondition ? value.text === 'true' : undefined;
}

/** Turns a run's steps into rows. A column is filled in only where its value is given or changes. */
export class RowMaker {
  /** What each expression came to last, and where that lay. */
  private readonly latest = new Map<string, string>();

  /** What each condition came to before this step. */
  private readonly outcomes = new Map<string, boolean | undefined>();
  /** The columns that the program itself has in its text. */
  private readonly quoted = new Map<string, RegExp>();

  /** Without chosen columns, every variable has one. */
  constructor(private readonly columns: readonly string[]) {}

  /** Notes what the expressions come to before the first row. */
  start(vm: Vm): void {
    for (const source of this.columns) {
      const pattern = patternOf(source);
      if ([...vm.image.sources.values()].some((text) => pattern.test(text))) this.quoted.set(source, pattern);
      this.evaluate(vm, source);
    }
  }

  /** Nothing for a routine's `end` at which nothing happened. */
  row(vm: Vm, traced: TracedStep): TraceRow | undefined {
    const { step, site, caller, effects, output, call } = traced;
    const cells = this.columns.length > 0 ? this.chosenCells(vm, traced) : variableCells(vm, traced);
    const showsSomething = cells.size > 0 || !!call || !!output || effects.outcome !== undefined;
    if (site.at.kind === 'end' && !showsSomething && traced.assigned.length === 0) return undefined;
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
    this.outcomes.set(source, outcomeOf(value));
    return { value, isNew };
  }

  private chosenCells(vm: Vm, traced: TracedStep): Map<string, Cell> {
    const { effects, call, site } = traced;
    const variables = new Map(givenVariables(traced).map((own) => [own.name.toLowerCase(), own]));
    const cells = new Map<string, Cell>();
    for (const heading of this.columns) {
      const key = heading.toLowerCase();
      const before = this.outcomes.get(heading);
      const { value, isNew } = this.evaluate(vm, heading);
      const pattern = this.quoted.get(heading);
      // A condition of the program's own is written where it is tested, and nowhere else.
      if (pattern && (before ?? outcomeOf(value)) !== undefined) {
        if (before !== undefined && pattern.test(site.text))
          cells.set(key, { heading, text: String(before), outcome: before });
        continue;
      }
      // The locals of a routine that has just been entered hold nothing worth writing down.
      const isUnset = !!call && NAME.test(heading);
      const isGiven = !!value && (effects.wrote(value) || (isNew && !isUnset));
      const shown = variables.get(key) ?? (isGiven ? value : undefined);
      if (shown) cells.set(key, { heading, text: cellText(shown, effects), outcome: outcomeOf(shown) });
    }
    return cells;
  }
}

/** A change far down a list leaves the text of its head as it was. */
const givenVariables = ({ direct, call }: TracedStep): Datum[] => [...direct, ...(call?.variables ?? [])];

/** The globals, and then the locals from the innermost call out, until `isWanted` accepts one. */
function findVariable(vm: Vm, isWanted: (variable: Datum) => boolean): { owner?: string } | undefined {
  if (globalsOf(vm).some(isWanted)) return {};
  let depth = 0;
  for (const call of callsOf(vm)) {
    if (call.variables().some(isWanted)) return { owner: call.name };
    if (++depth === MOST_FRAMES) break;
  }
  return undefined;
}

/** A parameter that is a whole variable under a new name would only repeat that variable's column. */
function variableCells(vm: Vm, traced: TracedStep): Map<string, Cell> {
  const cells = new Map<string, Cell>();
  for (const variable of givenVariables(traced)) {
    const { name, identity, isAlias } = variable;
    if (isAlias && findVariable(vm, (own) => !own.isAlias && own.identity === identity)) continue;
    const owner = findVariable(vm, (own) => own.name === name && own.identity === identity)?.owner;
    const key = (owner ? `${owner}.${name}` : name).toLowerCase();
    cells.set(key, { heading: name, owner, text: cellText(variable, traced.effects) });
  }
  return cells;
}
