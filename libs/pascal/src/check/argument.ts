import { type Parameter, type Signature, passesAddress } from '../ir/symbols.ts';
import type { Action, Value } from '../ir/tree.ts';
import {
  ANY_FILE,
  CHAR,
  INTEGER,
  type Ordinal,
  POINTER,
  type Type,
  UNTYPED,
  VOID,
  arrayOf,
  descends,
  extendsObject,
  sameSignature,
  sameType,
} from '../ir/types.ts';
import { isPlace, storedType } from '../ir/walk.ts';
import { CompileError, fail } from '../syntax/compile-error.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression, Heading } from '../syntax/tree.ts';
import { addressOf, assign, retyped, sequence } from './build.ts';
import { callIfFits } from './calls.ts';
import { type Context, followsDotNet, pinned, remembered, temporary } from './context.ts';
import { cast, convert } from './convert.ts';
import { asExpression, designate, read, store, writable } from './designators.ts';
import { closureAs, isPoint, routineItself, valueAs, valueOf } from './expressions.ts';
import { costOf } from './implicit.ts';
import { refuseLackedType } from './lacked-names.ts';
import { type CheckedLambda, inferredLambda } from './lambdas.ts';
import type { Meaning, Routines } from './names.ts';
import { isObjectType } from './objects.ts';
import { overlaid, rawBytesOf } from './pointers.ts';
import { resolveType } from './resolve-type.ts';
import { arrayOfItems } from './sequences.ts';

/** Any overload that names the type is nearer. */
const UNTYPED_COST = 10;
/** A variable is taken for an array of one element only where no overload takes it as it is. */
const LONE_ELEMENT_COST = 100;
/** A lambda that gives a value suits a function better than a procedure. */
const DISCARDED_RESULT_COST = 0.5;
/** For each parameter of a routine's name that does not fit exactly: `Select(Round)` is not meant for `Round(x, index)`. */
const NAME_COST = 1;
const ONLY_INDEX: Ordinal = { ...INTEGER, name: '0..0', low: 0, high: 0, min: 0, max: 0 };

const FINAL_ERRORS = new WeakSet<CompileError>();

/** Each overload asks what an argument would cost as its parameter. What does not depend on that is checked once. */
export class Argument {
  /** What must be done once the call is over. */
  readonly afterwards: Action[] = [];
  /** Why it failed as a lambda. That matters only if no overload fits. */
  error?: CompileError;
  private readonly trials: CheckedLambda[] = [];
  private readonly failed: (readonly Parameter[])[] = [];
  private checkedName?: [Meaning | undefined];
  private checkedValue?: Value;

  constructor(
    private readonly context: Context,
    readonly node: Expression,
  ) {}

  get value(): Value {
    return (this.checkedValue ??= valueOf(this.context, this.node));
  }

  /** For another routine to take. What is computed is not checked again, or nested calls would take exponential time. */
  get passedOn(): Expression {
    const { node, checkedValue } = this;
    return checkedValue && !isPlace(checkedValue) && node.kind !== 'brackets'
      ? asExpression(checkedValue, node.at)
      : node;
  }

  /** Whether its type must wait for the other arguments': a lambda, or where one `mayBeName`, a routine's name. */
  isRoutine(mayBeName: boolean): boolean {
    return this.node.kind === 'lambda' || (mayBeName && !!this.named);
  }

  /** `[1, 2]` is a set, unless an array is wanted. */
  typeFor(wantsArray: boolean): Type {
    const { context, node } = this;
    const { ownRoutine } = this;
    if (ownRoutine) return ownRoutine.type;
    if (this.needsArguments) return VOID;
    const isList = wantsArray && node.kind === 'brackets' && node.items.length > 0;
    return (isList ? arrayOfItems(context, node.items, node.at) : this.value).type;
  }

  /** As far as they are written; nothing if it cannot have so many parameters. */
  parameterTypes(count: number): (Type | undefined)[] | undefined {
    const { context, node, named } = this;
    if (node.kind === 'lambda')
      return node.names.length === count
        ? node.types.map((type) => type && resolveType(context, type))
        : undefined;
    const isPlain = named?.kind === 'routines' && !named.receiver && !named.templates?.length;
    const only = isPlain && named.overloads.length === 1 ? named.overloads[0] : undefined;
    if (only && !takes(only, count)) return undefined;
    return Array.from({ length: count }, (_, index) => only?.parameters[index].type);
  }

  /** What it gives as a function with these parameters. */
  resultFor(parameters: readonly Parameter[]): Type | undefined {
    return this.tried(parameters)?.routine.result;
  }

  cost({ mode, type }: Parameter): number | undefined {
    const { context, node } = this;
    if (type === UNTYPED) return UNTYPED_COST;
    if (type.kind === 'procedure' && this.named && closureAs(this.named, type)) return 0;
    if (type.kind === 'procedure' && this.standsAsLambda) return this.costAsLambda(type.signature);
    if (node.kind === 'lambda' && !node.types.every(Boolean)) return undefined;
    if (node.kind === 'tuple' && (isPoint(type) || !context.compilation.dotNet))
      return isPoint(type) ? 0 : undefined;
    if (node.kind === 'brackets' && (type.kind === 'open' || type.kind === 'dynamic')) {
      if (node.items[0]?.kind === 'tuple' && isPoint(type.element)) return 0;
      return node.items[0] ? costOf(context, valueOf(context, node.items[0]).type, type.element) : 0;
    }
    if (this.needsArguments) return undefined;
    if (this.isLoneElementOf(type)) return LONE_ELEMENT_COST;
    if (mode !== 'var' || type.kind === 'open') return costOf(context, this.value.type, type);
    return this.standsFor(type) ? 0 : undefined;
  }

  bind(parameter: Parameter): Value {
    const { context, node } = this;
    const { mode, type } = parameter;
    if (node.kind !== 'checked') refuseLackedType(node.at, type.kind === 'open' ? type.element : type);
    if (type === UNTYPED) {
      const { address, afterwards } = rawBytesOf(context, node, mode === 'var');
      this.afterwards.push(...afterwards);
      return address;
    }
    if (this.isLoneElementOf(type)) {
      const element = mode === 'var' ? writable(this.value, node.at) : this.value;
      return convert(context, overlaid(element, arrayOf(ONLY_INDEX, storedType(element))), type, node.at);
    }
    // An heir that goes by address keeps its own methods.
    if (passesAddress(parameter) && isObjectType(type) && extendsObject(this.value.type, type))
      return addressOf(mode === 'var' ? writable(this.value, node.at) : this.value);
    const tried =
      type.kind === 'procedure' && this.trials.find(({ routine }) => sameSignature(routine, type.signature));
    if (tried) return retyped(tried.value, type);
    if (this.error && type.kind === 'procedure') return this.triedAgain(type);
    if (mode !== 'var') {
      const needsHint = type.kind === 'procedure' || ['brackets', 'tuple'].includes(node.kind);
      const value = needsHint ? valueAs(context, node, type) : convert(context, this.value, type, node.at);
      return passesAddress(parameter) ? addressOf(value) : value;
    }
    const meaning = type.kind === 'char' || node.kind === 'call' ? designate(context, node) : undefined;
    if (meaning?.kind === 'character') return this.characterByReference(meaning);
    const place = writable((meaning?.kind === 'value' && meaning.target) || this.value, node.at);
    if (type.kind === 'open') return convert(context, place, type, node.at);
    if (this.standsFor(type))
      return liesAs(storedType(place), type) ? addressOf(place) : this.copiedInAndOut(place, type);
    return fail(
      node.at,
      `var-параметру нужна переменная типа ${type.name}, а это ${place.type.name}`,
      `a var parameter needs a variable of type ${type.name}, but this is ${place.type.name}`,
    );
  }

  /** What it means, if it is the name of a routine and no call that gives one. */
  private get named(): Meaning | undefined {
    if (!['name', 'member', 'specialised'].includes(this.node.kind)) return undefined;
    const { context, node } = this;
    return (this.checkedName ??= [namedRoutine(context, designate(context, node, true), node.at)])[0];
  }

  private get ownRoutine(): Value | undefined {
    return this.node.kind === 'name'
      ? routineItself(this.context, designate(this.context, this.node))
      : undefined;
  }

  /** It names a routine that cannot be called bare, and so fits only a procedural parameter. */
  private get needsArguments(): boolean {
    if (this.node.kind !== 'name') return false;
    const meaning = designate(this.context, this.node);
    return meaning.kind === 'routines' && !mayBeCalledBare(meaning);
  }

  /** In PascalABC.NET any routine's name `F` may stand for `x -> F(x)`. */
  private get standsAsLambda(): boolean {
    return this.node.kind === 'lambda' || (followsDotNet(this.context) && !!this.named);
  }

  private tried(parameters: readonly Parameter[]): CheckedLambda | undefined {
    const isSame = (other: readonly Parameter[]): boolean =>
      sameSignature({ parameters: other }, { parameters });
    const known = this.trials.find(({ routine }) => isSame(routine.parameters));
    if (known || this.failed.some(isSame)) return known;
    try {
      this.trials.push(inferredLambda(this.context, this.node, parameters));
      return this.trials.at(-1);
    } catch (error) {
      if (!(error instanceof CompileError)) throw error;
      this.error ??= error;
      this.failed.push(parameters);
      return undefined;
    }
  }

  /** The wanted result may mend a lambda's error, but not that of one nested in it, which has had its second try. */
  private triedAgain(type: Type): Value {
    if (FINAL_ERRORS.has(this.error!)) throw this.error;
    try {
      return valueAs(this.context, this.node, type);
    } catch (error) {
      if (error instanceof CompileError) FINAL_ERRORS.add(error);
      throw error;
    }
  }

  /** A lambda that fails without a result type, as `x -> nil` does, may do with one. */
  private costAsLambda({ parameters, result }: Signature): number | undefined {
    const written = this.parameterTypes(parameters.length);
    const isLambda = this.node.kind === 'lambda';
    if (
      !written ||
      (isLambda && written.some((type, index) => type && !sameType(type, parameters[index].type)))
    )
      return undefined;
    if (!result) return DISCARDED_RESULT_COST;
    const tried = this.tried(parameters);
    if (!tried) return isLambda ? UNTYPED_COST : undefined;
    const cost = tried.routine.result && costOf(this.context, tried.routine.result, result);
    return cost === undefined || isLambda ? cost : cost + parameters.length * NAME_COST;
  }

  private isLoneElementOf(type: Type): boolean {
    if (type.kind !== 'open' || !this.context.compilation.traits.hasOpenArrays) return false;
    if (['brackets', 'tuple', 'lambda'].includes(this.node.kind)) return false;
    return isPlace(this.value) && sameType(storedType(this.value), type.element);
  }

  /** A `string[20]` may stand for a `string`, though it lies otherwise in memory. */
  private copiedInAndOut(place: Value, type: Type): Value {
    const { context, node } = this;
    const before: Action[] = [];
    const fixed = pinned(context, place, before);
    const copy = temporary(context, type);
    const stored = storedType(place);
    this.afterwards.push(assign(retyped(fixed, stored), cast(context, copy, stored, node.at)));
    return sequence([...before, assign(copy, convert(context, fixed, type, node.at))], addressOf(copy));
  }

  /** A string's character has no address of its own, so it is copied in and back out. */
  private characterByReference(character: Meaning & { kind: 'character' }): Value {
    const { context, node } = this;
    const before: Action[] = [];
    const fixed = { ...character, index: remembered(context, character.index, before) };
    const copy = temporary(context, CHAR);
    this.afterwards.push(store(context, fixed, copy, node.at));
    return sequence([...before, assign(copy, read(context, fixed, node.at))], addressOf(copy));
  }

  private standsFor(type: Type): boolean {
    const own = this.value.type;
    if (type === ANY_FILE) return own.kind === 'file';
    // The library's own routines put into such a variable only what belongs there.
    const loosely = type.kind === 'class' && type.inLibrary && own.kind === 'class' && descends(own, type);
    const isAnyPointer = type === POINTER && (own.kind === 'pointer' || own.kind === 'procedure');
    const pointsToHeir =
      own.kind === 'pointer' &&
      type.kind === 'pointer' &&
      !!own.target &&
      !!type.target &&
      extendsObject(own.target, type.target);
    return (
      loosely ||
      pointsToHeir ||
      isAnyPointer ||
      extendsObject(own, type) ||
      sameType(own, type) ||
      (own.kind === 'string' && type.kind === 'string')
    );
  }
}

function liesAs(stored: Type, type: Type): boolean {
  const isAddress = ({ kind }: Type): boolean =>
    kind === 'class' || kind === 'pointer' || kind === 'procedure';
  return sameType(stored, type) || type === ANY_FILE || (isAddress(stored) && isAddress(type));
}

export function takes({ parameters = [] }: Signature | Heading, count: number): boolean {
  return count <= parameters.length && parameters.slice(count).every(({ fallback }) => fallback);
}

export function mayBeCalledBare({ overloads, templates = [], receiver }: Routines): boolean {
  const headings = [...overloads, ...templates.map(({ node }) => node)];
  return headings.some(({ parameters = [] }) =>
    parameters.slice(receiver ? 1 : 0).every(({ fallback, takesRest }) => fallback || takesRest),
  );
}

/** The meaning, if it is a routine that could be passed, and not one that gives a routine when it is called bare. */
export function namedRoutine(context: Context, meaning: Meaning, at: Token): Meaning | undefined {
  if (meaning.kind !== 'routines') return meaning.kind === 'intrinsic' ? meaning : undefined;
  const mayGiveRoutine =
    !!meaning.templates?.length || meaning.overloads.some(({ result }) => result?.kind === 'procedure');
  const bare = mayGiveRoutine && mayBeCalledBare(meaning) && callIfFits(context, meaning, [], at);
  return bare && bare.type.kind === 'procedure' ? undefined : meaning;
}
