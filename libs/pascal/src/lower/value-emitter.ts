import { addressOf, isConstant, isPlace } from '../check/build.ts';
import type { Action, Comparison, Value } from '../ir/tree.ts';
import { FRAME, type Routine, type Variable } from '../check/symbols.ts';
import { BOOLEAN, POINTER, type Type, type TypeOf, countOf } from '../ir/types.ts';
import { fault, nilAccess } from '../values/faults.ts';
import { Access } from '../vm/observer.ts';
import { Op } from '../vm/ops.ts';
import { type Assembler, Target, absolute, inFrame, shifted } from './assembler.ts';
import { type Native, resultFlagOf } from '../vm/image.ts';

/** Cells that an operand names itself, or that lie at an offset from the address which it holds. */
interface Location {
  readonly operand: number;
  readonly offset?: number;
}

const JUMPS: Readonly<Record<Comparison, readonly [Op, swapped: boolean, opposite: Comparison]>> = {
  '=': [Op.JumpEqual, false, '<>'],
  '<>': [Op.JumpNotEqual, false, '='],
  '<': [Op.JumpLess, false, '>='],
  '<=': [Op.JumpLessOrEqual, false, '>'],
  '>': [Op.JumpLess, true, '<='],
  '>=': [Op.JumpLessOrEqual, true, '<'],
};
/** A copy of more cells than this costs virtual time. */
export const LARGE_BLOCK = 64;

function virtualMethod(slot: number, ofClass: boolean): Native {
  return (vm, self: number) => {
    const routine = (ofClass ? (vm.image.classes[self - 1] ?? nilAccess()) : vm.classOf(self)).virtuals[slot];
    return routine.body
      ? routine.id
      : fault(
          'EAbstractError',
          `вызван абстрактный метод ${routine.name}`,
          `the abstract method ${routine.name} was called`,
        );
  };
}

/** Splits `i + 1` or `i - 1` into the part that varies and a small constant. */
function withoutAddend(index: Value): [varying: Value, addend: number] {
  if (index.kind !== 'op' || (index.op !== Op.Add && index.op !== Op.Subtract) || index.type.holdsRefs)
    return [index, 0];
  const [left, right] = index.args;
  return isConstant(right) && Math.abs(Number(right.value)) < 2 ** 16
    ? [left, Number(right.value) * (index.op === Op.Add ? 1 : -1)]
    : [index, 0];
}

export class ValueEmitter {
  constructor(
    private readonly out: Assembler,
    private readonly perform: (actions: readonly Action[]) => void,
  ) {}

  /** Returns an operand that holds the value. `wish` is used if an instruction can write there as its last act. */
  value(value: Value, wish?: number): number {
    const { out } = this;
    const destination = (): number => wish ?? out.reserve(value.type.size);
    switch (value.kind) {
      case 'constant':
        return out.constant(value.value);
      case 'variable':
      case 'deref':
      case 'field':
      case 'element': {
        const location = this.locate(value);
        if (value.kind !== 'variable') this.touch(value, location, Access.Read);
        return location.offset === undefined
          ? location.operand
          : this.copy({ operand: destination() }, location, value.type);
      }
      case 'address':
        return this.addressOf(this.locate(value.place));
      case 'op': {
        const [b, c] = value.args.map((argument) => this.value(argument));
        const result = destination();
        out.emit(value.op, result, b, c, value.immediate);
        return result;
      }
      case 'native': {
        const byAddress = ({ type }: Value): boolean => type.kind === 'record' || type.kind === 'array';
        const operands = value.args.map((argument) =>
          this.value(byAddress(argument) ? addressOf(argument) : argument),
        );
        const result = destination();
        out.callNative(
          value.run,
          result,
          operands,
          value.args.map(({ type }) => type),
        );
        return result;
      }
      case 'call':
        return this.call(value);
      case 'closure': {
        const pair = out.reserve(2);
        out.emit(Op.Move, pair, this.bindRoutine(value.routine, value, shifted(pair, 1)));
        return pair;
      }
      case 'group': {
        const start = out.reserve(value.type.size);
        value.items.reduce((at, item) => this.into(item, at), start);
        return start;
      }
      case 'sequence':
        this.perform(value.actions);
        return value.result ? this.value(value.result, wish) : 0;
      default:
        return this.truth(value, destination());
    }
  }

  /** Puts a value at an operand, and returns the operand after it. */
  into(value: Value, operand: number): number {
    const { top } = this.out;
    this.copy({ operand }, { operand: this.value(value, operand) }, value.type);
    this.out.top = top;
    return shifted(operand, value.type.size);
  }

  assign(target: Value, value: Value): void {
    const { type } = target;
    const plain = target.kind === 'variable' && type.size === 1 ? this.direct(target.variable) : undefined;
    // The value comes first: computing it may move the array that the target lies in.
    const source =
      type.size > 1 && isPlace(value) ? this.locate(value) : { operand: this.value(value, plain) };
    const location = this.locate(target);
    // A variable's read is of interest only where its value is seen to travel.
    if (value.kind === 'variable' && this.out.traced) this.touch(value, this.locate(value), Access.Read);
    this.copy(location, source, type);
    this.touch(target, location, Access.Write);
  }

  /** Jumps if the condition is `outcome`, and otherwise goes on. */
  branch(condition: Value, outcome: boolean, target: Target): void {
    const { out } = this;
    if (condition.kind === 'not') return this.branch(condition.operand, !outcome, target);
    if (condition.kind === 'and' || condition.kind === 'or') {
      const deciding = condition.kind === 'or';
      const after = new Target();
      this.branch(condition.left, deciding, deciding === outcome ? target : after);
      this.branch(condition.right, outcome, target);
      return void out.bind(after);
    }
    if (condition.kind !== 'compare')
      return out.jump(
        outcome ? Op.JumpNotEqual : Op.JumpEqual,
        target,
        this.value(condition),
        out.constant(0),
      );
    const [op, swapped] = JUMPS[outcome ? condition.comparison : JUMPS[condition.comparison][2]];
    const sides = [this.value(condition.left), this.value(condition.right)];
    out.jump(op, target, ...(swapped ? sides.reverse() : sides));
  }

  /** Of the library's doings, only writes beyond its own variables can concern the user's data. */
  touch(place: Value, location: Location, access: Access): void {
    const own = place.kind === 'variable' && !place.variable.indirect ? place.variable : undefined;
    if (this.out.routine.inLibrary && (own || access !== Access.Write)) return;
    if (own?.name !== '') this.report(access, location, place.type.size);
    // An array written out in brackets has no name, but a parameter may come to show it.
    else if (own.type.kind === 'array' && access === Access.Write)
      this.report(Access.Fresh, location, own.type.size);
  }

  /** A call gives the parameters their values, and makes the result and the locals anew. */
  reportEntry(): void {
    const { out } = this;
    const { inLibrary, result, argumentsEnd, localsEnd } = out.routine;
    if (!out.traced || inLibrary) return;
    const parameters = FRAME.result + (result?.size ?? 0);
    if (result) out.emit(Op.Move, out.reserve(1), out.constant(0));
    this.report(Access.Fresh, { operand: inFrame(FRAME.link) }, localsEnd - FRAME.link);
    this.report(Access.Write, { operand: inFrame(parameters) }, argumentsEnd - parameters);
  }

  private report(access: Access, location: Location, cells: number): void {
    const { out } = this;
    if (!out.traced || cells <= 0) return;
    const { top } = out;
    out.emit(Op.Touch, this.addressOf(location), 0, 0, cells, access);
    out.top = top;
  }

  /** Until a function first uses its result, those cells hold leftovers, which the debugger must not show. */
  private noteResultUsed({ owner, offset }: Variable): void {
    if (!this.out.traced || !owner?.result || owner.inLibrary || offset !== FRAME.result) return;
    const flag = this.offsetBy(this.frameOf(owner), resultFlagOf(owner));
    this.copy(flag, { operand: this.out.constant(1) }, BOOLEAN);
  }

  private truth(condition: Value, result: number): number {
    const [no, end] = [new Target(), new Target()];
    this.branch(condition, false, no);
    this.out.emit(Op.Move, result, this.out.constant(1));
    this.out.jump(Op.Jump, end);
    this.out.bind(no);
    this.out.emit(Op.Move, result, this.out.constant(0));
    this.out.bind(end);
    return result;
  }

  private direct({ owner, offset, indirect }: Variable): number | undefined {
    if (indirect) return undefined;
    return !owner ? absolute(offset) : owner === this.out.routine ? inFrame(offset) : undefined;
  }

  private computed(op: Op, b: number, c = 0, ...immediates: number[]): number {
    const result = this.out.reserve(1);
    this.out.emit(op, result, b, c, ...immediates);
    return result;
  }

  /** The frame of the current routine, or of one that encloses it. */
  private frameOf(owner: Routine): Location {
    let frame: Location = { operand: inFrame(0) };
    for (let routine = this.out.routine; routine !== owner; routine = routine.parent!)
      frame = this.pointedBy(this.offsetBy(frame, FRAME.link));
    return frame;
  }

  private offsetBy({ operand, offset }: Location, cells: number): Location {
    return offset === undefined ? { operand: shifted(operand, cells) } : { operand, offset: offset + cells };
  }

  private pointedBy({ operand, offset }: Location): Location {
    return {
      operand: offset === undefined ? operand : this.computed(Op.Load, operand, 0, offset),
      offset: 0,
    };
  }

  private addressOf({ operand, offset }: Location): number {
    if (offset === undefined)
      return operand & 1 ? this.computed(Op.AddressOf, operand) : this.out.constant(operand / 2);
    return offset === 0 ? operand : this.computed(Op.Offset, operand, 0, offset);
  }

  private locate(value: Value): Location {
    switch (value.kind) {
      case 'variable': {
        const { owner, offset, indirect } = value.variable;
        this.noteResultUsed(value.variable);
        const own = owner ? this.offsetBy(this.frameOf(owner), offset) : { operand: absolute(offset) };
        return indirect ? this.pointedBy(own) : own;
      }
      case 'field':
        return this.offsetBy(this.locate(value.base), value.offset);
      case 'deref': {
        const operand = this.value(value.pointer);
        this.out.emit(Op.CheckNil, operand);
        return { operand, offset: 0 };
      }
      case 'element':
        return this.element(value);
      default:
        return { operand: this.value(value) };
    }
  }

  private element({ base, index }: Value & { kind: 'element' }): Location {
    const type = base.type as TypeOf<'array' | 'dynamic' | 'open'>;
    const { size } = type.element;
    if (type.kind !== 'array') {
      const op = type.kind === 'open' ? Op.IndexOpen : Op.IndexDynamic;
      return { operand: this.computed(op, this.value(base), this.value(index), 0, 0, size), offset: 0 };
    }
    const { low } = type.index;
    if (isConstant(index)) return this.offsetBy(this.locate(base), (Number(index.value) - low) * size);
    const { operand, offset } = this.locate(base);
    const [varying, addend] = withoutAddend(index);
    const start = offset === undefined ? this.addressOf({ operand }) : operand;
    return {
      operand: this.computed(
        Op.Index,
        start,
        this.value(varying),
        low,
        countOf(type.index),
        size,
        addend * 4,
      ),
      offset: offset ?? 0,
    };
  }

  /** Returns the operand of `to`. */
  private copy(to: Location, from: Location, { size, holdsRefs }: Type): number {
    const { out } = this;
    if (size === 0 || (to.operand === from.operand && to.offset === from.offset)) return to.operand;
    if (size > LARGE_BLOCK) {
      const run: Native = (vm, target, source) =>
        vm.spendOn(size).memory.copy(target, source, size, holdsRefs);
      out.callNative(run, 0, [this.addressOf(to), this.addressOf(from)], [POINTER, POINTER]);
    } else if (size > 1 || (to.offset !== undefined && from.offset !== undefined))
      out.emit(Op.Copy, this.addressOf(to), this.addressOf(from), 0, size, Number(holdsRefs));
    else if (to.offset !== undefined)
      out.emit(holdsRefs ? Op.StoreRef : Op.Store, from.operand, to.operand, 0, to.offset);
    else if (from.offset !== undefined)
      out.emit(holdsRefs ? Op.LoadRef : Op.Load, to.operand, from.operand, 0, from.offset);
    else out.emit(holdsRefs ? Op.MoveRef : Op.Move, to.operand, from.operand);
    return to.operand;
  }

  /** Puts `Self` or the enclosing frame at `link`, and returns an operand with the routine's number. */
  private bindRoutine(
    routine: Routine,
    { self, virtual }: { self?: Value; virtual?: boolean },
    link: number,
  ): number {
    const { out } = this;
    if (self && routine.owner) this.into(self, link);
    else if (routine.parent) out.emit(Op.Move, link, this.addressOf(this.frameOf(routine.parent)));
    if (!virtual) return out.routineNumber(routine);
    const number = out.reserve(1);
    out.callNative(
      virtualMethod(routine.virtualSlot!, routine.node!.isClassMethod),
      number,
      [link],
      [POINTER],
    );
    return number;
  }

  private call(value: Value & { kind: 'call' }): number {
    const { out } = this;
    const { target, args, type } = value;
    const resultEnd = out.top + FRAME.result + type.size;
    const frame = out.reserve(
      FRAME.result + type.size + args.reduce((cells, argument) => cells + argument.type.size, 0),
    );
    const [link, size] = [shifted(frame, FRAME.link), out.top - (frame >> 1)];
    args.reduce((at, argument) => this.into(argument, at), inFrame(resultEnd));
    const number = 'kind' in target ? this.value(target) : this.bindRoutine(target, value, link);
    if ('kind' in target) out.emit(Op.Move, link, shifted(number, 1));
    out.emit(Op.Call, frame, number, 0, size);
    out.top = resultEnd;
    return shifted(frame, FRAME.result);
  }
}
