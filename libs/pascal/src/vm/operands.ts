// Which operands an instruction reads and writes, and where it may jump.
import { isAggregate } from '../ir/types.ts';
import type { Passed } from './calling.ts';
import { slotsOf } from './format.ts';
import { type Image, Passing } from './image.ts';
import { FIELD, INSTRUCTION_SIZE, Op, opOf } from './ops.ts';
import { FRAME } from './stack.ts';

export const absolute = (slot: number): number => slot * 2;
export const inFrame = (slot: number): number => slot * 2 + 1;
export const isInFrame = (operand: number): boolean => operand % 2 === 1;
export const numberOf = (operand: number): number => Math.floor(operand / 2);
export const shifted = (operand: number, slots: number): number => operand + slots * 2;

export interface Operands {
  readonly reads: readonly number[];
  readonly writes: readonly number[];
}

export const hasTarget = (op: Op): boolean => op >= Op.JumpLess && op <= Op.CountDown;
export const goesOn = (op: Op): boolean => op !== Op.Jump && op !== Op.Return && op !== Op.Halt;

/** The address after the routine that has an instruction. */
export function endOfRoutine({ owners }: Image, pc: number): number {
  let instruction = pc / INSTRUCTION_SIZE;
  while (owners[instruction + 1] === owners[instruction]) instruction++;
  return (instruction + 1) * INSTRUCTION_SIZE;
}

export function isInRoom({ rooms }: Image, pc: number, slot: number): boolean {
  return rooms[pc / INSTRUCTION_SIZE].some(({ start, end }) => slot >= start && slot < end);
}

const row = (first: number, count: number): number[] =>
  Array.from({ length: count }, (_, index) => shifted(first, index));

function ofCall({ code, conventions }: Image, pc: number): Operands {
  const frame = code[pc + FIELD.a];
  const { parameters, result } = conventions[code[pc + FIELD.count]];
  const operandsAt = ({ slot, slots, isBytes }: Passed): number[] =>
    isBytes ? [] : row(shifted(frame, slot), slots);
  const link = code[pc + FIELD.transfer] ? [shifted(frame, FRAME.link)] : [];
  return {
    reads: [code[pc + FIELD.b], ...link, ...parameters.flatMap(operandsAt)],
    writes: operandsAt(result),
  };
}

function ofNative({ code, natives }: Image, pc: number): Operands {
  const { args, result } = natives[code[pc + FIELD.immediate]];
  return {
    reads: args.flatMap(({ operand, passing }) => row(operand, passing === Passing.Elements ? 2 : 1)),
    writes: isAggregate(result)
      ? []
      : row(code[pc + FIELD.a], Math.min(slotsOf(result), result.kind === 'open' ? 2 : 1)),
  };
}

export function operandsOf(image: Image, pc: number): Operands {
  const { code } = image;
  const op = opOf(code[pc]);
  const a = code[pc + FIELD.a];
  const b = code[pc + FIELD.b];
  const c = code[pc + FIELD.c];
  switch (op) {
    case Op.Access:
    case Op.Index:
    case Op.IndexDynamic:
    case Op.IndexOpen: {
      const parts = op === Op.Access ? [b] : [...row(b, op === Op.IndexOpen ? 2 : 1), c];
      return code[pc + FIELD.transfer] < 0
        ? { reads: [...parts, a], writes: [] }
        : { reads: parts, writes: [a] };
    }
    case Op.Call:
      return ofCall(image, pc);
    case Op.Native:
      return ofNative(image, pc);
    case Op.CountUp:
    case Op.CountDown:
      return { reads: [a, b], writes: [a] };
    case Op.JumpLess:
    case Op.JumpLessOrEqual:
    case Op.JumpEqual:
    case Op.JumpNotEqual:
    case Op.Copy:
      return { reads: [a, b], writes: [] };
    case Op.CheckNil:
    case Op.Touch:
    case Op.Share:
    case Op.Lend:
      return { reads: [a], writes: [] };
    case Op.Nothing:
    case Op.Jump:
    case Op.Return:
    case Op.Halt:
    case Op.Pay:
    case Op.Clear:
    case Op.Decided:
      return { reads: [], writes: [] };
    default:
      // An op with one argument has slot 0 for the other, which nothing uses.
      return { reads: [b, c], writes: [a] };
  }
}
