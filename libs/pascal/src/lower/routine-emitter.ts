import { evaluate, native } from '../check/build.ts';
import type { Action, Label, Value } from '../ir/tree.ts';
import { FRAME, type Routine, passesAddress } from '../check/symbols.ts';
import { POINTER, VOID } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import { raiseAgain } from '../values/faults.ts';
import { Access } from '../vm/observer.ts';
import { Op } from '../vm/ops.ts';
import { type Assembler, Target } from './assembler.ts';
import type { Native } from '../vm/image.ts';
import { LARGE_BLOCK, ValueEmitter } from './value-emitter.ts';

/** A loop or a `try` that the code being generated is inside. */
type Enclosure = { readonly next: Target; readonly end: Target } | { readonly cleanup: readonly Action[] };

export class RoutineEmitter {
  private readonly values: ValueEmitter;
  private readonly labels = new Map<Label, { target: Target; guard?: Enclosure; bound?: boolean }>();
  private readonly end = new Target();
  private enclosures: Enclosure[] = [];

  constructor(private readonly out: Assembler) {
    this.values = new ValueEmitter(out, (actions) => this.perform(actions));
  }

  emit(routine: Routine, last: Token | undefined): void {
    const { out } = this;
    const { native: own, body, argumentsEnd, localsEnd, result } = routine;
    if (localsEnd - argumentsEnd > LARGE_BLOCK) {
      const clear: Native = (vm) =>
        vm.spendOn(localsEnd).memory.renew(vm.fp + argumentsEnd, localsEnd - argumentsEnd);
      out.callNative(clear, 0, [], []);
    }
    this.values.reportEntry();
    if (own) this.forward(routine, own.run);
    else this.perform(body!);
    out.bind(this.end);
    if (last) out.step(last);
    out.emit(Op.Return, 0, 0, 0, result?.size);
  }

  /** A body for a library routine that is passed as a value. */
  private forward({ parameters, result }: Routine, run: Native): void {
    this.out.top = FRAME.result;
    const place = this.out.reserve(result?.size ?? 0);
    const types = parameters.map((parameter) => (passesAddress(parameter) ? POINTER : parameter.type));
    this.out.callNative(
      run,
      place,
      types.map(({ size }) => this.out.reserve(size)),
      types,
    );
  }

  private perform(actions: readonly Action[]): void {
    for (const action of actions) {
      const { top } = this.out;
      this.action(action);
      this.out.top = top;
    }
  }

  private action(action: Action): unknown {
    const { out, values } = this;
    switch (action.kind) {
      case 'step':
        return out.step(action.at);
      case 'assign':
        return values.assign(action.target, action.value);
      case 'evaluate':
        return values.value(action.value);
      case 'choose':
        return this.choose(action);
      case 'repeat':
        return this.repeat(action);
      case 'count':
        return this.count(action);
      case 'exit':
        return this.leave(0, this.end);
      case 'break':
      case 'continue': {
        const depth = this.enclosures.findLastIndex((enclosure) => 'next' in enclosure);
        const loop = this.enclosures[depth] as Extract<Enclosure, { next: Target }>;
        return this.leave(depth, action.kind === 'break' ? loop.end : loop.next);
      }
      case 'label':
        return out.bind(this.label(action));
      case 'goto':
        return out.jump(Op.Jump, this.label(action));
      default:
        return this.guarded(action);
    }
  }

  private label({ label, at }: Extract<Action, { label: Label }>): Target {
    const guard = this.enclosures.findLast((enclosure) => 'cleanup' in enclosure);
    const known = this.labels.get(label) ?? { target: new Target(), guard };
    if (known.guard !== guard)
      fail(
        at,
        'goto не может входить в блок try или выходить из него',
        'goto cannot enter or leave a try block',
      );
    this.labels.set(label, known);
    return known.target;
  }

  /** Jumps out of the enclosures from `depth` on, running their `finally` parts. */
  private leave(depth: number, target: Target): void {
    const all = this.enclosures;
    for (let level = all.length - 1; level >= depth; level--) {
      const enclosure = all[level];
      if (!('cleanup' in enclosure)) continue;
      this.enclosures = all.slice(0, level);
      this.out.emit(Op.EndTry);
      this.perform(enclosure.cleanup);
    }
    this.enclosures = all;
    this.out.jump(Op.Jump, target);
  }

  private inside(enclosure: Enclosure, body: readonly Action[]): void {
    this.enclosures.push(enclosure);
    this.perform(body);
    this.enclosures.pop();
  }

  /** Jumps if a statement's condition is `jumpsIf`, and tells the debugger. `isNegated` if the source says the opposite. */
  private decide(condition: Value, jumpsIf: boolean, target: Target, isNegated = false): void {
    const { out, values } = this;
    if (!out.traced || out.routine.inLibrary) return values.branch(condition, jumpsIf, target);
    const stay = new Target();
    values.branch(condition, !jumpsIf, stay);
    out.emit(Op.Decided, 0, 0, 0, Number(jumpsIf !== isNegated));
    out.jump(Op.Jump, target);
    out.bind(stay);
    out.emit(Op.Decided, 0, 0, 0, Number(jumpsIf === isNegated));
  }

  private choose({ arms, otherwise, isStatement }: Action & { kind: 'choose' }): void {
    const end = new Target();
    arms.forEach(({ condition, body }, index) => {
      const next = new Target();
      if (isStatement) this.decide(condition, false, next);
      else this.values.branch(condition, false, next);
      this.perform(body);
      if (otherwise.length > 0 || index < arms.length - 1) this.out.jump(Op.Jump, end);
      this.out.bind(next);
    });
    this.perform(otherwise);
    this.out.bind(end);
  }

  private repeat({ at, condition, testsFirst, body }: Action & { kind: 'repeat' }): void {
    const { out } = this;
    const loop = { next: new Target(), end: new Target() };
    if (testsFirst) out.jump(Op.Jump, loop.next);
    const top = out.bind(new Target());
    this.inside(loop, body);
    out.bind(loop.next);
    out.step(at);
    this.decide(condition, true, top, !testsFirst);
    out.bind(loop.end);
  }

  private count({ at, counter, from, to, down, body }: Action & { kind: 'count' }): void {
    const { out, values } = this;
    const loop = { next: new Target(), end: new Target() };
    const [first, last] = [out.reserve(1), out.reserve(1)];
    values.into(from, first);
    values.into(to, last);
    out.jump(Op.JumpLess, loop.end, ...(down ? [first, last] : [last, first]));
    const operand = values.value(counter);
    out.emit(Op.Move, operand, first);
    const top = out.bind(new Target());
    values.touch(counter, { operand }, Access.Write);
    this.inside(loop, body);
    out.bind(loop.next);
    out.step(at);
    out.jump(down ? Op.CountDown : Op.CountUp, top, operand, last);
    out.bind(loop.end);
  }

  private guarded({ kind, body, caught, handler }: Action & { kind: 'except' | 'finally' }): void {
    const { out } = this;
    const [onError, end] = [new Target(), new Target()];
    const cleanup = kind === 'finally' ? handler : [];
    out.jump(Op.Try, onError, this.values.value(caught));
    this.inside({ cleanup }, body);
    out.emit(Op.EndTry);
    this.perform(cleanup);
    out.jump(Op.Jump, end);
    out.bind(onError);
    this.perform(kind === 'finally' ? [...handler, evaluate(native(VOID, raiseAgain, caught))] : handler);
    out.bind(end);
  }
}
