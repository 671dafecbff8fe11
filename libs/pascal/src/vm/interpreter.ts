import { indexFault, nilAccess } from '../values/faults.ts';
import { LENGTH_OFFSET } from './blocks.ts';
import { type Course, HEAT, type Hot, MANY_CALLEES, haltingCourse } from './course.ts';
import { EFFORT } from './effort.ts';
import { Format, SLOT_BYTES } from './format.ts';
import { FRAME_INFO } from './image.ts';
import { callNative } from './native-call.ts';
import { report } from './observer.ts';
import {
  FIELD,
  INSTRUCTION_SIZE,
  Op,
  STARTS_STATEMENT,
  STOPS_HERE,
  TAKE_ADDRESS,
  loading,
  opOf,
  storing,
} from './ops.ts';
import { lowBits, rareInstruction, rareTransfer, slowReal, slowWhole } from './slow-paths.ts';
import { FRAME } from './stack.ts';
import { StrayElements } from './stray-elements.ts';
import type { Vm } from './vm.ts';

export type Stop = 'paused' | 'waiting' | 'halted';

// An imported name costs a load at each use, while the engine folds a module's own constants into the code.
const { a: A, b: B, c: C, immediate: IMMEDIATE, transfer: TRANSFER } = FIELD;
const { low: LOW, count: COUNT, stride: STRIDE, addend: ADDEND } = FIELD;
const { returnTo: RETURN_TO, caller: CALLER, home: HOME, base: BASE, result: RESULT } = FRAME;
const {
  size: FRAME_SIZE,
  localsStart: LOCALS_START,
  localsEnd: LOCALS_END,
  length: INFO_LENGTH,
} = FRAME_INFO;
const { routine: CALLS, rest: RETURNS, callee: CALLEE, uses: USES, turns: TURNS } = HEAT;
/** A routine is mostly called from a loop, which had better be compiled first, with the routine inside. */
const CALLS_TO_ROUND = 4;
/** A stack of fewer segments is soon unwound by the interpreter. */
const DEEP_SEGMENT = 2;
const SIZE = INSTRUCTION_SIZE;
const STATEMENT = STARTS_STATEMENT;
const STOPPING = STOPS_HERE;
const SLOT = SLOT_BYTES;
const LENGTH = LENGTH_OFFSET;
const ADDRESS = TAKE_ADDRESS;
const [LOAD_SLOT, LOAD_INT32, LOAD_BYTE] = [Format.Slot, Format.Int32, Format.Uint8].map(loading);
const [STORE_SLOT, STORE_INT32, STORE_BYTE] = [Format.Slot, Format.Int32, Format.Uint8].map(storing);
const slotOf = (operand: number, frame: number): number => ((operand >> 1) + (frame & -(operand & 1))) | 0;

const SAFE = Number.MAX_SAFE_INTEGER;
/** Below this, a quotient of doubles truncates to the exact one. */
const EXACT_QUOTIENT = 2 ** 52;

function missedElement(vm: Vm, pc: number, index: number, count: number): number {
  const { code } = vm.image;
  const miss = indexFault(vm.ram.whole(index), code[pc + LOW], code[pc + LOW] + count - 1);
  return vm.use(StrayElements).addressFor(miss, pc, code[pc + STRIDE]);
}

/**
 * Runs at most `budget` statements, and pauses before the next. Each statement is one tick of the clock.
 * It stops at a loop that has made more than `hottest` rounds, or a routine as hot. It may pause sooner; the caller simply calls again. This one function is long because a call per
 * instruction would halve its speed.
 */
export function interpret(vm: Vm, budget: number, { code, heat }: Course, hottest: number): Stop | Hot {
  const { ram, image, stack } = vm;
  const { slots, view } = ram;
  const { frames } = image;
  const { clock } = vm.machine;
  const memoryEnd = ram.bytes.length;
  let pc = vm.pc | 0;
  let frame = vm.frame | 0;
  let left = budget | 0;
  /** What `left` was when the clock and the statements were last brought up to date. */
  let counted = left;
  let calls = 0;
  let natives = 0;
  try {
    for (;;) {
      let op = code[pc];
      if (op >= STATEMENT) {
        if (left <= 0 || op >= STOPPING) return 'paused';
        op -= STATEMENT;
        left--;
      }
      const a = slotOf(code[pc + A], frame);
      const b = slotOf(code[pc + B], frame);
      // Ranges of at most four literal cases keep V8 from building a jump table. Where indirect branches go
      // unpredicted, as on hosts hardened against Spectre, a table is three times slower than this.
      if (op <= (3 satisfies Op.IndexOpen)) {
        const base = slots[b] | 0;
        let address = (base + code[pc + IMMEDIATE]) | 0;
        if (op !== (0 satisfies Op.Access)) {
          const index = slots[slotOf(code[pc + C], frame)] + code[pc + ADDEND];
          const low = code[pc + LOW];
          let count = code[pc + COUNT];
          if (op === (2 satisfies Op.IndexDynamic)) count = base && view.getInt32(base + LENGTH, true);
          else if (op === (3 satisfies Op.IndexOpen)) count = slots[b + 1] | 0;
          const position = index - low;
          if (position >= 0 && position < count)
            address = (address + Math.imul(position, code[pc + STRIDE])) | 0;
          else address = missedElement(vm, pc, index, count) | 0;
        }
        const transfer = code[pc + TRANSFER];
        if (transfer === LOAD_INT32) slots[a] = view.getInt32(address, true);
        else if (transfer === ADDRESS) slots[a] = address;
        else if (transfer === STORE_INT32) view.setInt32(address, slots[a] | 0, true);
        else if (transfer === LOAD_SLOT) slots[a] = view.getFloat64(address, true);
        else if (transfer === STORE_SLOT) view.setFloat64(address, slots[a], true);
        else if (transfer === LOAD_BYTE) slots[a] = view.getUint8(address);
        else if (transfer === STORE_BYTE) view.setUint8(address, slots[a] | 0);
        else rareTransfer(vm, pc, frame, address);
      } else if (op <= (15 satisfies Op.Call)) {
        if (op <= (7 satisfies Op.Subtract)) {
          switch (op) {
            case 5 satisfies Op.Move:
              slots[a] = slots[b];
              break;
            case 6 satisfies Op.Add: {
              const sum = slots[b] + slots[slotOf(code[pc + C], frame)];
              if (Math.abs(sum) <= SAFE) slots[a] = sum;
              else slowWhole(vm, pc, frame);
              break;
            }
            case 7 satisfies Op.Subtract: {
              const rest = slots[b] - slots[slotOf(code[pc + C], frame)];
              if (Math.abs(rest) <= SAFE) slots[a] = rest;
              else slowWhole(vm, pc, frame);
              break;
            }
          }
        } else if (op <= (14 satisfies Op.CountDown)) {
          let jumps: boolean;
          if (op <= (11 satisfies Op.JumpNotEqual)) {
            if (op === (8 satisfies Op.JumpLess)) jumps = slots[a] < slots[b];
            else if (op === (9 satisfies Op.JumpLessOrEqual)) jumps = slots[a] <= slots[b];
            else if (op === (10 satisfies Op.JumpEqual)) jumps = slots[a] === slots[b];
            else jumps = slots[a] !== slots[b];
          } else if (op === (12 satisfies Op.Jump)) jumps = true;
          else if (op === (13 satisfies Op.CountUp)) {
            jumps = slots[a] < slots[b];
            if (jumps) slots[a]++;
          } else {
            jumps = slots[a] > slots[b];
            if (jumps) slots[a]--;
          }
          if (jumps) {
            const isBack = code[pc + IMMEDIATE] <= pc;
            pc = code[pc + IMMEDIATE];
            if (isBack && ++heat[pc] > hottest) return 'loop';
            continue;
          }
        } else {
          const callee = slots[b] | 0;
          const info = callee * INFO_LENGTH;
          if (heat[pc + CALLEE] === 0) heat[pc + CALLEE] = callee;
          else if (heat[pc + CALLEE] !== callee) {
            heat[pc + CALLEE] = MANY_CALLEES;
            heat[frames[info] + TURNS]++;
          }
          heat[pc + USES]++;
          calls++;
          if (!frames[info] || a + frames[info + FRAME_SIZE] > stack.end) {
            vm.pc = pc;
            vm.frame = frame;
            vm.enter(slots[b], a, code[pc + IMMEDIATE], pc + SIZE);
            pc = vm.pc | 0;
            frame = vm.frame | 0;
            return 'paused';
          }
          const start = a + frames[info + LOCALS_START];
          const end = a + frames[info + LOCALS_END];
          for (let slot = start; slot < end; slot++) slots[slot] = 0;
          ram.upperBytes?.fill(0, start * SLOT, end * SLOT);
          slots[a + RETURN_TO] = pc + SIZE;
          slots[a + CALLER] = frame;
          slots[a + HOME] = 0;
          slots[a + BASE] = a * SLOT;
          frame = a;
          pc = frames[info];
          if (++heat[pc + CALLS] > hottest * CALLS_TO_ROUND) return 'routine';
          continue;
        }
      } else if (op <= (27 satisfies Op.DivideReal)) {
        const x = slots[b];
        const y = slots[slotOf(code[pc + C], frame)];
        if (op <= (19 satisfies Op.And)) {
          switch (op) {
            case 16 satisfies Op.Add32:
              slots[a] = (x + y) | 0;
              break;
            case 17 satisfies Op.Subtract32:
              slots[a] = (x - y) | 0;
              break;
            case 18 satisfies Op.Multiply32:
              slots[a] = Math.imul(x, y);
              break;
            case 19 satisfies Op.And:
              slots[a] = x & y;
              break;
          }
        } else if (op <= (23 satisfies Op.Return)) {
          // Adding 0 turns -0 into 0.
          switch (op) {
            case 20 satisfies Op.Multiply:
              if (Math.abs(x * y) <= SAFE) slots[a] = x * y + 0;
              else slowWhole(vm, pc, frame);
              break;
            case 21 satisfies Op.Divide: {
              const quotient = Math.trunc(x / y) + 0;
              if (Math.abs(x) + Math.abs(quotient) < EXACT_QUOTIENT) slots[a] = quotient;
              else slowWhole(vm, pc, frame);
              break;
            }
            case 22 satisfies Op.Modulo: {
              const rest = x - Math.trunc(x / y) * y;
              if (Math.abs(x) + Math.abs(rest) < EXACT_QUOTIENT) slots[a] = rest;
              else slowWhole(vm, pc, frame);
              break;
            }
            case 23 satisfies Op.Return:
              if (slots[frame + HOME] !== 0) {
                const home = slots[frame + HOME];
                ram.transfer((home + RESULT) * SLOT, (frame + RESULT) * SLOT, code[pc + IMMEDIATE] * SLOT);
                stack.use(stack.segment - 1);
              }
              pc = slots[frame + RETURN_TO] | 0;
              if (frame * SLOT === vm.watchedFrame) vm.watchedFrame *= -1;
              frame = slots[frame + CALLER] | 0;
              if (vm.watchedFrame < 0) return 'paused';
              if (stack.segment >= DEEP_SEGMENT && pc > 0 && ++heat[pc + RETURNS] > hottest * CALLS_TO_ROUND)
                return 'rest';
              continue;
          }
        } else {
          let result: number;
          if (op === (24 satisfies Op.AddReal)) result = x + y;
          else if (op === (25 satisfies Op.SubtractReal)) result = x - y;
          else if (op === (26 satisfies Op.MultiplyReal)) result = x * y;
          else result = x / y;
          slots[a] = Number.isFinite(result) ? result : slowReal(vm, op, x, y, result);
        }
      } else if (op <= (31 satisfies Op.ShiftRight)) {
        const x = slots[b];
        const y = slots[slotOf(code[pc + C], frame)];
        if (op === (28 satisfies Op.Or)) slots[a] = x | y;
        else if (op === (29 satisfies Op.Xor)) slots[a] = x ^ y;
        else if (op === (30 satisfies Op.ShiftLeft)) slots[a] = x << y;
        else slots[a] = (x >>> y) | 0;
      } else if (op <= (33 satisfies Op.WrapUnsigned)) {
        const dropped = code[pc + IMMEDIATE];
        const bits = (slots[b] <= SAFE ? slots[b] | 0 : lowBits(vm, slots[b]) | 0) << dropped;
        slots[a] = op === (32 satisfies Op.WrapSigned) ? bits >> dropped : bits >>> dropped;
      } else if (op === (34 satisfies Op.CheckNil)) {
        if (!(slots[a] > 0 && slots[a] < memoryEnd)) nilAccess();
      } else if (op === (35 satisfies Op.ArrayLength)) {
        slots[a] = slots[b] && view.getInt32((slots[b] | 0) + LENGTH, true);
      } else if (op <= (39 satisfies Op.Touch)) {
        if (op === (37 satisfies Op.Halt)) return 'halted';
        vm.steps += counted - left;
        const before = (clock.ticks += counted - left);
        counted = left;
        vm.pc = pc;
        vm.frame = frame;
        if (op === (39 satisfies Op.Touch)) {
          if (vm.observer) report(vm.observer, code[pc + TRANSFER], slots[a], code[pc + IMMEDIATE]);
        } else {
          if (op === (38 satisfies Op.Pay)) vm.payRound(code[pc + IMMEDIATE]);
          else {
            natives++;
            if (!callNative(vm, image.natives[code[pc + IMMEDIATE]], a)) return 'waiting';
          }
          if (vm.halted) return 'halted';
          counted = left = Math.max(left - (clock.ticks - before), 0) | 0;
          const isSpent = op === (38 satisfies Op.Pay) && left === 0 && clock.ticks > before;
          if (isSpent || ram.slots !== slots) {
            pc += SIZE;
            return 'paused';
          }
        }
      } else rareInstruction(vm, op, pc, frame);
      pc = (pc + SIZE) | 0;
    }
  } catch (error) {
    vm.raiseCaught(error);
    return 'waiting';
  } finally {
    vm.pc = pc;
    vm.frame = frame;
    vm.steps += counted - left;
    clock.ticks += counted - left;
    vm.effort += calls * EFFORT.interpretedCall + natives * EFFORT.interpretedNative;
  }
}

/** Does the one instruction that the run stands at, which must not jump or call. Its statement has been counted. */
export function interpretOne(vm: Vm): void {
  const course = haltingCourse(vm.image);
  const { pc } = vm;
  const first = course.code[pc];
  course.code[pc] = opOf(first);
  try {
    interpret(vm, 0, course, 0);
  } finally {
    course.code[pc] = first;
  }
}
