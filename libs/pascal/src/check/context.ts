import type { Phrase } from 'pc2005/base';
import type { Entity, Routine, Scope, Variable } from '../ir/symbols.ts';
import type { Action, Label, Value } from '../ir/tree.ts';
import type { ClassType, RecordType, Type } from '../ir/types.ts';
import { isPlace, storedType } from '../ir/walk.ts';
import { byteSize } from '../semantics/layout.ts';
import { type DialectChoice, traitsOf } from '../syntax/choose-dialect.ts';
import { CompileError, type Place, fail } from '../syntax/compile-error.ts';
import type { Traits } from '../syntax/dialect.ts';
import { type Token, moduleFileOf } from '../syntax/token.ts';
import type { Expression, Statement } from '../syntax/tree.ts';
import { MAX_MEMORY, MEMORY_LIMIT } from '../values/faults.ts';
import { assign, isConstant, retyped, variableValue } from './build.ts';
import { Deferred } from './deferred.ts';
import type { Library } from './library.ts';

const MAX_ERRORS = 20;

export type DotListener = (context: Context, base: Expression, name: Token) => void;

type RoutineDetails = Pick<
  Routine,
  'inLibrary' | 'result' | 'node' | 'owner' | 'parent' | 'external' | 'virtualSlot' | 'body'
> &
  Partial<Pick<Routine, 'parameters'>>;

/** What all the units of one compilation share. */
export class Compilation {
  readonly routines: Routine[] = [];
  readonly classes: ClassType[] = [];
  readonly records: RecordType[] = [];
  /** For a class whose fields have first values, the method that gives them. */
  readonly initialisers = new Map<ClassType, Routine>();
  readonly statics: Variable[] = [];
  /** The user's global variables. */
  readonly globals: Variable[] = [];
  /** The user's statements, by the token at which a run stops for them. */
  readonly statements = new Map<Token, Statement>();
  readonly errors: CompileError[] = [];
  readonly notes: Phrase[] = [];
  /** The form's components that we lack: each one's class, by its name in lower case. */
  readonly lacked = new Map<string, string>();
  /** What stands for each type that we lack, by its name in lower case. */
  readonly lackedTypes = new Map<string, Type>();
  readonly deferred = new Deferred<Context>();
  /** Tuples, and the types of `new class(…)`. Two of one shape are one type. */
  readonly madeRecords: RecordType[] = [];
  /** The variables that are declared inside a loop. */
  readonly roundVariables = new Set<Variable>();
  /** How many times each of the user's lambdas has been checked. */
  readonly lambdaChecks = new Map<Token, number>();
  /** What is left to do once every body is checked. */
  readonly lastTouches: (() => unknown)[] = [];
  /** Inside the unit DotNet, in a program that has it. */
  dotNet?: Context;
  hasForms = false;
  staticBytes = 0;
  mainFile = '';
  choice: DialectChoice = { dialect: 'delphi', by: 'default' };
  /** Where the program does what only the ABC dialects allow, such as adding a number to a text. */
  plainWriting?: Token;
  /** Where it asks for what only PascalABC.NET has. */
  wantsDotNet?: Token;
  /** Completion's way to learn what stands before a dot, and what is known there. */
  onDot?: DotListener;

  constructor(readonly library: Library) {}

  get traits(): Traits {
    return traitsOf(this.choice);
  }

  addRoutine(name: string, details: RoutineDetails): Routine {
    const { inLibrary, parameters = [], result, node, owner, parent, external, virtualSlot, body } = details;
    const id = this.routines.length + 1;
    const routine: Routine = {
      id,
      name,
      inLibrary,
      parameters,
      result,
      node,
      owner,
      parent,
      external,
      virtualSlot,
      body,
      variables: [],
      locals: [],
      resultVariable: undefined,
    };
    if (routine.result)
      routine.resultVariable = { kind: 'variable', name: 'Result', type: routine.result, owner: routine };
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
  readonly caught?: { readonly object: Value; isRaisedAgain?: boolean };
  /** The code is that of a library unit with `{$lazy}`, which is written in PascalABC.NET. */
  readonly inLazyUnit?: boolean;
  /** What is declared here is checked only when it is used. */
  readonly defers?: boolean;
  /** The first error ends the check, since the caller may have another way to try. */
  readonly isTrial?: boolean;
  /** The user's call that has led to this code of the library's. */
  readonly usedAt?: Token;
  /** The routine has no result type yet. Its first result gives it one, and a `Result` in this scope. */
  readonly awaitsResult?: Scope;
  /** What `Exit` must do first. */
  readonly beforeExit?: readonly Action[];
  readonly iterator?: IteratorState;
  readonly inTry?: boolean;
}

/**
 * A unit's context starts with every field there. In Node 20 a copy that gains a field gets a shape of its own,
 * and each read of it is a slow one.
 */
export const UNSET = {
  self: undefined,
  inLoop: false,
  caught: undefined,
  isTrial: false,
  usedAt: undefined,
  awaitsResult: undefined,
  beforeExit: undefined,
  iterator: undefined,
  inTry: false,
} satisfies Partial<Context>;

/** A function with `yield`, while its statements are checked. */
export interface IteratorState {
  /** The routine that holds its variables from one element to the next. */
  readonly home: Routine;
  readonly item: Value;
  /** How many labels lie before the one to go on from. */
  readonly state: Value;
  readonly resumptions: Label[];
}

/** The library has one meaning in every dialect, and a unit may ask for 16 bits by a `{$mode}` of its own. */
export function isSixteenBit({ compilation, routine }: Context, at: Token): boolean {
  if (routine.inLibrary) return false;
  return (
    compilation.traits.isSixteenBit || (moduleFileOf(at) !== compilation.mainFile && !!at.switches.turbo)
  );
}

/** The library's own code keeps Free Pascal's arithmetic, but for its lazy units. */
export function followsDotNet({ compilation, routine, inLazyUnit }: Context): boolean {
  return compilation.traits.isDotNet && (!routine.inLibrary || !!inLazyUnit);
}

/** The rules that came after the first release. A script recorded with that one keeps its own. */
export function followsLaterDotNet(context: Context): boolean {
  const { compilation, isWatch, inLazyUnit } = context;
  return followsDotNet(context) && (!compilation.choice.keepsFirstRules || !!inLazyUnit) && !isWatch;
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

export function checkSize(bytes: number, at: Place): void {
  if (bytes > MAX_MEMORY)
    fail(at, `слишком много данных: ${MEMORY_LIMIT.ru}`, `too much data: ${MEMORY_LIMIT.en}`);
}

export function newGlobal(
  { compilation }: Context,
  name: string,
  type: Type,
  details: Pick<Variable, 'readOnly' | 'indirect'>,
): Variable {
  const variable: Variable = { kind: 'variable', name, type, ...details };
  compilation.statics.push(variable);
  compilation.staticBytes += byteSize(type);
  return variable;
}

export function newLocal(context: Context, name: string, type: Type, indirect = false): Variable {
  const routine = context.iterator?.home ?? context.routine;
  const variable: Variable = { kind: 'variable', name, type, owner: routine, indirect };
  routine.locals.push(variable);
  return variable;
}

export function temporary(context: Context, type: Type): Value {
  return variableValue(newLocal(context, '', type));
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
  const variable = newLocal(context, '', storedType(place), true);
  actions.push({ kind: 'alias', variable, place });
  return retyped(variableValue(variable), place.type);
}
