import type { Token } from '../syntax/token.ts';
import type { ParameterMode, RoutineNode, TypeDefinition, Visibility } from '../syntax/tree.ts';
import type { Action, Value } from './tree.ts';
import type { ClassType, Type } from './types.ts';

/** Two mentions of one variable share this object. A temporary has no name. */
export interface Variable {
  readonly kind: 'variable';
  readonly name: string;
  readonly type: Type;
  /** Absent for a global. */
  readonly owner?: Routine;
  /** It is another name for a place, as a `var` parameter is. */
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
  /** It takes all the remaining arguments, as an array. */
  readonly takesRest?: boolean;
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
  /** The name of the native that does its work. */
  readonly external?: string;
  virtualSlot?: number;
  body?: Action[];
  /** The names that its statements see, for watches. */
  scope?: Scope;
  /** What the user named, for error reports and the debugger: first the parameters, in order. */
  readonly variables: Variable[];
  /** Everything but the parameters, `Self` and the result, temporaries included. */
  readonly locals: Variable[];
  self?: Variable;
  resultVariable?: Variable;
}

export interface Field {
  readonly kind: 'field';
  /** In a record with variants: the number of its variant, at each level of `case`. */
  readonly variant?: readonly number[];
  readonly name: string;
  readonly type: Type;
}

/** A routine that is checked when it is used: once, or once for each list of types if it is generic. */
export interface Template {
  node: RoutineNode;
  readonly owner?: ClassType;
}

export interface Overloads {
  readonly kind: 'routines';
  readonly name: string;
  readonly overloads: Routine[];
  readonly templates?: Template[];
}

/** A type that is checked when it is used, likewise. */
export interface Generic {
  readonly kind: 'generic';
  readonly name: string;
  readonly inLibrary: boolean;
  definition: TypeDefinition;
}

export interface Property {
  readonly kind: 'property';
  readonly name: string;
  readonly type: Type;
  readonly indexCount: number;
  readonly index?: Value;
  readonly isStatic?: boolean;
  readonly read?: Field | Overloads | Variable;
  readonly write?: Field | Overloads | Variable;
}

export type ClassMember = (Field | Overloads | Property) & {
  readonly visibility?: Visibility;
  readonly file?: string;
};

export type Entity =
  | Variable
  | Overloads
  | Generic
  | Property
  | { readonly kind: 'constant'; readonly name: string; readonly value: Value }
  | { readonly kind: 'type'; readonly name: string; readonly type: Type }
  | { readonly kind: 'intrinsic'; readonly name: string }
  | { readonly kind: 'unit'; readonly name: string; readonly names: Names; readonly inLibrary?: boolean };

export type Names = Map<string, Entity>;

/** One level of names. With `members`, it opens a record or an object, as `with` and a method do. */
export interface Scope {
  readonly names: Names;
  readonly members?: Value;
  /** Set on the scope of a module's implementation, whose parent has what the module exports. */
  readonly moduleKey?: string;
  readonly parent?: Scope;
}

export function findMember(type: Type | undefined, key: string): ClassMember | undefined {
  if (type?.kind === 'record')
    return type.members.get(key) ?? type.methods?.members.get(key) ?? findMember(type.parent, key);
  if (type?.kind !== 'class') return undefined;
  const inherited = (): ClassMember | undefined =>
    type.isInterface ? type.interfaces?.map((base) => findMember(base, key)).find(Boolean) : undefined;
  return type.members.get(key) ?? inherited() ?? findMember(type.parent, key);
}

export function allMembers(type: Type | undefined): ClassMember[] {
  if (type?.kind === 'record')
    return [...allMembers(type.parent), ...type.members.values(), ...(type.methods?.members.values() ?? [])];
  return type?.kind === 'class' ? [...allMembers(type.parent), ...type.members.values()] : [];
}

/** A record's fields, or an object's with its ancestors' first. */
export function fieldsOf(type: Type): Field[] {
  return allMembers(type).filter((member) => member.kind === 'field');
}

/** Whether it is handed `Self`, or the scope of the routine around it. */
export const isLinked = ({ self, parent, owner, external }: Routine): boolean =>
  !!(self ?? parent ?? (external && owner));

/** Large values passed as `const` go by address, like `var`. An open array is an address already. */
export function passesAddress({ mode, type }: Parameter): boolean {
  return (
    type.kind !== 'open' &&
    (mode === 'var' || (mode === 'const' && (type.kind === 'array' || type.kind === 'record')))
  );
}
