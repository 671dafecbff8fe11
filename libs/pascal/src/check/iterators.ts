// A function with `yield` is three routines, each inside the one before. The function itself only makes the sequence.
// The second starts a walk over it and holds the variables. The third runs the statements up to the next `yield`.
// A library function that gives a `Cursor` starts a walk itself, and so is only the last two.
import { phrase } from 'pc2005/base';
import type { Routine, Variable } from '../ir/symbols.ts';
import type { Action, Label, Value } from '../ir/tree.ts';
import { BOOLEAN, INTEGER, type TypeOf, libraryNameOf, procedureOf } from '../ir/types.ts';
import { fail } from '../syntax/compile-error.ts';
import { nameAt } from '../syntax/made-up.ts';
import type { Token } from '../syntax/token.ts';
import type { RoutineNode, Statement } from '../syntax/tree.ts';
import { assign, constant, integerConstant, variableValue } from './build.ts';
import { type Context, type IteratorState, innerScope, newLocal, remembered } from './context.ts';
import { mismatch } from './convert.ts';
import { checkDeclarations } from './declarations.ts';
import { callDotNet } from './dot-net.ts';
import { valueAs } from './expressions.ts';
import { compare } from './operators.ts';
import { checkBlock } from './routines.ts';
import { checkStatements, step } from './statements.ts';

const AT_START = 0;
const FINISHED = -1;

const closureOf = (routine: Routine): Value => ({ kind: 'closure', type: procedureOf(routine), routine });

/** Each walk has its own copies of the parameters, which the statements may change. */
function copiedParameters(context: Context, outer: Routine): Action[] {
  return outer.variables.slice(0, outer.parameters.length).map((parameter, index) => {
    const { name } = outer.node!.parameters![index];
    if (outer.parameters[index].mode === 'var')
      fail(
        name,
        'у функции с yield не бывает var-параметров',
        'a function with yield cannot have var parameters',
      );
    const copy = newLocal(context, parameter.name, parameter.type);
    context.scope.names.set(name.key, copy);
    context.routine.variables.push(copy);
    return assign(variableValue(copy), variableValue(parameter));
  });
}

function resuming(context: Context, { state, resumptions }: IteratorState, at: Token): Action[] {
  const actions: Action[] = [assign(variableValue(context.routine.resultVariable!), constant(BOOLEAN, 0))];
  const reached = remembered({ ...context, iterator: undefined }, state, actions);
  const is = (number: number): Value => compare(context, '=', reached, integerConstant(number));
  const arms = resumptions.map((label, index) => ({
    condition: is(index + 1),
    body: [{ kind: 'goto', label, at } as const],
  }));
  return [
    ...actions,
    assign(state, integerConstant(FINISHED)),
    { kind: 'choose', arms: [...arms, { condition: is(AT_START), body: [] }], otherwise: [{ kind: 'exit' }] },
  ];
}

/** Gives the statements of `open`, which start a walk. */
function checkWalk(outer: Context, open: Routine, { name, body }: RoutineNode): Action[] {
  const { routine, compilation } = outer;
  const { inLibrary, node } = routine;
  const { parameters, result } = (open.result as TypeOf<'procedure'>).signature;
  const next = compilation.addRoutine(routine.name, { inLibrary, parent: open, node, parameters, result });
  const item: Variable = {
    kind: 'variable',
    name: '',
    type: parameters[0].type,
    owner: next,
    indirect: true,
  };
  next.variables.push(item);
  const state = variableValue(newLocal({ ...outer, routine: open }, '', INTEGER));
  const iterator: IteratorState = { home: open, item: variableValue(item), state, resumptions: [] };
  const context = { ...innerScope(outer), routine: next, iterator };
  const copies = open === routine ? [] : copiedParameters(context, routine);
  checkDeclarations(context, body!.declarations);
  const actions = checkBlock(context, body!);
  next.body = [
    ...resuming(context, iterator, name),
    ...context.prologue,
    ...actions,
    ...step(context, body!.end),
  ];
  return [...copies, assign(variableValue(open.resultVariable!), closureOf(next))];
}

/** Gives the statements of the function itself, whose parameters `outer` has in scope. */
export function checkIterator(outer: Context, node: RoutineNode): Action[] {
  const { routine, compilation } = outer;
  const { name } = node;
  const { result } = routine;
  if (!result) fail(name, 'yield пишут только в функции', 'yield belongs inside a function');
  if (routine.inLibrary && result.kind === 'procedure') return checkWalk(outer, routine, node);
  if (libraryNameOf(result) !== 'IEnumerable')
    mismatch(result, phrase('sequence of …', 'sequence of …'), name);
  const [element] = result.origin!.args;
  const cursor = procedureOf({ parameters: [{ name: 'item', mode: 'var', type: element }], result: BOOLEAN });
  const open = compilation.addRoutine(routine.name, { inLibrary: true, parent: routine, result: cursor });
  open.body = checkWalk(outer, open, node);
  const made = callDotNet(outer, 'SequenceFrom', [closureOf(open)], name, [element]);
  return [assign(variableValue(routine.resultVariable!), made)];
}

/** `yield sequence s` is `foreach var x in s do yield x`. */
function eachOf(statement: Statement & { kind: 'yield' }): Statement {
  const { at, value: source } = statement;
  const name = nameAt(at, '');
  const body: Statement = {
    ...statement,
    at: { ...at },
    isSequence: false,
    value: { kind: 'name', at: name },
  };
  return {
    kind: 'foreach',
    at: { ...at },
    text: statement.text,
    counter: { name, declared: true },
    source,
    body,
  };
}

export function checkYield(context: Context, statement: Statement & { kind: 'yield' }): Action[] {
  const { at, value, isSequence } = statement;
  const { iterator, routine } = context;
  if (!iterator)
    fail(
      at,
      'yield пишут в функции, которая даёт sequence of …',
      'yield belongs in a function that gives a sequence of …',
    );
  if (context.inTry) fail(at, 'yield не пишут внутри try', 'yield cannot stand inside try');
  if (isSequence) return checkStatements(context, [eachOf(statement)]);
  const label: Label = { name: 'yield', placed: true };
  const giving = assign(iterator.item, valueAs(context, value, iterator.item.type));
  return [
    ...step(context, at),
    giving,
    assign(iterator.state, integerConstant(iterator.resumptions.push(label))),
    assign(variableValue(routine.resultVariable!), constant(BOOLEAN, 1)),
    { kind: 'exit' },
    { kind: 'label', label, at },
  ];
}
