import type { EffectName, OperationName } from '../ir/primitives.ts';
import type { CheckedProgram } from '../ir/program.ts';
import type { Routine, Variable } from '../ir/symbols.ts';
import type { Comparison } from '../ir/tree.ts';
import type { ClassType, Type } from '../ir/types.ts';
import type { Compute } from '../semantics/site.ts';
import type { Token } from '../syntax/token.ts';
import type { Scalar } from '../values/operations.ts';
import type { Range } from './blocks.ts';
import type { Convention } from './calling.ts';
import type { Devices } from './devices.ts';
import type { Format } from './format.ts';
import type { Queueing } from './queueing.ts';
import type { Vm } from './vm.ts';

/** A function of ours that Pascal calls. It returns `WAIT` to be called again when there is new input. */
export type Native = (vm: Vm, ...args: never[]) => unknown;

/**
 * Does a native's usual case, which needs neither the clock nor the frames, and so costs compiled code a third as much.
 * For any other case it gives nothing, and has done no more than the native would do first.
 */
export type Attempt = (vm: Vm, argument: number) => number | undefined;

/** What a native is handed for an operand. */
export enum Passing {
  Number,
  Boolean,
  Scalar,
  /** A string, at a cost in time by its length. */
  Text,
  /** A string that it only edits or looks into, so that a long one need not be joined. */
  EditedText,
  /** The operand is an address. */
  Reference,
  Record,
  Elements,
}

export interface NativeArgument {
  readonly operand: number;
  readonly type: Type;
  readonly passing: Passing;
}

/** The library's routines that compiled code knows. */
export type Shortcut =
  | 'aside'
  | 'lookUp'
  | 'metered'
  | 'queued'
  | 'failing'
  | 'squareRoot'
  | 'sine'
  | 'cosine'
  | 'round'
  | 'truncate'
  | 'int'
  | 'frac'
  | 'floor'
  | 'ceiling'
  | 'least'
  | 'greatest'
  | 'randomFraction'
  | 'randomBelow'
  | 'randomBetween'
  | 'pairOfIntegers'
  | 'numeral'
  | 'decimal'
  | 'position'
  | 'hashOfText'
  | 'joined'
  | 'textOfLetters'
  | 'replacedAll'
  | 'reversed'
  | 'reversedInSteps'
  | 'placeOfText'
  | 'placeOfAny'
  | 'smallBig'
  | 'bigSum'
  | 'bigDifference'
  | 'bigProduct'
  | 'bigQuotient'
  | 'bigRemainder'
  | 'orderOfBigs'
  | 'isBigWithin'
  | 'readPort'
  | 'writePort'
  | 'segmentAddress';

export interface Meaning {
  readonly name:
    | OperationName
    | EffectName
    | Comparison
    | Shortcut
    | 'findVirtual'
    | 'newEnvironment'
    | 'appendCharacter'
    | 'compareInPlace';
  readonly subject?: Type;
  readonly method?: Routine;
  readonly comparison?: Comparison;
  /** For a port or a segment. */
  readonly devices?: new (vm: never) => Devices;
  readonly queueing?: Queueing;
}

export interface NativeCall {
  readonly run: Native;
  readonly args: readonly NativeArgument[];
  readonly result: Type;
  /** What it does, if compiled code may do that by itself. */
  readonly meaning?: Meaning;
  /** The same function, if it depends on its arguments alone. It charges nothing for long strings. */
  readonly compute?: Compute;
  readonly attempt?: Attempt;
}

/** Each routine has these numbers in `Image.frames`. All but the entry count slots. */
export const FRAME_INFO = { entry: 0, size: 1, localsStart: 2, localsEnd: 3, length: 4 } as const;

export function frameInfo({ frames }: Image, { id }: Routine, field: keyof typeof FRAME_INFO): number {
  return frames[id * FRAME_INFO.length + FRAME_INFO[field]];
}

/** The guarded part of a `try`. */
export interface TryBlock {
  readonly handler: { readonly address?: number };
  /** The operand that gets the exception. */
  readonly exception: number;
  /** The one around it in the same routine. */
  readonly outer?: TryBlock;
  /** The exceptions that its handler never raises again. */
  readonly ends?: readonly ClassType[] | 'all';
}

/** Where a variable lives. For an `indirect` one, this is the slot with its address. */
export interface Home {
  /** An environment is a heap block with the variables that a nested routine may use after its parent has returned. */
  readonly area: 'global' | 'frame' | 'environment';
  /** In bytes from the area's start. */
  readonly offset: number;
  readonly format: Format;
  /** Only its owner's instructions reach it, or for a global any routine's, and only as an operand. */
  readonly isUnaliased: boolean;
}

/** In slots from the frame's start. */
export interface FrameLayout {
  readonly localsStart: number;
  readonly localsEnd: number;
  readonly environment?: { readonly slot: number; readonly bytes: number };
  /** In a traced function: whether its result has been used. */
  readonly resultFlag?: Variable;
}

export interface Constant {
  readonly slot: number;
  readonly value: Scalar;
}

/** A program ready to run. It never changes. */
export interface Image extends CheckedProgram {
  readonly traced: boolean;
  readonly code: Int32Array;
  readonly frames: Int32Array;
  readonly natives: readonly NativeCall[];
  readonly conventions: readonly Convention[];
  readonly constants: readonly Constant[];
  /** The slot after the globals. */
  readonly globalsEnd: number;
  /** The slot after the globals and the constants. */
  readonly staticEnd: number;
  /** Those of them that may refer to something. */
  readonly roots: readonly Range[];
  readonly hasUnalignedReferences: boolean;
  readonly homes: ReadonlyMap<Variable, Home>;
  readonly layouts: ReadonlyMap<Routine, FrameLayout>;
  /** By instruction: the statement and the routine that it belongs to. */
  readonly places: readonly (Token | undefined)[];
  readonly owners: readonly Routine[];
  /** By instruction: the temporaries that then hold bytes, such as a record's, and not one value each. */
  readonly rooms: readonly (readonly Range[])[];
  /** By instruction: the innermost `try` around it. A call and the instruction after it have the same. */
  readonly tries: readonly (TryBlock | undefined)[];
}
