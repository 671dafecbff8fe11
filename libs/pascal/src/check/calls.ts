import { phrase } from 'pc2005/base';
import type { Routine, Signature } from '../ir/symbols.ts';
import type { Action, Call, Value } from '../ir/tree.ts';
import { INT64, INTEGER, POINTER, type Type, type TypeOf, VOID, metaclassOf } from '../ir/types.ts';
import { nodesIn } from '../ir/walk.ts';
import { CompileError, counted, fail } from '../syntax/compile-error.ts';
import { NAME, type Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { Argument, takes } from './argument.ts';
import { assign, effect, evaluate, folded, retyped, sequence } from './build.ts';
import { initialised } from './classes.ts';
import { type Context, followsDotNet, followsLaterDotNet, remembered, temporary } from './context.ts';
import { cast, mismatch, wrapTo } from './convert.ts';
import { asExpression, read } from './designators.ts';
import { isPoint, listOf, valueOf } from './expressions.ts';
import { OPERATOR_COST } from './implicit.ts';
import { type Meaning, type Routines, intrinsicNamed, lookUp } from './names.ts';
import { callObjectMethod } from './objects.ts';
import { Choice, type Fit, fitsWell, isNear, parameterAt, refuseCountOfArguments } from './overloads.ts';
import { classValue } from './own-operators.ts';
import { infersResult } from './routines.ts';

function bindAll(
  context: Context,
  signature: Signature,
  args: readonly Argument[],
  isSpread: boolean,
): Value[] {
  const { parameters } = signature;
  const fixed = isSpread ? parameters.slice(0, -1) : parameters;
  const bound = fixed.map((parameter, index) => args[index]?.bind(parameter) ?? parameter.fallback!);
  if (!isSpread) return bound;
  const element = parameterAt(signature, fixed.length, true);
  const rest = args
    .slice(fixed.length)
    .map((argument) => asExpression(argument.bind(element), argument.node.at));
  return [...bound, listOf(context, rest, parameters.at(-1)!.type as TypeOf<'dynamic'>)];
}

/** An object is found after the arguments, which in .NET matters if both call something. */
function inOrder(context: Context, method: Call): Value {
  const calls = (values: readonly Value[]): boolean => nodesIn(values).some(({ kind }) => kind === 'call');
  if (!followsLaterDotNet(context) || !calls([method.self!]) || !calls(method.args)) return method;
  const actions: Action[] = [];
  const self = remembered(context, method.self!, actions);
  return sequence(actions, { ...method, self });
}

export function callRoutine(
  context: Context,
  routine: Routine,
  args: Value[],
  { self, inherited }: Pick<Routines, 'self' | 'inherited'>,
  at: Token,
): Value {
  const { node } = routine;
  const type = routine.result ?? VOID;
  if (!routine.result && routine.body?.length === 0 && infersResult(node!))
    fail(
      at,
      `«${at.text}» вызывает саму себя, поэтому укажите тип её результата`,
      `"${at.text}" calls itself, so its result type must be written`,
    );
  if (routine.external) {
    const { library, traits } = context.compilation;
    const result = folded(type, () => library.pureFunction(routine, traits), args);
    const value = result ?? { kind: 'call', type, target: routine, self, args, isUnchecked: !at.switches.i };
    // In .NET `Round` and its kin give an `integer`, and fail where that is too small.
    const isRounding = type === INT64 && routine.parameters[0]?.type.kind === 'real';
    return isRounding && followsDotNet(context) ? wrapTo(value, INTEGER) : value;
  }
  const { owner } = routine;
  const plain: Call = { kind: 'call', type, target: routine, args, at };
  const virtual = routine.virtualSlot !== undefined && !inherited;
  if (owner && node!.isClassMethod) {
    const known = self && self.type.kind !== 'record' ? self : classValue(owner);
    const id = known.type.kind === 'class' ? effect('classOf', POINTER, [known]) : known;
    return { ...plain, self: retyped(id, metaclassOf(owner)), virtual };
  }
  if (!owner || !self) return plain;
  const method = { self, virtual, ...plain };
  if (self.type.kind !== 'metaclass')
    return owner.instance ? callObjectMethod(context, method, !!inherited) : inOrder(context, method);
  if (node!.keyword !== 'constructor')
    fail(
      at,
      `метод «${at.text}» вызывают у объекта, а не у класса`,
      `the method "${at.text}" is called on an object, not on its class`,
    );
  if (self.type.target.isInterface)
    fail(
      at,
      'объект создают у класса, а не у интерфейса',
      'an object is made from a class, not from an interface',
    );
  const object = initialised(context, effect('newObject', self.type.target, [self]));
  return { ...method, type: self.type.target, self: object };
}

function finished(context: Context, result: Value, args: readonly Argument[]): Value {
  if (args.every(({ afterwards }) => afterwards.length === 0)) return result;
  const afterwards = args.flatMap((argument) => argument.afterwards);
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

const takesPoints = ({ inLibrary, parameters: [first] }: Routine): boolean =>
  inLibrary && first?.type.kind === 'open' && isPoint(first.type.element);

/** `Polygon((0, 0), (9, 0), (0, 9))` is given a list of points. */
function takesPairs(overloads: readonly Routine[], nodes: readonly Expression[]): boolean {
  return nodes.length > 1 && nodes.every(({ kind }) => kind === 'tuple') && overloads.some(takesPoints);
}

function argumentsOf(
  context: Context,
  { receiver }: Routines,
  nodes: readonly Expression[],
  at: Token,
): Argument[] {
  return [...(receiver ? [asExpression(receiver, at)] : []), ...nodes].map(
    (node) => new Argument(context, node),
  );
}

/** Where the nearest does not fit either, binding it names the wrong argument. */
function callFit(context: Context, callee: Routines, fit: Fit, args: readonly Argument[], at: Token): Value {
  const routine = fit.routine ?? fit.refuse!();
  const bound = bindAll(context, routine, args, fit.isSpread);
  return finished(context, callRoutine(context, routine, bound, callee, at), args);
}

export function callIfFits(
  context: Context,
  callee: Routines,
  nodes: readonly Expression[],
  at: Token,
): Value | undefined {
  const args = argumentsOf(context, callee, nodes, at);
  const fit = new Choice(context, callee, args, at).best(true);
  return fitsWell(fit) ? callFit(context, callee, fit, args, at) : undefined;
}

/** In .NET a built-in routine such as `Length` stays an overload beside the others of its name. */
function builtInBeside(context: Context, { self, receiver }: Routines, at: Token): Meaning | undefined {
  return !self && !receiver && followsDotNet(context) ? intrinsicNamed(context, at) : undefined;
}

function callOverloaded(context: Context, callee: Routines, nodes: readonly Expression[], at: Token): Value {
  const args = argumentsOf(context, callee, nodes, at);
  const builtIn = builtInBeside(context, callee, at);
  // Only a built-in routine takes `x:5`.
  if (builtIn && nodes.some(({ kind }) => kind === 'format')) return call(context, builtIn, nodes, at);
  const fit = new Choice(context, callee, args, at).best(!!builtIn || !!callee.otherwise);
  // `Abs(5)` is not for the library's `BigInteger`, though 5 converts to one.
  const isStrained = fit.routine?.inLibrary && fit.cost >= OPERATOR_COST;
  if (builtIn && (!fitsWell(fit) || isStrained))
    return call(
      context,
      builtIn,
      args.map(({ passedOn }) => passedOn),
      at,
    );
  const other = fitsWell(fit) ? undefined : callee.otherwise?.();
  try {
    if (other) return call(context, other, nodes, at);
  } catch (error) {
    if (!(error instanceof CompileError) || !isNear(fit)) throw error;
  }
  return callFit(context, callee, fit, args, at);
}

export function call(context: Context, callee: Meaning, nodes: readonly Expression[], at: Token): Value {
  if (callee.kind === 'intrinsic') return callee.check(context, nodes, at);
  if (callee.kind === 'type') {
    const [operand] = expectArguments(nodes, 1, 1, at);
    return cast(context, valueOf(context, operand), callee.type, at);
  }
  if (
    callee.kind === 'routines' &&
    !callee.receiver &&
    takesInPairs(context, callee.overloads, nodes.length)
  ) {
    const [first, second, ...rest] = nodes;
    const pair = (left: Value, right: Expression): Value =>
      call(context, callee, [asExpression(left, at), right], at);
    return rest.reduce(pair, call(context, callee, [first, second], at));
  }
  if (callee.kind === 'routines' && takesPairs(callee.overloads, nodes))
    return call(context, callee, [{ kind: 'brackets', at, items: nodes }], at);
  if (callee.kind === 'routines') return callOverloaded(context, callee, nodes, at);
  const target = read(context, callee, at);
  if (target.type.kind !== 'procedure') {
    const other = 'otherwise' in callee && callee.otherwise?.();
    if (other) return call(context, other, nodes, at);
    if (
      at.kind !== NAME ||
      (callee.kind === 'value' &&
        callee.value.kind === 'variable' &&
        callee.value.variable.name.toLowerCase() !== at.key)
    )
      mismatch(target.type, phrase('подпрограмма', 'a routine'), at);
    return call(context, hiddenRoutine(context, target.type, at), nodes, at);
  }
  const { signature } = target.type;
  const args = nodes.map((node) => new Argument(context, node));
  const last = signature.parameters.at(-1);
  const isSpread =
    !!last?.takesRest &&
    args.length >= signature.parameters.length - 1 &&
    (args.length !== signature.parameters.length || args.at(-1)!.cost(last) === undefined);
  if (!isSpread && !takes(signature, args.length)) refuseCountOfArguments([signature], args.length, at, {});
  const bound = bindAll(context, signature, args, isSpread);
  return finished(context, { kind: 'call', type: signature.result ?? VOID, target, args: bound }, args);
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
    `"${at.text}" takes ${counted(count, 'parameter')}, but got ${args.length}`,
  );
}
