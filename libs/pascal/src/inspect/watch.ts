import { type Language, type Phrase, PhrasedError } from 'pc2005/base';
import { isPlace } from '../check/build.ts';
import type { Value } from '../ir/tree.ts';
import type { Context } from '../check/context.ts';
import { valueOf } from '../check/expressions.ts';
import { type Names, type Routine, type Variable, findMember } from '../check/symbols.ts';
import { type Type, isOrdinal } from '../ir/types.ts';
import { tokenize } from '../syntax/lexer.ts';
import { expression } from '../syntax/parse-expression.ts';
import { TokenStream } from '../syntax/token-stream.ts';
import { END_OF_FILE } from '../syntax/token.ts';
import { RuntimeFault } from '../values/faults.ts';
import { type StackFrame, describeValue, ordinalJson } from '../vm/inspect.ts';
import type { Whole } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import type { Datum } from './datum.ts';
import { Evaluator } from './evaluator.ts';
import { literalOf } from './literals.ts';
import { globalsInScope, inScope } from './scopes.ts';
import { StoredValue, leaf } from './stored-value.ts';

const LONGEST_ANSWER = 200;

export interface Watched {
  readonly text: string;
  readonly type?: Type;
  /** Set when the expression names a variable or a part of one. */
  readonly address?: number;
  /** The one or the other is always there. */
  readonly value?: Datum;
  readonly error?: Phrase;
}

/** A watch sees the globals of every unit, unless something nearer has the name. */
function contextAt(vm: Vm, frame: StackFrame | undefined): Context {
  const { image } = vm;
  const routine = frame?.routine ?? image.main;
  const locals = (owner: Routine | undefined): Variable[] =>
    owner && frame ? [...locals(owner.parent), ...inScope(owner.variables, frame.at)] : [];
  const globals = globalsInScope(vm).filter(({ name }) => !findMember(routine.owner, name.toLowerCase()));
  const names: Names = new Map(
    [...globals, ...locals(routine)].map((variable) => [variable.name.toLowerCase(), variable]),
  );
  const outer = routine.context ?? image.main.context!;
  return { ...outer, routine: { ...routine }, scope: { names, parent: outer.scope }, isWatch: true };
}

function checked(vm: Vm, source: string, frame: StackFrame | undefined): Value {
  const stream = new TokenStream(tokenize(source, frame?.at.file ?? ''), source);
  const node = expression(stream);
  stream.expect(END_OF_FILE);
  return valueOf(contextAt(vm, frame), node);
}

function evaluated(vm: Vm, source: string, depth: number): Watched {
  const evaluator = new Evaluator(vm, depth);
  const value = checked(vm, source, evaluator.frameOf());
  const { type } = value;
  const naming = { name: source, path: source };
  if (isPlace(value)) {
    const address = evaluator.addressOf(value);
    const text = describeValue(vm, address, type, LONGEST_ANSWER);
    return { text, type, address, value: new StoredValue(vm, naming, address, type) };
  }
  const result = evaluator.valueOf(value);
  const datum = leaf(naming, type, result, { parts: [] });
  if (isOrdinal(type)) return { text: String(ordinalJson(type, result as Whole)), value: datum };
  const isPlain = type.kind === 'string' || type.kind === 'real';
  return { text: isPlain ? String(result) : literalOf(result, type), value: datum };
}

/** Evaluates an expression where the program stands, or in the call `depth` frames further out. */
export function watch(vm: Vm, source: string, language: Language, depth = 0): Watched {
  try {
    return evaluated(vm, source, depth);
  } catch (error) {
    if (error instanceof PhrasedError || error instanceof RuntimeFault)
      return { text: `⚠ ${error.phrase[language]}`, error: error.phrase };
    throw error;
  }
}
