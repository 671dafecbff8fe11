import type { Routine } from '../ir/symbols.ts';
import { type Hot, keyOf } from '../vm/course.ts';
import { type Image, frameInfo } from '../vm/image.ts';
import { endOfRoutine, goesOn, hasTarget, isInFrame, isInRoom, numberOf } from '../vm/operands.ts';
import { FIELD, INSTRUCTION_SIZE, Op, STARTS_STATEMENT, opOf } from '../vm/ops.ts';

/** Instructions, from `start` up to `end`. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export function addressesIn({ start, end }: Stretch): number[] {
  return Array.from(
    { length: (end - start) / INSTRUCTION_SIZE },
    (_, index) => start + index * INSTRUCTION_SIZE,
  );
}

export const isInside = (pc: number, { start, end }: Stretch): boolean => pc >= start && pc < end;

export function stretchOf(image: Image, routine: Routine): Stretch {
  const start = frameInfo(image, routine, 'entry');
  return { start, end: endOfRoutine(image, start) };
}

/** Where each loop ends, by its top. Loops of `goto` may overlap; the earlier is then stretched over the later. */
export function loopsIn(code: Int32Array, stretch: Stretch): Map<number, number> {
  const ends = new Map<number, number>();
  for (const pc of addressesIn(stretch)) {
    const target = code[pc + FIELD.immediate];
    if (hasTarget(opOf(code[pc])) && target <= pc && target >= stretch.start)
      ends.set(target, pc + INSTRUCTION_SIZE);
  }
  const later: number[] = [];
  for (const top of [...ends.keys()].sort((a, b) => b - a)) {
    while (later.length > 0 && later.at(-1)! < ends.get(top)!)
      ends.set(top, Math.max(ends.get(top)!, ends.get(later.pop()!)!));
    later.push(top);
  }
  return ends;
}

/** What becomes one function: a whole routine, or a part that a run can enter while the routine is under way. */
export class Region implements Stretch {
  readonly routine: Routine;
  readonly end: number;
  /** Where each loop ends, by its top. */
  readonly loops: ReadonlyMap<number, number>;
  private uncheckedRuns?: Map<number, number>;

  constructor(
    readonly image: Image,
    readonly start: number,
    readonly kind: Hot,
  ) {
    this.routine = image.owners[start / INSTRUCTION_SIZE];
    const whole = stretchOf(image, this.routine);
    this.end = kind === 'loop' ? loopsIn(image.code, { ...whole, start }).get(start)! : whole.end;
    this.loops = loopsIn(image.code, this);
  }

  get key(): number {
    return keyOf(this.start, this.kind);
  }

  get isRoutine(): boolean {
    return this.kind === 'routine';
  }

  get size(): number {
    return (this.end - this.start) / INSTRUCTION_SIZE;
  }

  /** Only instructions reach such an operand, and no pointer. */
  isTemporary(operand: number, pc: number): boolean {
    const { image, routine } = this;
    const number = numberOf(operand);
    return (
      isInFrame(operand) && number >= frameInfo(image, routine, 'localsEnd') && !isInRoom(image, pc, number)
    );
  }

  /** What an instruction costs, beside what the host adds. */
  ticksAt(pc: number): number {
    const { code } = this.image;
    return (
      Number(code[pc] >= STARTS_STATEMENT) + (opOf(code[pc]) === Op.Pay ? code[pc + FIELD.immediate] : 0)
    );
  }

  /**
   * By address, the most ticks that can be spent from there before the budget is looked at again:
   * at the top of a loop, or after an instruction that `checksAfter`.
   */
  longestRuns(checksAfter: (pc: number) => boolean): Map<number, number> {
    const { code } = this.image;
    const runs = new Map<number, number>();
    const from = (pc: number): number => (this.loops.has(pc) ? 0 : (runs.get(pc) ?? 0));
    for (const pc of addressesIn(this).reverse()) {
      const op = opOf(code[pc]);
      const onward = goesOn(op) && !checksAfter(pc) ? from(pc + INSTRUCTION_SIZE) : 0;
      const jumped = hasTarget(op) ? from(code[pc + FIELD.immediate]) : 0;
      runs.set(pc, this.ticksAt(pc) + Math.max(onward, jumped));
    }
    return runs;
  }

  /** The same for one address, whatever looks at the budget on the way. */
  longestRunFrom(pc: number): number {
    return (this.uncheckedRuns ??= this.longestRuns(() => false)).get(pc)!;
  }
}
