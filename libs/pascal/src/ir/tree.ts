import type { Native } from '../vm/image.ts';
import type { Token } from '../syntax/token.ts';
import type { Scalar } from '../values/operations.ts';
import type { Op } from '../vm/ops.ts';
import type { Routine, Variable } from '../check/symbols.ts';
import type { Type } from './types.ts';

export type Comparison = '=' | '<>' | '<' | '<=' | '>' | '>=';

/** What a pure operation gives for constant operands. */
export type Compute = (...args: never[]) => unknown;

/** A checked expression, with every conversion spelled out. */
export type Value = { readonly type: Type } & (
  | { readonly kind: 'constant'; readonly value: Scalar }
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'deref'; readonly pointer: Value }
  | { readonly kind: 'field'; readonly base: Value; readonly offset: number }
  | { readonly kind: 'element'; readonly base: Value; readonly index: Value }
  | { readonly kind: 'address'; readonly place: Value }
  | {
      readonly kind: 'op';
      readonly op: Op;
      readonly args: readonly Value[];
      readonly immediate?: number;
      readonly compute?: Compute;
    }
  | { readonly kind: 'compare'; readonly comparison: Comparison; readonly left: Value; readonly right: Value }
  | { readonly kind: 'and' | 'or'; readonly left: Value; readonly right: Value }
  | { readonly kind: 'not'; readonly operand: Value }
  | {
      readonly kind: 'native';
      readonly run: Native;
      readonly args: readonly Value[];
      readonly compute?: Compute;
    }
  /** `target` is a routine, or a procedural value. */
  | {
      readonly kind: 'call';
      readonly target: Routine | Value;
      readonly self?: Value;
      readonly virtual?: boolean;
      readonly args: readonly Value[];
    }
  | { readonly kind: 'closure'; readonly routine: Routine; readonly self?: Value; readonly virtual?: boolean }
  /** Cells laid side by side. */
  | { readonly kind: 'group'; readonly items: readonly Value[] }
  | { readonly kind: 'sequence'; readonly actions: readonly Action[]; readonly result?: Value }
);

export interface Label {
  readonly name: string;
  placed?: boolean;
  usedAt?: Token;
}

/** A checked statement. A `step` is where a source statement begins: it costs time, and the debugger stops there. */
export type Action =
  | { readonly kind: 'step'; readonly at: Token }
  | { readonly kind: 'assign'; readonly target: Value; readonly value: Value }
  | { readonly kind: 'evaluate'; readonly value: Value }
  | {
      readonly kind: 'choose';
      readonly arms: readonly { condition: Value; body: readonly Action[] }[];
      readonly otherwise: readonly Action[];
      /** The user's own `if`, whose outcome a trace shows. */
      readonly isStatement?: boolean;
    }
  | {
      readonly kind: 'repeat';
      readonly at: Token;
      readonly condition: Value;
      readonly testsFirst: boolean;
      readonly body: readonly Action[];
    }
  | {
      readonly kind: 'count';
      readonly at: Token;
      readonly counter: Value;
      readonly from: Value;
      readonly to: Value;
      readonly down: boolean;
      readonly body: readonly Action[];
    }
  | { readonly kind: 'break' | 'continue' | 'exit' }
  | { readonly kind: 'label' | 'goto'; readonly label: Label; readonly at: Token }
  /** `caught` receives the number of the exception. */
  | {
      readonly kind: 'except' | 'finally';
      readonly body: readonly Action[];
      readonly caught: Value;
      readonly handler: readonly Action[];
    };
