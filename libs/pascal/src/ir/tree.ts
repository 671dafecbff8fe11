import type { Token } from '../syntax/token.ts';
import type { Scalar } from '../values/operations.ts';
import type { EffectName, OperationName } from './primitives.ts';
import type { Field, Routine, Variable } from './symbols.ts';
import type { ClassType, Type } from './types.ts';

export type Comparison = '=' | '<>' | '<' | '<=' | '>' | '>=';

/** Something that holds a value. A cast may give it another `type` than the one that it is stored as. */
export type Place = { readonly type: Type } & (
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'deref'; readonly pointer: Value; readonly target: Type }
  /** `base` is a record, or a reference to an object. */
  | { readonly kind: 'field'; readonly base: Value; readonly field: Field }
  | { readonly kind: 'element'; readonly base: Value; readonly index: Value }
);

interface Primitive {
  readonly type: Type;
  readonly args: readonly Value[];
  /** The type that it is about: what to convert to, to allocate or to read. */
  readonly subject?: Type;
}

export interface Operation extends Primitive {
  readonly kind: 'operation';
  readonly name: OperationName;
}

export interface Effect extends Primitive {
  readonly kind: 'effect';
  readonly name: EffectName;
  /** Under `{$I-}`, an input or output error goes to `IOResult`. */
  readonly isUnchecked?: boolean;
}

export interface Call {
  readonly kind: 'call';
  readonly type: Type;
  /** A routine, or a procedural value. */
  readonly target: Routine | Value;
  readonly self?: Value;
  readonly virtual?: boolean;
  readonly args: readonly Value[];
  readonly isUnchecked?: boolean;
  /** Where the source names the routine. */
  readonly at?: Token;
}

/** A checked expression, with every conversion spelled out. */
export type Value =
  | Place
  | Operation
  | Effect
  | Call
  | ({ readonly type: Type } & (
      | { readonly kind: 'constant'; readonly value: Scalar }
      | { readonly kind: 'address'; readonly place: Value }
      /** Of a dynamic or an open array. */
      | { readonly kind: 'length'; readonly array: Value }
      /** An array's elements, as an open array. */
      | { readonly kind: 'open'; readonly array: Value }
      | {
          readonly kind: 'compare';
          readonly comparison: Comparison;
          readonly left: Value;
          readonly right: Value;
        }
      | { readonly kind: 'and' | 'or'; readonly left: Value; readonly right: Value }
      | { readonly kind: 'not'; readonly operand: Value }
      | {
          readonly kind: 'closure';
          readonly routine: Routine;
          readonly self?: Value;
          readonly virtual?: boolean;
        }
      /** An array, written out. */
      | { readonly kind: 'list'; readonly items: readonly Value[] }
      | { readonly kind: 'sequence'; readonly actions: readonly Action[]; readonly result?: Value }
    ));

export interface Label {
  readonly name: string;
  placed?: boolean;
  usedAt?: Token;
}

/** A checked statement. A `step` is where a source statement begins: it costs time, and the debugger stops there. */
export type Action =
  | { readonly kind: 'step'; readonly at: Token }
  /** An `isUnseen` one gives a simple variable its first value, which the debugger does not take for the program's doing. */
  | { readonly kind: 'assign'; readonly target: Value; readonly value: Value; readonly isUnseen?: boolean }
  /** Makes an `indirect` variable another name for a place. */
  | { readonly kind: 'alias'; readonly variable: Variable; readonly place: Value }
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
      /** A `for` or a `foreach`: the source has no condition, and the step that starts it makes the first test. */
      readonly isWalk?: boolean;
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
  /** `caught` receives the exception. */
  | {
      readonly kind: 'except' | 'finally';
      readonly body: readonly Action[];
      readonly caught: Value;
      readonly handler: readonly Action[];
      /** The exceptions that the handler never raises again. */
      readonly ends?: readonly ClassType[] | 'all';
    };
