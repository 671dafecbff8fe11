import { type Parameter, type Routine, passesAddress } from '../ir/symbols.ts';
import type { Call, Effect, Value } from '../ir/tree.ts';
import { type Type, type TypeOf, VOID } from '../ir/types.ts';
import { isPlace, isStored } from '../ir/walk.ts';
import { effectOf } from '../runtime/effects.ts';
import { attemptAt } from '../runtime/file-effects.ts';
import { unchecked } from '../runtime/io-checks.ts';
import { byteSize } from '../semantics/layout.ts';
import { type Compute, inDialect } from '../semantics/site.ts';
import { type Passed, conventionOf } from '../vm/calling.ts';
import { Format } from '../vm/format.ts';
import { type Meaning, type Native, type NativeCall, type NativeArgument, Passing } from '../vm/image.ts';
import { numberOf, shifted } from '../vm/operands.ts';
import { computeOf } from '../vm/native.ts';
import { Op } from '../vm/ops.ts';
import { FRAME } from '../vm/stack.ts';
import type { Assembler } from './assembler.ts';
import { findVirtual } from './helpers.ts';
import { EDITING, chargedByResult, passingOf, passingOfParameter, withoutVm } from './natives.ts';
import type { Operands, Tools } from './tools.ts';

type Primitive = Meaning & Pick<Effect, 'type' | 'args'>;

/** How one argument gets to its place in the callee's frame, and what is left to do after the call. */
interface Passer {
  readonly put: (arrival: number) => void;
  readonly finish?: () => void;
}

/** Turns calls of routines and of natives into instructions. Each returns the operand with the result. */
export class CallEmitter {
  private readonly out: Assembler;

  constructor(
    private readonly tools: Tools,
    private readonly values: Operands,
  ) {
    this.out = tools.out;
  }

  call(call: Call, wish?: number): number {
    const { target } = call;
    return 'external' in target && target.external ? this.external(target, call, wish) : this.pascal(call);
  }

  effect(effect: Effect, wish?: number): number {
    const run = effectOf(effect, this.tools.traits);
    return this.native(effect.isUnchecked ? unchecked(run) : run, effect, wish, {
      attempt: attemptAt(effect),
    });
  }

  /** For an operation or a comparison. */
  computation(compute: Compute, primitive: Primitive, wish?: number): number {
    return this.native(withoutVm(compute), primitive, wish, { compute });
  }

  private native(
    run: Native,
    { type, args, name, subject }: Primitive,
    wish: number | undefined,
    { compute, attempt }: Pick<NativeCall, 'compute' | 'attempt'>,
  ): number {
    const operands = this.values.operands(args);
    const isEditing = EDITING.some((editing) => editing === name);
    const passed = args.map(({ type: own }, index) => ({
      operand: operands[index],
      type: own,
      passing: isEditing && index === 0 ? Passing.EditedText : passingOf(own),
    }));
    const destination = wish ?? this.out.reserveFor(type);
    this.out.callNative(
      {
        run: isEditing ? chargedByResult(run) : run,
        args: passed,
        result: type,
        meaning: { name, subject },
        compute,
        attempt,
      },
      destination,
    );
    return destination;
  }

  private external(routine: Routine, { self, args, type, isUnchecked }: Call, wish?: number): number {
    const operands = this.values.operands(routine.owner ? [self!, ...args] : args);
    const destination = wish ?? this.out.reserveFor(type);
    this.callExternal(routine, operands, destination, isUnchecked);
    return destination;
  }

  /** Calls a library routine's native. Each operand is as its parameter is passed. */
  callExternal(
    routine: Routine,
    operands: readonly number[],
    destination: number,
    isUnchecked = false,
  ): void {
    const { result = VOID } = routine;
    const { traits } = this.tools;
    const native = this.tools.nativeOf(routine);
    const { run, isInputOutput, scansText, shortcut, devices, queueing } = native;
    const self: Parameter[] = routine.owner ? [{ name: 'Self', mode: 'value', type: routine.owner }] : [];
    const args = [...self, ...routine.parameters].map((parameter, index): NativeArgument => {
      const { type } = parameter;
      const isCopy = type.kind === 'record' && !passesAddress(parameter);
      const operand = isCopy
        ? this.tools.locations.addressOf(this.tools.locations.ofOperand(operands[index], type))
        : operands[index];
      return {
        operand,
        type,
        passing: scansText && index === 0 ? Passing.EditedText : passingOfParameter(parameter),
      };
    });
    const guarded = isInputOutput && isUnchecked ? unchecked(run) : run;
    const meaning = shortcut && { name: shortcut, devices, queueing };
    this.out.callNative(
      { run: inDialect(guarded, result, traits), args, result, meaning, compute: computeOf(native, traits) },
      destination,
    );
  }

  /** Puts `Self` or the enclosing scope at `link`, and returns an operand with the routine's number. */
  bindRoutine(routine: Routine, { self, virtual }: Pick<Call, 'self' | 'virtual'>, link: number): number {
    const { out } = this;
    if (self && routine.owner) this.values.into(self, link);
    else if (routine.parent) out.move(link, this.tools.locations.scopeOf(routine.parent));
    if (!virtual) return out.constant(routine.id);
    const number = out.reserve(1);
    findVirtual(out, routine, link, number);
    return number;
  }

  /** The callee's frame will cover the temporaries above it, so what an argument needs is reserved now, below that frame. */
  private passer(argument: Value, passed: Passed): Passer {
    if (passed.format !== Format.Slot) return this.inFormat(argument, passed);
    if (argument.kind === 'address' && !isPlace(argument.place))
      return this.byCopy(argument, argument.place.type);
    if (argument.type.kind === 'dynamic' && isStored(argument)) return this.onLoan(argument);
    return { put: (arrival) => this.values.into(argument, arrival) };
  }

  private inFormat(argument: Value, { type, slots, format }: Passed): Passer {
    const { locations } = this.tools;
    return {
      put: (arrival) => {
        const operand = this.values.value(argument);
        this.out.clearRoom(arrival, slots);
        locations.store({ ...locations.ofOperand(arrival, type), format }, operand);
      },
    };
  }

  /** A computed value that goes by address. */
  private byCopy(address: Value, type: Type): Passer {
    const { out, values } = this;
    const { locations } = this.tools;
    const room = locations.ofOperand(out.reserveRoom(type), type);
    return {
      put(arrival) {
        const copy = locations.addressOf(room);
        out.emit(Op.Copy, { a: copy, b: values.value(address), immediate: byteSize(type) });
        out.move(arrival, copy);
      },
    };
  }

  /** A dynamic array has its second name only until the call returns. */
  private onLoan(array: Value): Passer {
    const { out, values } = this;
    const kept = out.reserve(1);
    return {
      put(arrival) {
        out.move(kept, values.value(array, kept));
        out.emit(Op.Lend, { a: kept, immediate: 1 });
        out.move(arrival, kept);
      },
      finish: () => out.emit(Op.Lend, { a: kept, immediate: -1 }),
    };
  }

  private pascal(call: Call): number {
    const { out, values } = this;
    const { target, args } = call;
    const convention = conventionOf(
      'kind' in target ? (target.type as TypeOf<'procedure'>).signature : target,
    );
    const { parameters, result, end } = convention;
    const passers = args.map((argument, index) => this.passer(argument, parameters[index]));
    const frame = out.reserve(end);
    const link = shifted(frame, FRAME.link);
    passers.forEach(({ put }, index) => out.scoped(() => put(shifted(frame, parameters[index].slot))));
    const number = 'kind' in target ? values.value(target) : this.bindRoutine(target, call, link);
    if ('kind' in target) out.move(link, shifted(number, 1));
    const hasLink = 'kind' in target || !!target.parent || (!!call.self && !!target.owner);
    const count = out.conventions.push(convention) - 1;
    out.emit(Op.Call, { a: frame, b: number, immediate: end, count, transfer: Number(hasLink) });
    out.freeFrom(numberOf(frame) + result.slot + result.slots);
    if (result.isBytes) out.openRoom(shifted(frame, result.slot), result.slots);
    for (const { finish } of passers) finish?.();
    return this.tools.locations.load(this.tools.locations.ofPassed(frame, result));
  }
}
