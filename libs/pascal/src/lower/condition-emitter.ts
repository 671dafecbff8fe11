import type { Comparison, Value } from '../ir/tree.ts';
import { isWide } from '../ir/types.ts';
import { storedType } from '../ir/walk.ts';
import { comparing } from '../semantics/comparisons.ts';
import { Op } from '../vm/ops.ts';
import { type Assembler, Target } from './assembler.ts';
import type { CallEmitter } from './call-emitter.ts';
import { comparingInPlace } from './short-texts.ts';
import type { Operands, Tools } from './tools.ts';

type Compare = Value & { readonly kind: 'compare' };

const JUMPS: Readonly<Record<Comparison, { op: Op; isSwapped?: boolean; opposite: Comparison }>> = {
  '=': { op: Op.JumpEqual, opposite: '<>' },
  '<>': { op: Op.JumpNotEqual, opposite: '=' },
  '<': { op: Op.JumpLess, opposite: '>=' },
  '<=': { op: Op.JumpLessOrEqual, opposite: '>' },
  '>': { op: Op.JumpLess, isSwapped: true, opposite: '<=' },
  '>=': { op: Op.JumpLessOrEqual, isSwapped: true, opposite: '<' },
};

/** Whether a slot's own number says all about a comparison's sides. */
const isPlain = ({ left, right }: Compare): boolean =>
  left.type.kind !== 'string' && !isWide(left.type) && !isWide(right.type);

/** Turns comparisons, `and`, `or` and `not` into jumps. */
export class ConditionEmitter {
  private readonly out: Assembler;

  constructor(
    private readonly tools: Tools,
    private readonly values: Operands,
    private readonly calls: CallEmitter,
  ) {
    this.out = tools.out;
  }

  /** Returns an operand that holds 0 or 1. */
  value(condition: Value, wish?: number): number {
    const needsNative = condition.kind === 'compare' && !isPlain(condition);
    return needsNative ? this.comparison(condition, wish) : this.truth(condition, wish);
  }

  /** Jumps if the condition is `outcome`, and otherwise goes on. */
  branch(condition: Value, outcome: boolean, target: Target): void {
    const { out } = this;
    if (condition.kind === 'not') return this.branch(condition.operand, !outcome, target);
    if (condition.kind === 'compare' && isPlain(condition))
      return this.branchOnComparison(condition, outcome, target);
    if (condition.kind !== 'and' && condition.kind !== 'or')
      return out.jump(
        outcome ? Op.JumpNotEqual : Op.JumpEqual,
        target,
        this.values.value(condition),
        out.constant(0),
      );
    const deciding = condition.kind === 'or';
    const after = new Target();
    this.branch(condition.left, deciding, deciding === outcome ? target : after);
    this.branch(condition.right, outcome, target);
    out.bind(after);
  }

  private comparison({ comparison, left, right, type }: Compare, wish?: number): number {
    const addresses = this.values.shortTextsInPlace([left, right]);
    if (addresses) {
      const result = wish ?? this.out.reserve(1);
      this.out.callNative(
        comparingInPlace(comparison, [left, right].map(storedType), addresses, this.tools.traits),
        result,
      );
      return result;
    }
    return this.calls.computation(
      comparing(comparison, left.type, this.tools.traits),
      { name: comparison, type, args: [left, right] },
      wish,
    );
  }

  private branchOnComparison(compare: Compare, outcome: boolean, target: Target): void {
    const { out } = this;
    const { comparison, left, right } = compare;
    // With NaN about, "not less" is not "greater or equal".
    if (!outcome && left.type.kind === 'real' && this.tools.traits.hasInfinity) {
      const holds = new Target();
      this.branchOnComparison(compare, true, holds);
      out.jump(Op.Jump, target);
      out.bind(holds);
      return;
    }
    const { op, isSwapped } = JUMPS[outcome ? comparison : JUMPS[comparison].opposite];
    const [a, b] = this.values.operands([left, right]);
    out.jump(op, target, isSwapped ? b : a, isSwapped ? a : b);
  }

  private truth(condition: Value, wish?: number): number {
    const { out } = this;
    const result = wish ?? out.reserve(1);
    const no = new Target();
    const end = new Target();
    this.branch(condition, false, no);
    out.move(result, out.constant(1));
    out.jump(Op.Jump, end);
    out.bind(no);
    out.move(result, out.constant(0));
    out.bind(end);
    return result;
  }
}
