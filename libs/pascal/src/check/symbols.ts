import type { NativeRoutine } from '../vm/native.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, ParameterMode, RoutineNode, Visibility } from '../syntax/tree.ts';
import type { Action, Value } from '../ir/tree.ts';
import type { Context } from './context.ts';
import type { ClassType, Type } from '../ir/types.ts';

/** A frame starts with these cells; the result, the parameters and the locals follow. */
export const FRAME = { returnTo: 0, caller: 1, link: 2, home: 3, result: 4 } as const;

export interface Variable {
  readonly kind: 'variable';
  readonly name: string;
  readonly type: Type;
  /** Absent for a global, whose offset is its address. */
  readonly owner?: Routine;
  readonly offset: number;
  /** The cell holds the value's address. */
  readonly indirect?: boolean;
  readonly readOnly?: boolean;
  written?: boolean;
  /** Blocks may each declare the same name; this tells the debugger which is meant. */
  declaredAt?: Token;
}

export interface Parameter {
  readonly name: string;
  readonly mode: ParameterMode;
  readonly type: Type;
  readonly fallback?: Value;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  result?: Type;
}

export interface Routine extends Signature {
  readonly id: number;
  readonly name: string;
  readonly inLibrary: boolean;
  /** The routine that it is nested in. */
  readonly parent?: Routine;
  readonly owner?: ClassType;
  node?: RoutineNode;
  readonly native?: NativeRoutine;
  virtualSlot?: number;
  body?: Action[];
  /** What its statements were checked in, for watches. */
  context?: Context;
  /** Parameters and locals, by name, for error reports and the debugger. */
  readonly variables: Variable[];
  argumentsEnd: number;
  localsEnd: number;
  hasRefLocals: boolean;
}

export interface Field {
  readonly kind: 'field';
  readonly name: string;
  readonly type: Type;
  readonly offset: number;
}

export interface Overloads {
  readonly kind: 'routines';
  readonly name: string;
  readonly overloads: Routine[];
}

export interface Property {
  readonly kind: 'property';
  readonly name: string;
  readonly type: Type;
  readonly indexCount: number;
  readonly index?: Value;
  readonly read?: Field | Overloads;
  readonly write?: Field | Overloads;
}

export type ClassMember = (Field | Overloads | Property) & {
  readonly visibility?: Visibility;
  readonly file?: string;
};

export type Intrinsic = (context: Context, args: readonly Expression[], at: Token) => Value;

export type Entity =
  | Variable
  | Overloads
  | Property
  | { readonly kind: 'constant'; readonly name: string; readonly value: Value }
  | { readonly kind: 'type'; readonly name: string; readonly type: Type }
  | { readonly kind: 'intrinsic'; readonly name: string; readonly check: Intrinsic }
  | { readonly kind: 'unit'; readonly name: string; readonly names: Names };

export type Names = Map<string, Entity>;

/** One level of names. With `members`, it opens a record or an object, as `with` and a method do. */
export interface Scope {
  readonly names: Names;
  readonly members?: Value;
  readonly parent?: Scope;
}

export function findMember(type: Type | undefined, key: string): ClassMember | undefined {
  if (type?.kind === 'record') return type.members.get(key);
  return type?.kind === 'class' ? (type.members.get(key) ?? findMember(type.parent, key)) : undefined;
}

export function allMembers(type: Type | undefined): ClassMember[] {
  if (type?.kind === 'record') return [...type.members.values()];
  return type?.kind === 'class' ? [...allMembers(type.parent), ...type.members.values()] : [];
}

/** Large values passed as `const` go by address, like `var`. An open array is an address already. */
export function passesAddress({ mode, type }: Parameter): boolean {
  return (
    type.kind !== 'open' &&
    (mode === 'var' || (mode === 'const' && (type.kind === 'array' || type.kind === 'record')))
  );
}
