/**
 * An instruction is eight integers: the op, three operands (a, b, c), and four immediates (d, e, f, g).
 * An operand is a cell's address times two, plus 1 if it counts from the frame.
 * `a` is the destination unless noted.
 */
export const INSTRUCTION_SIZE = 8;
/** Added to the op where a source statement begins. */
export const STARTS_STATEMENT = 128;

export enum Op {
  Nothing,
  Move,
  /** The `Ref` forms move a cell's string, set or wide integer too. */
  MoveRef,
  /** From, or to, the address in `b` plus `d`. */
  Load,
  LoadRef,
  Store,
  StoreRef,
  /** `d` cells from the address in `b` to the address in `a`. */
  Copy,
  AddressOf,
  Offset,
  CheckNil,
  /**
   * The address in `b` plus (`c` + `g` / 4 − `d`) elements of `f` cells, out of `e`.
   * If the low bits of `g` are 1, the element is loaded into `a` instead; if 2, `a` is stored in it.
   */
  Index,
  IndexDynamic,
  IndexOpen,
  ArrayLength,
  Add,
  Subtract,
  Multiply,
  Divide,
  Modulo,
  Add32,
  Subtract32,
  Multiply32,
  And,
  Or,
  Xor,
  ShiftLeft,
  ShiftRight,
  /** Drop the top `d` of 32 bits. */
  WrapSigned,
  WrapUnsigned,
  AddReal,
  SubtractReal,
  MultiplyReal,
  DivideReal,
  Absolute,
  Concatenate,
  CharAt,
  CharToString,
  Character,
  StringLength,
  /** Jumps go to `d`; the conditional ones compare `a` with `b`. */
  Jump,
  JumpLess,
  JumpLessOrEqual,
  JumpEqual,
  JumpNotEqual,
  /** Steps the counter `a` and jumps, unless it has reached `b`. */
  CountUp,
  CountDown,
  /** Calls the routine numbered in `b`, on the frame laid out at `a`. */
  Call,
  Return,
  Native,
  Try,
  EndTry,
  /** For the debugger: `d` cells at the address in `a` get the `Access` in `e`. */
  Touch,
  Halt,
  /** For the debugger: a statement's condition came to `d`. */
  Decided,
}
