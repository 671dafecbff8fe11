import type { Json } from 'pc2005/machine';
import { callStack } from '../vm/call-stack.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import { JsonReader, MAX_FOLLOWED, MAX_STATE_VALUES } from '../vm/json.ts';
import type { Observer } from '../vm/observer.ts';
import { FRAME } from '../vm/stack.ts';
import type { Vm } from '../vm/vm.ts';
import type { Datum } from './datum.ts';
import { type Extent, overlaps } from './handle.ts';
import { callsOf, globalsOf } from './scopes.ts';
import { StoredValue, holdsReferences } from './stored-value.ts';

/** How far out the callers' locals are looked through. */
const MOST_FRAMES = 16;
/** How many parts of one variable are searched for a write that was made through a pointer. */
const MOST_PARTS = 20_000;

export interface Changes {
  /** Globals first, then locals from the outermost call in. Reading it may walk every list and tree. */
  readonly assigned: readonly Datum[];
  /** Those of them that were written themselves, or in what they point straight at. */
  readonly direct: readonly Datum[];
  /** The routine that has just been entered, with its parameters and initialised locals. */
  readonly call?: { readonly name: string; readonly variables: readonly Datum[] };
}

/** A value whole, as a run's `state` has it. */
export function jsonOf(vm: Vm, datum: Datum): Json {
  return datum instanceof StoredValue ? new JsonReader(vm, MAX_STATE_VALUES).read(datum.spot) : null;
}

/** Watches a traced program from one pause to the next. */
export class StatementEffects implements Observer {
  readonly writes: { address: number; bytes: number }[] = [];
  /** What the condition of an `if`, a `while` or an `until` came to. */
  outcome?: boolean;
  private readonly created: Extent[] = [];

  touch(address: number, bytes: number, isWrite: boolean): void {
    if (!isWrite || bytes === 0) return;
    const last = this.writes.at(-1);
    if (last && last.address + last.bytes === address) last.bytes += bytes;
    else this.writes.push({ address, bytes });
  }

  fresh(address: number, bytes: number): void {
    this.created.push({ address, bytes });
  }

  decided(outcome: boolean): void {
    this.outcome = outcome;
  }

  /** Whether any part of a value was written. Pointers are not followed. */
  wrote({ handle }: Datum): boolean {
    return (
      this.writes.length > 0 &&
      handle.parts.some((part) => this.writes.some((write) => overlaps(part, write)))
    );
  }

  /** The variables that were written: by name, through a `var` parameter, or through a pointer. */
  changes(vm: Vm): Changes {
    const [top] = callStack(vm);
    const isEntered =
      !!top && this.created.some(({ address }) => address === top.fp + FRAME.link * SLOT_BYTES);
    if (this.writes.length === 0 && !isEntered) return { assigned: [], direct: [] };
    const calls = [];
    for (const call of callsOf(vm)) if (calls.push(call) >= MOST_FRAMES) break;
    const entered = isEntered && calls[0].isRoutine ? calls.shift() : undefined;
    const given = entered
      ?.variables()
      .filter((own, index) => index < entered.parameterCount || this.wrote(own));
    const locals = calls.map((call) => call.variables()).reverse();
    const variables = [globalsOf(vm), ...locals].flat();
    const direct = variables.filter((own) => this.wrote(own) || (!!own.target && this.wrote(own.target)));
    const findAssigned = (): readonly Datum[] => this.written(variables, direct, given ?? []);
    return {
      get assigned() {
        return findAssigned();
      },
      direct,
      call: entered && { name: entered.name, variables: given! },
    };
  }

  private written(variables: readonly Datum[], direct: Datum[], given: readonly Datum[]): Datum[] {
    // Walking every list and tree is worth it only for a write that lies in no variable.
    const named = [...direct, ...given]
      .filter(({ isAlias }) => !isAlias)
      .flatMap(({ handle }) => handle.parts);
    if (this.writes.every((write) => named.some((part) => overlaps(part, write)))) return direct;
    return variables.filter((own) => direct.includes(own) || this.reaches(own));
  }

  private reaches(variable: Datum): boolean {
    const seen = new Set<string>();
    const queue = [{ datum: variable, depth: 0 }];
    for (const { datum, depth } of queue) {
      if (!(datum instanceof StoredValue) || !holdsReferences(datum.declared)) continue;
      const { target } = datum;
      if (target && depth < MAX_FOLLOWED && !seen.has(target.identity)) {
        if (this.wrote(target)) return true;
        seen.add(target.identity);
        queue.push({ datum: target, depth: depth + 1 });
      }
      const count = Math.min(datum.count, MOST_PARTS - queue.length);
      for (let index = 0; index < count; index++) queue.push({ datum: datum.child(index), depth });
    }
    return false;
  }
}
