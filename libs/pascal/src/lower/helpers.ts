// Work that the generated code leaves to small natives of its own.
import type { Routine } from '../ir/symbols.ts';
import { type ClassType, POINTER, type Type, VOID } from '../ir/types.ts';
import { Raised, fault } from '../values/faults.ts';
import { shareInside } from '../vm/arrays.ts';
import { HOLDS } from '../vm/blocks.ts';
import { type Meaning, type Native, Passing } from '../vm/image.ts';
import { actualTypeAt } from '../vm/json.ts';
import { Vm } from '../vm/vm.ts';
import type { Assembler } from './assembler.ts';

/** Copying or clearing more values than this costs virtual time. */
const FREE_VALUES = 64;
/** What a call counts for beside its result, its parameters and its locals. */
const FRAME_VALUES = 4;

function help(
  out: Assembler,
  run: Native,
  operands: readonly number[] = [],
  destination?: number,
  meaning?: Meaning,
): void {
  const args = operands.map((operand) => ({ operand, type: POINTER, passing: Passing.Number }));
  out.callNative({ run, args, result: destination === undefined ? VOID : POINTER, meaning }, destination);
}

export function chargeFor(out: Assembler, values: number): void {
  if (values > FREE_VALUES) help(out, (vm) => vm.spendOnData(values));
}

export function chargeForLocals(out: Assembler, { locals, parameters, variables, result }: Routine): void {
  const count = (some: typeof locals): number =>
    some.reduce((sum, { indirect, type }) => sum + (indirect ? 1 : type.size), 0);
  const own = count(locals);
  if (own > FREE_VALUES)
    chargeFor(out, FRAME_VALUES + (result?.size ?? 0) + count(variables.slice(0, parameters.length)) + own);
}

export function payCharge(out: Assembler): void {
  help(out, (vm) => vm.payAll());
}

export function newEnvironment(out: Assembler, bytes: number, destination: number): void {
  help(out, (vm) => vm.heap.allocate(bytes, HOLDS.anything), [], destination, { name: 'newEnvironment' });
}

export function shareArraysIn(out: Assembler, address: number, type: Type): void {
  help(out, ({ ram }, at: number) => shareInside(ram, { address: at, length: 1 }, type), [address]);
}

export function raiseAgain(out: Assembler, caught: number): void {
  const run: Native = (vm, object: number) => vm.raise(new Raised(object, true));
  help(out, run, [caught]);
}

function neverConstructed({ name }: Routine): never {
  return fault(
    'EAccessViolation',
    `виртуальный метод ${name} вызван раньше конструктора`,
    `the virtual method ${name} was called before a constructor`,
  );
}

/** Puts at `destination` the number of the method that `self`'s own class has in place of this one. */
export function findVirtual(out: Assembler, method: Routine, self: number, destination: number): void {
  const slot = method.virtualSlot!;
  const { isClassMethod } = method.node!;
  const { instance, isInterface } = method.owner!;
  function classOf(vm: Vm, object: number): ClassType {
    if (instance) return actualTypeAt(vm, object, instance)?.methods ?? neverConstructed(method);
    return isClassMethod ? vm.classNumbered(object) : vm.classOf(object);
  }
  const run: Native = (vm, object: number) => {
    const { virtuals, implementations } = classOf(vm, object);
    const { id, name, body } = (isInterface ? implementations?.get(method) : virtuals[slot]) ?? method;
    if (body) return id;
    return fault(
      'EAbstractError',
      `вызван абстрактный метод ${name}`,
      `the abstract method ${name} was called`,
    );
  };
  help(out, run, [self], destination, { name: 'findVirtual', method });
}
