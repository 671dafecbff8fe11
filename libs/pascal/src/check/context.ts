import type { Phrase } from 'pc2005/base';
import type { DialectChoice } from '../syntax/choose-dialect.ts';
import { TRAITS, type Traits } from '../syntax/dialect.ts';
import { CompileError, type Place, fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import { MAX_CELLS } from '../vm/memory.ts';
import { addressOf, assign, isConstant, isPlace, variableValue } from './build.ts';
import type { Statement } from '../syntax/tree.ts';
import type { Action, Label, Value } from '../ir/tree.ts';
import { type Entity, FRAME, type Routine, type Scope, type Variable } from './symbols.ts';
import { type ClassType, POINTER, type Type } from '../ir/types.ts';

const MAX_ERRORS = 20;
/** Addresses below this are never used, so that nil stands out. */
const FIRST_ADDRESS = 16;

/** What all the units of one compilation share. */
export class Compilation {
  /** Numbered from 1, so that 0 is nil. */
  readonly routines: Routine[] = [];
  readonly classes: ClassType[] = [];
  /** The user's global variables. */
  readonly globals: Variable[] = [];
  /** The user's statements, by the token at which a run stops for them. */
  readonly statements = new Map<Token, Statement>();
  readonly errors: CompileError[] = [];
  readonly notes: Phrase[] = [];
  globalsEnd = FIRST_ADDRESS;
  mainFile = '';
  choice: DialectChoice = { dialect: 'delphi', by: 'default' };

  get traits(): Traits {
    return TRAITS[this.choice.dialect];
  }

  addRoutine(name: string, details: Partial<Routine> & Pick<Routine, 'inLibrary'>): Routine {
    const frame = { variables: [], argumentsEnd: FRAME.result, localsEnd: FRAME.result, hasRefLocals: false };
    const routine: Routine = { id: this.routines.length + 1, name, parameters: [], ...frame, ...details };
    this.routines.push(routine);
    return routine;
  }

  /** Notes an error and lets checking go on, up to a limit. */
  report(error: unknown): void {
    if (!(error instanceof CompileError) || this.errors.length >= MAX_ERRORS) throw error;
    if (!this.errors.some(({ message }) => message === error.message)) this.errors.push(error);
  }
}

/** Where in the program the checker stands. */
export interface Context {
  readonly compilation: Compilation;
  readonly scope: Scope;
  readonly routine: Routine;
  /** The unit's initialisation, or the main program. */
  readonly unitRoutine: Routine;
  /** Whether variables declared here are globals. */
  readonly isGlobal: boolean;
  /** Assignments of initial values: the routine's own, and those of the unit. */
  readonly prologue: Action[];
  readonly unitPrologue: Action[];
  readonly labels: Map<string, Label>;
  readonly self?: Value;
  readonly inLoop?: boolean;
  /** A watch finds a wrong constant index only when it comes to it, since `and` may stop short of it. */
  readonly isWatch?: boolean;
  /** The exception being handled. */
  readonly caught?: Value;
}

/** The library has one meaning in every dialect, and a unit may ask for 16 bits by a `{$mode}` of its own. */
export function isSixteenBit({ compilation, routine }: Context, at: Token): boolean {
  if (routine.inLibrary) return false;
  return compilation.traits.isSixteenBit || (at.file !== compilation.mainFile && !!at.switches.turbo);
}

export function innerScope(context: Context, members?: Value): Context {
  return { ...context, scope: { names: new Map(), members, parent: context.scope } };
}

export function declare({ scope }: Context, at: Token, entity: Entity): void {
  const earlier = scope.names.get(at.key);
  if (earlier && earlier.kind !== 'unit')
    fail(at, `имя «${at.text}» уже описано`, `"${at.text}" is already declared`);
  scope.names.set(at.key, entity);
}

export function checkSize(cells: number, at: Place): void {
  if (cells <= MAX_CELLS) return;
  fail(
    at,
    `слишком много данных: предел — ${MAX_CELLS} значений`,
    `too much data: the limit is ${MAX_CELLS} values`,
  );
}

export function allocate(
  context: Context,
  name: string,
  type: Type,
  details: { global?: boolean; indirect?: boolean; readOnly?: boolean } = {},
): Variable {
  const { compilation, routine } = context;
  const { global, indirect, readOnly } = details;
  const size = indirect ? 1 : type.size;
  const offset = (global ? (compilation.globalsEnd += size) : (routine.localsEnd += size)) - size;
  routine.hasRefLocals ||= !global && type.holdsRefs;
  return { kind: 'variable', name, type, offset, owner: global ? undefined : routine, indirect, readOnly };
}

export function temporary(context: Context, type: Type): Value {
  return variableValue(allocate(context, '', type));
}

/** Computes a value once, for several uses. */
export function remembered(context: Context, value: Value, actions: Action[]): Value {
  if (isConstant(value)) return value;
  const kept = temporary(context, value.type);
  actions.push(assign(kept, value));
  return kept;
}

/** Finds a place once, for several uses. */
export function pinned(context: Context, place: Value, actions: Action[]): Value {
  if (place.kind === 'variable') return place;
  if (!isPlace(place)) return remembered(context, place, actions);
  const pointer = allocate(context, '', POINTER);
  actions.push(assign(variableValue(pointer), addressOf(place)));
  return variableValue({ ...pointer, type: place.type, indirect: true });
}
