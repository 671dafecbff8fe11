import { phrase } from 'pc2005/base';
import { isPlace, storedType } from '../ir/walk.ts';
import { fail } from '../syntax/compile-error.ts';
import { NAME, type Token, moduleFileOf } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { addressOf, assign, effect, evaluate, folded, retyped, sequence } from './build.ts';
import type { Action, Value } from '../ir/tree.ts';
import { type Context, followsDotNet, pinned, remembered, temporary } from './context.ts';
import { cast, conversionCost, convert, mismatch, wrapTo } from './convert.ts';
import { asExpression, designate, read, store, writable } from './designators.ts';
import { closureAs, valueAs, valueOf, isPoint } from './expressions.ts';
import { refuseLackedType } from './lacked-names.ts';
import { type Meaning, intrinsicNamed, lookUp } from './names.ts';
import { type Parameter, type Routine, type Signature, passesAddress } from '../ir/symbols.ts';
import {
  ANY_FILE,
  CHAR,
  INT64,
  INTEGER,
  type Ordinal,
  POINTER,
  type Type,
  UNTYPED,
  VOID,
  arrayOf,
  descends,
  extendsObject,
  metaclassOf,
  sameType,
} from '../ir/types.ts';
import { callObjectMethod, isObjectType } from './objects.ts';
import { overlaid, rawBytesOf } from './pointers.ts';
import { initialised } from './classes.ts';

/** Any overload that names the type is nearer. */
const UNTYPED_COST = 10;
/** A variable is taken for an array of one element only where no overload takes it as it is. */
const LONE_ELEMENT_COST = 100;
const ONLY_INDEX: Ordinal = { ...INTEGER, name: '0..0', low: 0, high: 0, min: 0, max: 0 };

/** Each overload asks what an argument would cost as its parameter. What does not depend on that is checked once. */
class Argument {
  /** What must be done once the call is over. */
  readonly afterwards: Action[] = [];
  private checkedMeaning?: Meaning;
  private checkedValue?: Value;

  constructor(
    private readonly context: Context,
    readonly node: Expression,
  ) {}

  get value(): Value {
    return (this.checkedValue ??= valueOf(this.context, this.node));
  }

  /** It names a routine that cannot be called bare, and so fits only a procedural parameter. */
  private get needsArguments(): boolean {
    if (this.node.kind !== 'name') return false;
    const meaning = designate(this.context, this.node);
    return meaning.kind === 'routines' && !meaning.overloads.some((routine) => takes(routine, 0));
  }

  cost({ mode, type }: Parameter): number | undefined {
    const { node } = this;
    if (type === UNTYPED) return UNTYPED_COST;
    if (node.kind === 'lambda')
      return type.kind === 'procedure' && type.signature.parameters.length === node.names.length
        ? 0
        : undefined;
    if (node.kind === 'tuple') return isPoint(type) ? 0 : undefined;
    if (node.kind === 'brackets' && (type.kind === 'open' || type.kind === 'dynamic')) {
      if (node.items[0]?.kind === 'tuple') return isPoint(type.element) ? 0 : undefined;
      return node.items[0] ? conversionCost(valueOf(this.context, node.items[0]).type, type.element) : 0;
    }
    if (
      type.kind === 'procedure' &&
      closureAs((this.checkedMeaning ??= designate(this.context, node, true)), type)
    )
      return 0;
    if (this.needsArguments) return undefined;
    if (this.isLoneElementOf(type)) return LONE_ELEMENT_COST;
    if (mode !== 'var' || type.kind === 'open') return conversionCost(this.value.type, type);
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
    if (mode !== 'var') {
      const needsHint = type.kind === 'procedure' || node.kind === 'brackets' || node.kind === 'tuple';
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

/** More than any conversions add up to, so that an overload with a misfit loses to any without. */
const MISFIT_COST = 1000;

const takes = ({ parameters }: Signature, count: number): boolean =>
  count <= parameters.length && parameters.slice(count).every(({ fallback }) => fallback);

function choose<Candidate extends Signature>(
  candidates: readonly Candidate[],
  args: readonly Argument[],
  at: Token,
): Candidate {
  const fitting = candidates.filter((candidate) => takes(candidate, args.length));
  if (fitting.length === 1) return fitting[0];
  if (fitting.length === 0) {
    const counts = [...new Set(candidates.map(({ parameters }) => parameters.length))].sort();
    const heading = (candidates[0] as Partial<Routine>).node?.text.replace(/\s+/g, ' ');
    const usage = heading ? `: ${heading}` : '';
    fail(
      at,
      `у «${at.text}» параметров должно быть ${counts.join(' или ')}, а дано ${args.length}${usage}`,
      `"${at.text}" takes ${counts.join(' or ')} parameters, but got ${args.length}${usage}`,
    );
  }
  const costs = fitting.map(({ parameters }) =>
    args.reduce((sum, argument, index) => sum + (argument.cost(parameters[index]) ?? MISFIT_COST), 0),
  );
  // When none fits, binding the nearest one names the wrong argument.
  return fitting[costs.indexOf(Math.min(...costs))];
}

function accepts(routine: Routine, args: readonly Argument[]): boolean {
  const fits = (argument: Argument, index: number): boolean =>
    argument.cost(routine.parameters[index]) !== undefined;
  return takes(routine, args.length) && args.every(fits);
}

/**
 * Outside .NET, a program's routine without `overload` hides the others of its name, however well they fit.
 * In .NET only a constructor does: a class that has one inherits none.
 * They are still tried for a call that it cannot take, where a real compiler would give up.
 */
function unhidden(
  context: Context,
  overloads: readonly Routine[],
  args: readonly Argument[],
): readonly Routine[] {
  const [nearest] = overloads;
  const { traits, choice } = context.compilation;
  const hides = traits.isDotNet
    ? nearest.node?.keyword === 'constructor' && !choice.keepsFirstRules
    : !nearest.node?.directives.has('overload');
  if (overloads.length === 1 || nearest.inLibrary || !hides) return overloads;
  const own = overloads.filter(
    ({ parent, owner, node }) =>
      parent === nearest.parent &&
      owner === nearest.owner &&
      moduleFileOf(node!.name) === moduleFileOf(nearest.node!.name),
  );
  return own.some((routine) => accepts(routine, args)) ? own : overloads;
}

/** In .NET a built-in routine such as `Length` stays an overload beside a program's own. */
function intrinsicInstead(
  context: Context,
  { overloads, self }: Meaning & { kind: 'routines' },
  args: readonly Argument[],
  at: Token,
): Meaning | undefined {
  if (self || !followsDotNet(context)) return undefined;
  const builtIn = intrinsicNamed(context, at.key);
  return builtIn && !overloads.some((routine) => accepts(routine, args)) ? builtIn : undefined;
}

function bindAll({ parameters }: Signature, args: readonly Argument[]): Value[] {
  return parameters.map((parameter, index) => args[index]?.bind(parameter) ?? parameter.fallback!);
}

function callRoutine(
  context: Context,
  routine: Routine,
  args: Value[],
  { self, inherited }: Meaning & { kind: 'routines' },
  at: Token,
): Value {
  const { node } = routine;
  const type = routine.result ?? VOID;
  if (routine.external) {
    const { library, traits } = context.compilation;
    const result = folded(type, () => library.pureFunction(routine, traits), args);
    const value = result ?? { kind: 'call', type, target: routine, self, args, isUnchecked: !at.switches.i };
    // In .NET `Round` and its kin give an `integer`, and fail where that is too small.
    const isRounding = type === INT64 && routine.parameters[0]?.type.kind === 'real';
    return isRounding && followsDotNet(context) ? wrapTo(value, INTEGER) : value;
  }
  if (!routine.owner || !self) return { kind: 'call', type, target: routine, args };
  const virtual = routine.virtualSlot !== undefined && !inherited;
  if (routine.owner.instance)
    return callObjectMethod(
      context,
      { kind: 'call', type, target: routine, self, virtual, args },
      !!inherited,
    );
  if (node!.isClassMethod) {
    const id = self.type.kind === 'class' ? effect('classOf', POINTER, [self]) : self;
    return {
      kind: 'call',
      type,
      target: routine,
      self: retyped(id, metaclassOf(routine.owner)),
      virtual,
      args,
    };
  }
  if (self.type.kind !== 'metaclass') return { kind: 'call', type, target: routine, self, virtual, args };
  if (node!.keyword !== 'constructor')
    fail(
      at,
      `метод «${at.text}» вызывают у объекта, а не у класса`,
      `the method "${at.text}" is called on an object, not on its class`,
    );
  const object = initialised(context, effect('newObject', self.type.target, [self]));
  return { kind: 'call', type: self.type.target, target: routine, self: object, virtual, args };
}

function finished(context: Context, result: Value, args: readonly Argument[]): Value {
  const afterwards = args.flatMap((argument) => argument.afterwards);
  if (afterwards.length === 0) return result;
  if (result.type.kind === 'void') return sequence([evaluate(result), ...afterwards]);
  const kept = temporary(context, result.type);
  return sequence([assign(kept, result), ...afterwards], kept);
}

/** In .NET a `varargs` routine of two values takes more: `Max(a, b, c)` is `Max(Max(a, b), c)`. */
function takesInPairs({ compilation }: Context, overloads: readonly Routine[], count: number): boolean {
  if (count <= 2 || !compilation.traits.isDotNet || overloads.some((routine) => takes(routine, count)))
    return false;
  return overloads.some(({ node }) => node?.directives.has('varargs'));
}

/** `Polygon((0, 0), (9, 0), (0, 9))` is given a list of points. */
function takesPairs(overloads: readonly Routine[], nodes: readonly Expression[]): boolean {
  const takesPoints = ({ inLibrary, parameters: [first] }: Routine): boolean =>
    inLibrary && first?.type.kind === 'open' && isPoint(first.type.element);
  return nodes.length > 1 && nodes.every(({ kind }) => kind === 'tuple') && overloads.some(takesPoints);
}

export function call(context: Context, callee: Meaning, nodes: readonly Expression[], at: Token): Value {
  if (callee.kind === 'intrinsic') return callee.check(context, nodes, at);
  if (callee.kind === 'type') {
    const [operand] = expectArguments(nodes, 1, 1, at);
    return cast(context, valueOf(context, operand), callee.type, at);
  }
  if (callee.kind === 'routines' && takesInPairs(context, callee.overloads, nodes.length)) {
    const [first, second, ...rest] = nodes;
    const pair = (left: Value, right: Expression): Value =>
      call(context, callee, [asExpression(left, at), right], at);
    return rest.reduce(pair, call(context, callee, [first, second], at));
  }
  if (callee.kind === 'routines' && takesPairs(callee.overloads, nodes))
    return call(context, callee, [{ kind: 'brackets', at, items: nodes }], at);
  const args = nodes.map((node) => new Argument(context, node));
  if (callee.kind === 'routines') {
    const builtIn = intrinsicInstead(context, callee, args, at);
    if (builtIn) return call(context, builtIn, nodes, at);
    const routine = choose(unhidden(context, callee.overloads, args), args, at);
    return finished(context, callRoutine(context, routine, bindAll(routine, args), callee, at), args);
  }
  const target = read(context, callee, at);
  if (target.type.kind !== 'procedure') {
    if (
      at.kind !== NAME ||
      (callee.kind === 'value' &&
        callee.value.kind === 'variable' &&
        callee.value.variable.name.toLowerCase() !== at.key)
    )
      mismatch(target.type, phrase('подпрограмма', 'a routine'), at);
    return call(context, hiddenRoutine(context, target.type, at), nodes, at);
  }
  const signature = choose([target.type.signature], args, at);
  return finished(
    context,
    { kind: 'call', type: signature.result ?? VOID, target, args: bindAll(signature, args) },
    args,
  );
}

/** CRT's `Window(…)` beside GraphABC's `Window.Width`, or `Max(a, b)` beside a variable `max`. */
function hiddenRoutine(context: Context, type: Type, at: Token): Meaning {
  try {
    return lookUp(context, at, ({ kind }) => kind === 'routines' || kind === 'intrinsic');
  } catch {
    return fail(
      at,
      `«${at.text}» — это ${type.name}, а не подпрограмма`,
      `"${at.text}" is ${type.name}, not a routine`,
    );
  }
}

export function expectArguments(
  args: readonly Expression[],
  least: number,
  most: number,
  at: Token,
): readonly Expression[] {
  if (args.length >= least && args.length <= most) return args;
  const count = least === most ? least : `${least}…${most === Infinity ? '' : most}`;
  return fail(
    at,
    `у «${at.text}» параметров должно быть ${count}, а дано ${args.length}`,
    `"${at.text}" takes ${count} parameters, but got ${args.length}`,
  );
}
