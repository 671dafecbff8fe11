import type { Compute } from '../semantics/site.ts';
import { fault } from '../values/faults.ts';
import type { Shortcut } from '../vm/image.ts';
import type { NativeRoutine } from '../vm/native.ts';
import type { Vm } from '../vm/vm.ts';

export interface UnitDefinition {
  readonly name: string;
  /** The other names that `uses` may give it. */
  readonly aliases?: readonly string[];
  /** Only other library units may use it. */
  readonly isPrivate?: boolean;
  /**
   * Its Pascal files, each after those that its interface uses. They are checked as one unit,
   * so a program sees all of their interfaces, and they see each other's private members.
   */
  readonly sources: readonly string[];
  /** By the names that its `external` routines give. */
  readonly natives: Readonly<Record<string, NativeRoutine>>;
}

/** A native whose types are kept, so that they can be checked against its heading. */
export interface TypedNative<Args extends unknown[], Result> extends Omit<NativeRoutine, 'run'> {
  readonly run: (vm: Vm, ...args: Args) => Result;
}

export function native<Args extends unknown[], Result>(
  run: (vm: Vm, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run };
}

/** `{$I-}` applies to it. */
export function inputOutput<Args extends unknown[], Result>(
  run: (vm: Vm, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run, isInputOutput: true };
}

/** It depends on its arguments alone, so a constant or a watch may use it. */
export function pure<Args extends unknown[], Result>(
  compute: (...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run: (_, ...args) => compute(...args), compute: compute as Compute, isPure: true };
}

/** For a unit's own errors. Compiled code leaves out the making of their messages. */
export const FAULT: TypedNative<[className: string, ru: string, en: string], void> = {
  run: (_, className, ru, en) => fault(className, ru, en),
  shortcut: 'failing',
};

/** Compiled code does the usual cases by itself, and leaves the rest to the native. */
export function withShortcut<Routine extends NativeRoutine>(shortcut: Shortcut, routine: Routine): Routine {
  return { ...routine, shortcut };
}

/**
 * It only reads or sets the library's own state, such as the pen's colour. It costs no time, never fails or waits,
 * and looks at neither the clock nor the program's memory, so compiled code need not bring those up to date.
 */
export function aside<Args extends unknown[], Result>(
  run: (vm: Vm, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run, shortcut: 'aside' };
}

/**
 * An `aside` that only reads, and nothing that a queued call changes.
 * Compiled code keeps its answers, so whatever changes them must raise `Vm.revision`.
 */
export function lookUp<Args extends unknown[], Result>(
  run: (vm: Vm, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run, shortcut: 'lookUp' };
}

/**
 * It spends time, but looks at neither the clock nor the program's memory, and has at most three simple arguments.
 * Compiled code calls it first and pays after, so a second call must do no harm.
 */
export function metered<Args extends unknown[], Result>(
  run: (vm: Vm, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run, shortcut: 'metered' };
}

export type InDialect = Pick<Vm, 'characters' | 'traits' | 'raise'>;

/** Pure within one dialect. */
export function pureInDialect<Args extends unknown[], Result>(
  run: (dialect: InDialect, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run, isPure: true };
}

export type InFormats = InDialect & Pick<Vm, 'formats'>;

/** Pure but for how the program wants numbers and dates written. */
export function pureInFormats<Args extends unknown[], Result>(
  run: (dialect: InFormats, ...args: Args) => Result,
): TypedNative<Args, Result> {
  return { run, isPure: true, readsFormats: true };
}
