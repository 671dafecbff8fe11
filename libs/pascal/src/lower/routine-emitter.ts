import { type Routine, isLinked } from '../ir/symbols.ts';
import type { Action, Label, Value } from '../ir/tree.ts';
import { POINTER } from '../ir/types.ts';
import { nodesIn } from '../ir/walk.ts';
import { fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import { type Convention, type Passed, conventionOf } from '../vm/calling.ts';
import { SLOT_BYTES } from '../vm/format.ts';
import type { FrameLayout } from '../vm/image.ts';
import { Access } from '../vm/observer.ts';
import { inFrame } from '../vm/operands.ts';
import { Op } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import { type Assembler, Target } from './assembler.ts';
import { chargeForLocals, newEnvironment, payCharge, raiseAgain } from './helpers.ts';
import type { Location } from './locations.ts';
import type { Tools } from './tools.ts';
import { ValueEmitter } from './value-emitter.ts';

/** A lazy unit's loops cannot know their length beforehand, so each round costs what a statement does. */
const METERED_ROUND_TICKS = 1;

/** Each of its calls counts as a round. */
function isLazyRecursion(routine: Routine): boolean {
  const isLazy = !!routine.node?.name.switches.lazy;
  return isLazy && nodesIn(routine.body!).some((node) => node.kind === 'call' && node.target === routine);
}

/** A loop or a `try` that the code being generated is inside. */
type Enclosure = { readonly next: Target; readonly end: Target } | { readonly cleanup: readonly Action[] };

/** Turns one routine's statements into instructions. */
export class RoutineEmitter {
  private readonly out: Assembler;
  private readonly values: ValueEmitter;
  private readonly convention: Convention;
  private readonly labels = new Map<Label, { target: Target; guard?: Enclosure }>();
  private readonly end = new Target();
  private enclosures: Enclosure[] = [];

  /** `charging` are the library routines that state their cost. */
  constructor(
    private readonly tools: Tools,
    private readonly routine: Routine,
    private readonly layout: FrameLayout,
    private readonly charging: ReadonlySet<Routine>,
  ) {
    this.out = tools.out;
    this.convention = conventionOf(routine);
    this.values = new ValueEmitter(tools, (actions) => this.perform(actions));
  }

  /** `last` is where a run stops as it leaves. */
  emit(last: Token | undefined): void {
    const { out, routine, layout } = this;
    out.begin(routine, layout.localsEnd);
    this.clearResult();
    if (routine.external) this.passOn();
    else {
      out.scoped(() => this.enter());
      if (isLazyRecursion(routine)) out.emit(Op.Pay, { immediate: METERED_ROUND_TICKS });
      this.perform(routine.body!);
      out.bind(this.end);
      if (last) out.step(last);
      this.finish();
    }
    out.emit(Op.Return, { immediate: this.convention.result.slots });
  }

  /** What it would hold otherwise depends on whether the calls before this one were compiled. */
  private clearResult(): void {
    const { out } = this;
    const { slot, slots, isBytes } = this.convention.result;
    if (isBytes) out.emit(Op.Clear, { a: inFrame(slot), immediate: slots });
    else for (let index = 0; index < slots; index++) out.move(inFrame(slot + index), out.constant(0));
  }

  /** A library routine that is passed as a value needs a body, which calls its native. */
  private passOn(): void {
    const { routine, out } = this;
    const { locations } = this.tools;
    const self = routine.owner ? [inFrame(FRAME.link)] : [];
    const operands = this.convention.parameters.map((passed) => locations.load(this.own(passed)));
    const result = this.own(this.convention.result);
    const destination = locations.direct(result) ?? out.reserve(1);
    this.values.calls.callExternal(routine, [...self, ...operands], destination);
    locations.store(result, destination);
  }

  private own(passed: Passed): Location {
    return this.tools.locations.ofPassed(inFrame(0), passed);
  }

  /** Takes the arguments to their homes. */
  private enter(): void {
    const { out, routine, layout } = this;
    const { locations, tracing } = this.tools;
    const { environment } = layout;
    const arrivals = this.convention.parameters;
    const parameters = routine.variables.slice(0, routine.parameters.length);
    chargeForLocals(out, routine);
    if (environment) {
      newEnvironment(out, environment.bytes, inFrame(environment.slot));
      // Any other routine's link is a leftover, which could chain each environment to the one before.
      if (isLinked(routine))
        locations.store(
          locations.behind(inFrame(environment.slot), POINTER, FRAME.link * SLOT_BYTES),
          inFrame(FRAME.link),
        );
      // An array that the environment keeps outlives its loan.
      for (const [index, { type, indirect }] of parameters.entries())
        if (type.kind === 'dynamic' && !indirect) out.emit(Op.Share, { a: inFrame(arrivals[index].slot) });
    }
    parameters.forEach((parameter, index) =>
      locations.copy(locations.homeOf(parameter), this.own(arrivals[index])),
    );
    tracing.enter(layout, parameters);
  }

  /** Takes the result to where the caller looks for it. */
  private finish(): void {
    const { locations } = this.tools;
    const { resultVariable: result } = this.routine;
    if (this.charging.has(this.routine)) payCharge(this.out);
    if (result) locations.copy(this.own(this.convention.result), locations.homeOf(result));
  }

  private perform(actions: readonly Action[]): void {
    for (const action of actions) this.out.scoped(() => this.action(action));
  }

  private action(action: Action): unknown {
    const { out, values } = this;
    switch (action.kind) {
      case 'step':
        return out.step(action.at);
      case 'assign':
        return this.assign(action);
      case 'alias': {
        const { locations } = this.tools;
        return locations.store(
          locations.homeOf(action.variable),
          locations.addressOf(values.locate(action.place)),
        );
      }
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

  private assign({ target, value, isUnseen }: Action & { kind: 'assign' }): void {
    const { locations } = this.tools;
    if (isUnseen && this.out.traced && target.kind === 'variable')
      locations.store(locations.ofVariable(target.variable), this.values.value(value));
    else this.values.assign(target, value);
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
    const { out, enclosures: all } = this;
    const { openTry } = out;
    for (let level = all.length - 1; level >= depth; level--) {
      const enclosure = all[level];
      if (!('cleanup' in enclosure)) continue;
      this.enclosures = all.slice(0, level);
      out.crossInto(out.openTry!.outer);
      this.perform(enclosure.cleanup);
    }
    this.enclosures = all;
    out.jump(Op.Jump, target);
    out.openTry = openTry;
  }

  private inside(enclosure: Enclosure, body: readonly Action[]): void {
    this.enclosures.push(enclosure);
    this.perform(body);
    this.enclosures.pop();
  }

  /** Jumps if a statement's condition is `jumpsIf`, and tells the debugger. `isNegated` if the source says the opposite. */
  private decide(condition: Value, jumpsIf: boolean, target: Target, isNegated = false): void {
    const { out, values } = this;
    if (!out.traced || out.routine.inLibrary) return values.conditions.branch(condition, jumpsIf, target);
    const stay = new Target();
    values.conditions.branch(condition, !jumpsIf, stay);
    out.emit(Op.Decided, { immediate: Number(jumpsIf !== isNegated) });
    out.jump(Op.Jump, target);
    out.bind(stay);
    out.emit(Op.Decided, { immediate: Number(jumpsIf === isNegated) });
  }

  private choose({ arms, otherwise, isStatement }: Action & { kind: 'choose' }): void {
    const end = new Target();
    arms.forEach(({ condition, body }, index) => {
      const next = new Target();
      if (isStatement) this.decide(condition, false, next);
      else this.values.conditions.branch(condition, false, next);
      this.perform(body);
      if (otherwise.length > 0 || index < arms.length - 1) this.out.jump(Op.Jump, end);
      this.out.bind(next);
    });
    this.perform(otherwise);
    this.out.bind(end);
  }

  /** Every loop is entered at its top, as WebAssembly's are. */
  private repeat({ at, condition, testsFirst, isWalk, body }: Action & { kind: 'repeat' }): void {
    const { out } = this;
    const loop = { next: new Target(), end: new Target() };
    const top = out.bind(new Target());
    const test = (jumpsIf: boolean, target: Target): void => {
      this.payRound(at);
      if (isWalk) this.values.conditions.branch(condition, jumpsIf, target);
      else this.decide(condition, jumpsIf, target, !testsFirst);
    };
    const stepsFirst = testsFirst && !isWalk;
    if (stepsFirst) out.step(at);
    if (testsFirst) out.scoped(() => test(false, loop.end));
    this.inside(loop, body);
    out.bind(loop.next);
    if (!stepsFirst) out.step(at);
    if (testsFirst) out.jump(Op.Jump, top);
    else test(true, top);
    out.bind(loop.end);
  }

  private count({ at, counter, from, to, down, body }: Action & { kind: 'count' }): void {
    const { out, values } = this;
    const { locations, tracing } = this.tools;
    const loop = { next: new Target(), end: new Target() };
    const first = out.reserve(1);
    const last = out.reserve(1);
    values.into(from, first);
    values.into(to, last);
    out.jump(Op.JumpLess, loop.end, down ? first : last, down ? last : first);
    const home = values.locate(counter);
    // A counter that lies in bytes is stepped in a slot, and stored at the start of each round.
    const stepped = locations.direct(home) ?? first;
    out.move(stepped, first);
    const top = out.bind(new Target());
    locations.store(home, stepped);
    tracing.touch(counter, home, Access.Write);
    this.inside(loop, body);
    out.bind(loop.next);
    out.step(at);
    this.payRound(at);
    locations.load(home, stepped);
    out.jump(down ? Op.CountDown : Op.CountUp, top, stepped, last);
    out.bind(loop.end);
  }

  private payRound(at: Token): void {
    if (at.switches.lazy) this.out.emit(Op.Pay, { immediate: METERED_ROUND_TICKS });
    else if (this.isChargedFor(this.routine)) this.out.emit(Op.Pay);
  }

  /** A charge covers the routines nested in the one that states it. */
  private isChargedFor(routine: Routine | undefined): boolean {
    return !!routine && (this.charging.has(routine) || this.isChargedFor(routine.parent));
  }

  private guarded({ kind, body, caught, handler, ends }: Action & { kind: 'except' | 'finally' }): void {
    const { out } = this;
    const onError = new Target();
    const end = new Target();
    const cleanup = kind === 'finally' ? handler : [];
    const exception = this.values.value(caught);
    const outer = out.openTry;
    out.crossInto({ handler: onError, exception, outer, ends });
    this.inside({ cleanup }, body);
    out.crossInto(outer);
    this.perform(cleanup);
    out.jump(Op.Jump, end);
    out.bind(onError);
    this.perform(handler);
    if (kind === 'finally') raiseAgain(out, exception);
    out.bind(end);
  }
}
