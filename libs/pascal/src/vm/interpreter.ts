import { charCode, charText } from '../values/characters.ts';
import { indexFault, nilAccess } from '../values/faults.ts';
import { callNative } from './native-call.ts';
import { report } from './observer.ts';
import { Op } from './ops.ts';
import { characterAt, divideReal, finite, limitedText, wideArithmetic } from '../values/operations.ts';
import type { Vm } from './vm.ts';

export type Stop = 'paused' | 'waiting' | 'halted';

const SAFE = Number.MAX_SAFE_INTEGER;
/** Below this, a quotient of doubles truncates to the exact one. */
const EXACT_QUOTIENT = 2 ** 52;

function wide({ memory }: Vm, op: Op, a: number, b: number, c: number): void {
  memory.set(a, wideArithmetic(op, memory.whole(b), memory.whole(c)));
}

const cellOf = (operand: number, fp: number): number => ((operand >> 1) + (fp & -(operand & 1))) | 0;
const lowBits = ({ memory }: Vm, address: number): number =>
  Number(BigInt.asIntN(32, BigInt(memory.whole(address))));

/**
 * Runs at most `budget` statements, and pauses before the next. Each statement is one tick of the clock.
 * It may pause sooner; the caller simply calls again. This one function is long because a call per
 * instruction would halve its speed.
 */
export function execute(vm: Vm, budget: number): Stop {
  const { memory, image } = vm;
  const { num, ref } = memory;
  const { code, frames } = image;
  const { clock } = vm.machine;
  let pc = vm.pc | 0;
  let fp = vm.fp | 0;
  let left = budget | 0;
  let counted = left;
  try {
    for (;;) {
      let op = code[pc];
      // STARTS_STATEMENT, as a literal: an imported constant costs a load.
      if (op >= 128) {
        op -= 128;
        if (left <= 0) return 'paused';
        left--;
      }
      const a = cellOf(code[pc + 1], fp);
      const b = cellOf(code[pc + 2], fp);
      // Ranges of at most four literal cases keep V8 from building a jump table. Where indirect branches go
      // unpredicted, as on hosts hardened against Spectre, a table is three times slower than this.
      if (op <= (27 satisfies Op.ShiftRight)) {
        if (op <= (3 satisfies Op.Load)) {
          switch (op) {
            case 0 satisfies Op.Nothing:
              break;
            case 1 satisfies Op.Move:
              num[a] = num[b];
              break;
            case 2 satisfies Op.MoveRef:
              num[a] = num[b];
              ref[a] = ref[b];
              break;
            case 3 satisfies Op.Load:
              num[a] = num[(num[b] | 0) + code[pc + 4]];
              break;
          }
        } else if (op <= (7 satisfies Op.Copy)) {
          switch (op) {
            case 4 satisfies Op.LoadRef: {
              const from = (num[b] | 0) + code[pc + 4];
              num[a] = num[from];
              ref[a] = ref[from];
              break;
            }
            case 5 satisfies Op.Store:
              num[(num[b] | 0) + code[pc + 4]] = num[a];
              break;
            case 6 satisfies Op.StoreRef: {
              const to = (num[b] | 0) + code[pc + 4];
              num[to] = num[a];
              ref[to] = ref[a];
              break;
            }
            case 7 satisfies Op.Copy:
              memory.copy(num[a] | 0, num[b] | 0, code[pc + 4], code[pc + 5] !== 0);
              break;
          }
        } else if (op <= (11 satisfies Op.Index)) {
          switch (op) {
            case 8 satisfies Op.AddressOf:
              num[a] = b;
              break;
            case 9 satisfies Op.Offset:
              num[a] = num[b] + code[pc + 4];
              break;
            case 10 satisfies Op.CheckNil:
              if (!(num[a] > 0 && num[a] < num.length)) nilAccess();
              break;
            case 11 satisfies Op.Index: {
              const index = num[cellOf(code[pc + 3], fp)] + (code[pc + 7] >> 2);
              const position = index - code[pc + 4];
              if (!(position >= 0 && position < code[pc + 5])) {
                throw indexFault(
                  Number.isNaN(index) ? memory.whole(cellOf(code[pc + 3], fp)) : index,
                  code[pc + 4],
                  code[pc + 4] + code[pc + 5] - 1,
                );
              }
              const address = ((num[b] | 0) + Math.imul(position, code[pc + 6])) | 0;
              if (code[pc + 7] & 2) num[address] = num[a];
              else num[a] = code[pc + 7] & 1 ? num[address] : address;
              break;
            }
          }
        } else if (op <= (15 satisfies Op.Add)) {
          switch (op) {
            case 12 satisfies Op.IndexDynamic:
            case 13 satisfies Op.IndexOpen: {
              const length =
                op === (13 satisfies Op.IndexOpen) ? num[b + 1] : num[b] === 0 ? 0 : num[(num[b] | 0) - 1];
              if (!(num[cellOf(code[pc + 3], fp)] >= 0 && num[cellOf(code[pc + 3], fp)] < length))
                throw indexFault(memory.whole(cellOf(code[pc + 3], fp)), 0, length - 1);
              num[a] = num[b] + num[cellOf(code[pc + 3], fp)] * code[pc + 6];
              break;
            }
            case 14 satisfies Op.ArrayLength:
              num[a] = memory.lengthOf(num[b] | 0);
              break;
            case 15 satisfies Op.Add: {
              const sum = num[b] + num[cellOf(code[pc + 3], fp)];
              if (Math.abs(sum) <= SAFE) num[a] = sum;
              else wide(vm, Op.Add, a, b, cellOf(code[pc + 3], fp));
              break;
            }
          }
        } else if (op <= (19 satisfies Op.Modulo)) {
          switch (op) {
            case 16 satisfies Op.Subtract: {
              const rest = num[b] - num[cellOf(code[pc + 3], fp)];
              if (Math.abs(rest) <= SAFE) num[a] = rest;
              else wide(vm, Op.Subtract, a, b, cellOf(code[pc + 3], fp));
              break;
            }
            // Adding 0 turns -0 into 0.
            case 17 satisfies Op.Multiply: {
              const product = num[b] * num[cellOf(code[pc + 3], fp)] + 0;
              if (Math.abs(product) <= SAFE) num[a] = product;
              else wide(vm, Op.Multiply, a, b, cellOf(code[pc + 3], fp));
              break;
            }
            case 18 satisfies Op.Divide: {
              const quotient = Math.trunc(num[b] / num[cellOf(code[pc + 3], fp)]) + 0;
              if (Math.abs(num[b]) + Math.abs(quotient) < EXACT_QUOTIENT) num[a] = quotient;
              else wide(vm, Op.Divide, a, b, cellOf(code[pc + 3], fp));
              break;
            }
            case 19 satisfies Op.Modulo: {
              const rest =
                num[b] - Math.trunc(num[b] / num[cellOf(code[pc + 3], fp)]) * num[cellOf(code[pc + 3], fp)];
              if (Math.abs(num[b]) + Math.abs(rest) < EXACT_QUOTIENT) num[a] = rest;
              else wide(vm, Op.Modulo, a, b, cellOf(code[pc + 3], fp));
              break;
            }
          }
        } else if (op <= (23 satisfies Op.And)) {
          switch (op) {
            case 20 satisfies Op.Add32:
              num[a] = (num[b] + num[cellOf(code[pc + 3], fp)]) | 0;
              break;
            case 21 satisfies Op.Subtract32:
              num[a] = (num[b] - num[cellOf(code[pc + 3], fp)]) | 0;
              break;
            case 22 satisfies Op.Multiply32:
              num[a] = Math.imul(num[b], num[cellOf(code[pc + 3], fp)]);
              break;
            case 23 satisfies Op.And:
              num[a] = num[b] & num[cellOf(code[pc + 3], fp)];
              break;
          }
        } else {
          switch (op) {
            case 24 satisfies Op.Or:
              num[a] = num[b] | num[cellOf(code[pc + 3], fp)];
              break;
            case 25 satisfies Op.Xor:
              num[a] = num[b] ^ num[cellOf(code[pc + 3], fp)];
              break;
            case 26 satisfies Op.ShiftLeft:
              num[a] = num[b] << num[cellOf(code[pc + 3], fp)];
              break;
            case 27 satisfies Op.ShiftRight:
              num[a] = (num[b] >>> num[cellOf(code[pc + 3], fp)]) | 0;
              break;
          }
        }
      } else if (op <= (31 satisfies Op.SubtractReal)) {
        switch (op) {
          case 28 satisfies Op.WrapSigned:
            num[a] =
              ((Number.isNaN(num[b]) ? lowBits(vm, b) | 0 : num[b] | 0) << code[pc + 4]) >> code[pc + 4];
            break;
          case 29 satisfies Op.WrapUnsigned:
            num[a] =
              ((Number.isNaN(num[b]) ? lowBits(vm, b) | 0 : num[b] | 0) << code[pc + 4]) >>> code[pc + 4];
            break;
          case 30 satisfies Op.AddReal:
            num[a] = finite(num[b] + num[cellOf(code[pc + 3], fp)]);
            break;
          case 31 satisfies Op.SubtractReal:
            num[a] = finite(num[b] - num[cellOf(code[pc + 3], fp)]);
            break;
        }
      } else if (op <= (35 satisfies Op.Concatenate)) {
        switch (op) {
          case 32 satisfies Op.MultiplyReal:
            num[a] = finite(num[b] * num[cellOf(code[pc + 3], fp)]);
            break;
          case 33 satisfies Op.DivideReal:
            num[a] = divideReal(num[b], num[cellOf(code[pc + 3], fp)]);
            break;
          case 34 satisfies Op.Absolute:
            num[a] = Math.abs(num[b]);
            break;
          case 35 satisfies Op.Concatenate:
            ref[a] = limitedText(memory.text(b) + memory.text(cellOf(code[pc + 3], fp)));
            break;
        }
      } else if (op <= (39 satisfies Op.StringLength)) {
        switch (op) {
          case 36 satisfies Op.CharAt:
            num[a] = characterAt(memory.text(b), num[cellOf(code[pc + 3], fp)]);
            break;
          case 37 satisfies Op.CharToString:
            ref[a] = charText(num[b] | 0);
            break;
          case 38 satisfies Op.Character:
            num[a] = charCode(num[b] | 0);
            break;
          case 39 satisfies Op.StringLength:
            num[a] = memory.text(b).length;
            break;
        }
      } else if (op <= (43 satisfies Op.JumpEqual)) {
        switch (op) {
          case 40 satisfies Op.Jump:
            pc = code[pc + 4];
            continue;
          case 41 satisfies Op.JumpLess:
            if (num[a] < num[b]) {
              pc = code[pc + 4];
              continue;
            }
            break;
          case 42 satisfies Op.JumpLessOrEqual:
            if (num[a] <= num[b]) {
              pc = code[pc + 4];
              continue;
            }
            break;
          case 43 satisfies Op.JumpEqual:
            if (num[a] === num[b]) {
              pc = code[pc + 4];
              continue;
            }
            break;
        }
      } else if (op <= (47 satisfies Op.Call)) {
        switch (op) {
          case 44 satisfies Op.JumpNotEqual:
            if (num[a] !== num[b]) {
              pc = code[pc + 4];
              continue;
            }
            break;
          case 45 satisfies Op.CountUp:
            if (num[a] < num[b]) {
              num[a]++;
              pc = code[pc + 4];
              continue;
            }
            break;
          case 46 satisfies Op.CountDown:
            if (num[a] > num[b]) {
              num[a]--;
              pc = code[pc + 4];
              continue;
            }
            break;
          case 47 satisfies Op.Call: {
            const info = (num[b] | 0) * 5;
            if (info === 0 || a + frames[info + 1] > vm.stackEnd) {
              [vm.pc, vm.fp] = [pc + 8, fp];
              vm.enter(num[b], a, code[pc + 4]);
              pc = vm.pc | 0;
              fp = vm.fp | 0;
              return 'paused';
            }
            for (let at = a + frames[info + 2], end = a + frames[info + 3]; at < end; at++) num[at] = 0;
            if (frames[info + 4] !== 0) {
              for (let at = a + frames[info + 2], end = a + frames[info + 3]; at < end; at++)
                ref[at] = undefined;
            }
            // The cells of FRAME: where to return, the caller's frame, and no other home.
            num[a] = pc + 8;
            num[a + 1] = fp;
            num[a + 3] = 0;
            fp = a;
            pc = frames[info];
            continue;
          }
        }
      } else if (op <= (51 satisfies Op.EndTry)) {
        switch (op) {
          case 48 satisfies Op.Return:
            if (num[fp + 3] !== 0) {
              memory.copy((num[fp + 3] | 0) + 4, fp + 4, code[pc + 4], true);
              vm.useSegment(vm.segment - 1);
            }
            pc = num[fp] | 0;
            fp = num[fp + 1] | 0;
            continue;
          case 49 satisfies Op.Native: {
            vm.steps += counted - left;
            const before = (clock.ticks += counted - left);
            counted = left;
            vm.pc = pc;
            vm.fp = fp;
            if (!callNative(vm, image.natives[code[pc + 4]], a)) return 'waiting';
            if (vm.halted) return 'halted';
            counted = left = Math.max(left - (clock.ticks - before), 0) | 0;
            if (memory.num === num) break;
            pc += 8;
            return 'paused';
          }
          case 50 satisfies Op.Try:
            vm.handlers.push({ pc: code[pc + 4], fp, segment: vm.segment, address: a });
            break;
          case 51 satisfies Op.EndTry:
            vm.handlers.pop();
            break;
        }
      } else {
        switch (op) {
          case 52 satisfies Op.Touch:
            if (!vm.observer) break;
            vm.steps += counted - left;
            clock.ticks += counted - left;
            counted = left;
            report(vm.observer, code[pc + 5], num[a], code[pc + 4]);
            break;
          case 53 satisfies Op.Halt:
            return 'halted';
          case 54 satisfies Op.Decided:
            vm.observer?.decided?.(code[pc + 4] !== 0);
            break;
        }
      }
      pc = (pc + 8) | 0;
    }
  } finally {
    vm.pc = pc;
    vm.fp = fp;
    vm.steps += counted - left;
    clock.ticks += counted - left;
  }
}
