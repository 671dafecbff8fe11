import type { Format } from './format.ts';

/**
 * An instruction is a row of integers with these fields. An operand (`a`, `b`, `c`) is a slot's number
 * times two, plus 1 if it counts from the frame. `a` is the destination unless noted.
 */
export const FIELD = {
  op: 0,
  a: 1,
  b: 2,
  c: 3,
  /** A jump's target, an offset or a count: each op says. */
  immediate: 4,
  transfer: 5,
  low: 6,
  count: 7,
  stride: 8,
  addend: 9,
} as const;

export type Fields = { readonly [Name in Exclude<keyof typeof FIELD, 'op'>]?: number };

export const INSTRUCTION_SIZE = 10;
/** Added to the op where a source statement begins. */
export const STARTS_STATEMENT = 128;
/** Added too, in a copy of the code, where the debugger wants a run to pause. */
export const STOPS_HERE = 256;

export const opOf = (first: number): Op => first % STARTS_STATEMENT;

export const slotOf = (operand: number, frame: number): number =>
  ((operand >> 1) + (frame & -(operand & 1))) | 0;

/** The `transfer` of an access: `a` gets the address itself, is loaded from it, or is stored there. */
export const TAKE_ADDRESS = 0;
export const loading = (format: Format): number => format + 1;
export const storing = (format: Format): number => -loading(format);

/** In groups of four, the commonest first, as the interpreter looks for them. */
export enum Op {
  /** The address in `b`, plus `immediate` bytes. */
  Access,
  /** The same, plus (`c` + `addend` − `low`) elements of `stride` bytes, out of `count`. */
  Index,
  IndexDynamic,
  IndexOpen,

  Nothing,
  Move,
  Add,
  Subtract,

  /** Jumps go to `immediate`; the conditional ones compare `a` with `b`. */
  JumpLess,
  JumpLessOrEqual,
  JumpEqual,
  JumpNotEqual,

  Jump,
  /** Steps the counter `a` and jumps, unless it has reached `b`. */
  CountUp,
  CountDown,
  /**
   * Calls the routine numbered in `b`, on the `immediate` slots laid out at `a` by `Image.conventions[count]`.
   * `transfer` is 1 if the link is set.
   */
  Call,

  Add32,
  Subtract32,
  Multiply32,
  And,

  Multiply,
  Divide,
  Modulo,
  /** The result has `immediate` slots. */
  Return,

  AddReal,
  SubtractReal,
  MultiplyReal,
  DivideReal,

  Or,
  Xor,
  ShiftLeft,
  ShiftRight,

  /** Drop the top `immediate` of 32 bits. */
  WrapSigned,
  WrapUnsigned,
  CheckNil,
  ArrayLength,

  /** Calls `Image.natives[immediate]`. */
  Native,
  Halt,
  /** A round of a library loop pays `immediate` ticks or else a part of what its routine has charged, and may pause. */
  Pay,
  /** For the debugger: `immediate` bytes at the address in `a` get the `Access` in `transfer`. */
  Touch,

  Absolute,
  /** `immediate` bytes from the address in `b` to the address in `a`. */
  Copy,
  /** `immediate` slots from `a` on. */
  Clear,
  /** The array in `a` gets a second name. */
  Share,
  /** It gets `immediate` more names, or fewer, as a call begins or ends. */
  Lend,
  Concatenate,
  /** The string in `b` with the character in `c` after it. */
  AppendCharacter,
  TextLength,
  /** Past the end, up to `immediate`, it gives #0. */
  CharacterAt,
  /** Of the short string at the address in `b`, whose format is `immediate`. */
  ShortCharacterAt,
  TextOfCharacter,
  ToCharacter,
  /** For the debugger: a statement's condition came to `immediate`. */
  Decided,
}
