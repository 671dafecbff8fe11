import type { Json } from 'pc2005/machine';
import { type Datum, type Vm, callStack, jsonOf } from 'pc2005/pascal';
import type { TracedStep } from './tracer.ts';

type Values = Record<string, Json>;

/** One statement of a trace, for other programs to read. */
export interface TraceRecord {
  readonly step: number;
  readonly file: string;
  readonly line: number;
  readonly routine: string;
  readonly statement: string;
  changes: Values;
  condition?: boolean;
  output?: string;
  calls?: { readonly routine: string; readonly arguments: Values }[];
}

const valuesOf = (vm: Vm, variables: readonly Datum[]): Values =>
  Object.fromEntries(variables.map((variable) => [variable.name.toLowerCase(), jsonOf(vm, variable)]));

/**
 * Makes a record of each statement, in the order that they began.
 * One that calls a routine is not complete until that returns, so it holds back those after it.
 */
export class TraceRecords {
  /** Roughly the length of all the records so far, as JSON. */
  size = 0;
  private held: TraceRecord[] = [];
  private readonly latestInFrame = new Map<number, TraceRecord>();

  /** Returns the records that this step completes. */
  add(vm: Vm, { step, site, caller, assigned, call, effects, output }: TracedStep): TraceRecord[] {
    const { at, routine, text, frame } = site;
    const record: TraceRecord = { step, file: at.file, line: at.line, routine, statement: text, changes: {} };
    this.held.push(record);
    this.latestInFrame.set(frame, record);
    const owner = (caller && this.latestInFrame.get(caller.frame)) ?? record;
    const changes = valuesOf(vm, assigned);
    const entry = call && { routine: call.name, arguments: valuesOf(vm, call.variables) };
    this.size += JSON.stringify([record, changes, entry, output]).length;
    owner.changes = { ...owner.changes, ...changes };
    if (effects.outcome !== undefined) owner.condition = effects.outcome;
    if (output) owner.output = (owner.output ?? '') + output;
    if (entry) (owner.calls ??= []).push(entry);
    const [, outer] = callStack(vm);
    return outer ? [] : this.flush();
  }

  /** Gives up whatever is held, complete or not. */
  flush(): TraceRecord[] {
    const { held } = this;
    this.held = [];
    return held;
  }
}
