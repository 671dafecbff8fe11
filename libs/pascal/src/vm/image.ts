import type { Routine, Variable } from '../check/symbols.ts';
import type { ClassType, Type } from '../ir/types.ts';
import type { Dialect } from '../syntax/dialect.ts';
import type { Token } from '../syntax/token.ts';
import type { Scalar } from '../values/operations.ts';
import type { Vm } from './vm.ts';

/** A function of ours that Pascal calls. It returns `WAIT` to be called again when there is new input. */
export type Native = (vm: Vm, ...args: never[]) => unknown;

export interface NativeCall {
  readonly run: Native;
  readonly operands: readonly number[];
  readonly types: readonly Type[];
}

/** Each routine has this many numbers in `Image.frames`: entry, frame size, the locals to clear, and whether refs too. */
export const FRAME_INFO = 5;

/** A map cannot tell -0 from 0, so among the constants it has a key that no other value has. */
export const NEGATIVE_ZERO = NaN;

/** In a traced function's frame, the first cell after the locals says whether its result has been used. */
export const resultFlagOf = ({ localsEnd }: Routine): number => localsEnd;

/** A program ready to run. It never changes. */
export interface Image {
  readonly traced: boolean;
  readonly dialect: Dialect;
  readonly code: Int32Array;
  readonly frames: Int32Array;
  readonly natives: readonly NativeCall[];
  readonly constants: ReadonlyMap<Scalar, number>;
  readonly staticEnd: number;
  /** By instruction: the statement and the routine that it belongs to. */
  readonly places: readonly (Token | undefined)[];
  readonly owners: readonly Routine[];
  readonly start: Routine;
  /** The user's main program, or the form's unit that stands for one. */
  readonly main: Routine;
  readonly classes: readonly ClassType[];
  readonly globals: readonly Variable[];
  readonly sources: ReadonlyMap<string, string>;
}
