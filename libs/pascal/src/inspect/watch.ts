import { type Language, type Phrase, PhrasedError } from 'pc2005/base';
import type { Value } from '../ir/tree.ts';
import { Compilation, type Context } from '../check/context.ts';
import { standardLibrary } from '../intrinsics/standard-library.ts';
import { isPlace, storedType } from '../ir/walk.ts';
import { valueOf } from '../check/expressions.ts';
import { type Names, type Routine, type Variable, findMember } from '../ir/symbols.ts';
import { type Type, isOrdinal, sameType } from '../ir/types.ts';
import { tokenize } from '../syntax/lexer.ts';
import { expression } from '../syntax/parse-expression.ts';
import { TokenStream } from '../syntax/token-stream.ts';
import { END_OF_FILE } from '../syntax/token.ts';
import { RuntimeFault } from '../values/faults.ts';
import type { StackFrame } from '../vm/call-stack.ts';
import { describe, ordinalJson } from '../vm/json.ts';
import { capturedBy } from '../vm/shown-names.ts';
import type { Whole } from '../values/operations.ts';
import type { Vm } from '../vm/vm.ts';
import type { Datum } from './datum.ts';
import { Evaluator } from './evaluator.ts';
import { literalOf } from './literals.ts';
import { withQuestions } from './questions.ts';
import { globalsInScope, inScope } from './scopes.ts';
import { StoredValue, leaf } from './stored-value.ts';

const LONGEST_ANSWER = 200;

export interface Watched {
  readonly text: string;
  readonly type?: Type;
  /** @deprecated The first cell of a variable, or of a part of one, in `Vm.memory`. */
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
    owner && frame ? [...locals(owner.parent), ...inScope(vm.image, owner.variables, frame.at)] : [];
  const globals = globalsInScope(vm).filter(({ name }) => !findMember(routine.owner, name.toLowerCase()));
  const names: Names = new Map(
    [...globals, ...locals(routine), ...capturedBy(routine)].map((variable) => [
      variable.name.toLowerCase(),
      variable,
    ]),
  );
  const compilation = new Compilation(standardLibrary());
  compilation.choice = { dialect: image.dialect, by: 'user' };
  // Checking may add temporaries, which the running routine must not get.
  const own = { ...routine, locals: [] };
  const scope = { names, parent: routine.scope ?? image.main.scope };
  const empty = { prologue: [], unitPrologue: [], labels: new Map() };
  return { compilation, scope, routine: own, unitRoutine: own, isGlobal: false, isWatch: true, ...empty };
}

function checked(vm: Vm, source: string, frame: StackFrame | undefined): Value {
  const stream = new TokenStream(tokenize(source, frame?.at.file ?? ''), source);
  const node = expression(stream);
  stream.expect(END_OF_FILE);
  const context = contextAt(vm, frame);
  return valueOf(context, vm.traits.isDotNet ? withQuestions(context, node) : node);
}

function evaluated(vm: Vm, source: string, depth: number): Watched {
  const evaluator = new Evaluator(vm, depth);
  const value = checked(vm, source, evaluator.frameOf());
  const { type } = value;
  const naming = { name: source, path: source };
  if (isPlace(value) && sameType(type, storedType(value))) {
    const spot = evaluator.spotOf(value);
    return {
      text: describe(vm, spot, LONGEST_ANSWER),
      type,
      value: new StoredValue(vm, naming, spot),
      get address() {
        return vm.memory.cellAt(spot.address);
      },
    };
  }
  const result = evaluator.valueOf(value);
  const datum = leaf(vm, naming, type, result, { parts: [] });
  if (isOrdinal(type))
    return { text: String(ordinalJson(type, result as Whole, vm.characters)), value: datum };
  const isPlain = type.kind === 'string' || type.kind === 'real';
  return { text: isPlain ? String(result) : literalOf(result, type, vm.characters), value: datum };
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
