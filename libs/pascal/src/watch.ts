import { type Language, PhrasedError, problem } from 'pc2005/machine';
import { constant, integerConstant, isConstant, isPlace } from './check/build.ts';
import type { Value } from './check/checked-tree.ts';
import type { Context } from './check/context.ts';
import { designate, read } from './check/designators.ts';
import type { Names } from './check/symbols.ts';
import { type Type, type TypeOf, isOrdinal } from './check/types.ts';
import { tokenize } from './syntax/lexer.ts';
import { expression } from './syntax/parse-expression.ts';
import { TokenStream } from './syntax/token-stream.ts';
import { END_OF_FILE } from './syntax/token.ts';
import { RuntimeFault, indexFault, nilAccess } from './vm/faults.ts';
import { callStack, describeValue, elementsOf, ordinalJson, variableAddress } from './vm/inspect.ts';
import { Op } from './vm/ops.ts';
import type { Whole } from './vm/values.ts';
import type { Vm } from './vm/vm.ts';

export interface Watched {
  readonly text: string;
  readonly type?: Type;
  /** Set when the expression names a variable or a part of one. */
  readonly address?: number;
}

function addressIn(vm: Vm, value: Value): number {
  const numberOf = (part: Value): number =>
    Number(isConstant(part) ? part.value : vm.memory.num[addressIn(vm, part)]);
  if (value.kind === 'variable') {
    const frame =
      value.variable.owner && [...callStack(vm)].find(({ routine }) => routine === value.variable.owner);
    return variableAddress(vm, value.variable, frame?.fp);
  }
  if (value.kind === 'field') return addressIn(vm, value.base) + value.offset;
  if (value.kind === 'deref') return numberOf(value.pointer) || nilAccess();
  if (value.kind !== 'element')
    throw problem('наблюдение не вызывает подпрограмм', 'a watch does not call routines');
  const { address, length, low } = elementsOf(
    vm.memory,
    addressIn(vm, value.base),
    value.base.type as TypeOf<'array'>,
  );
  const position = numberOf(value.index) - low;
  if (!(position >= 0 && position < length)) throw indexFault(position + low, low, low + length - 1);
  return address + position * value.type.size;
}

/** Evaluates an expression where the program stands. The checker folds it, with variables read as constants, so it changes nothing. */
export function watch(vm: Vm, source: string, language: Language): Watched {
  try {
    const [frame] = callStack(vm);
    const routine = frame?.routine ?? vm.image.main;
    const names: Names = new Map(
      [...vm.image.globals, ...routine.variables].map((variable) => [variable.name.toLowerCase(), variable]),
    );
    const outer = routine.context ?? vm.image.main.context!;
    const peek = (value: Value): Value =>
      isPlace(value) && (isOrdinal(value.type) || ['real', 'string', 'set'].includes(value.type.kind))
        ? constant(value.type, vm.memory.get(addressIn(vm, value), value.type))
        : value;
    const context: Context = {
      ...outer,
      routine: { ...routine },
      scope: { names, parent: outer.scope },
      peek,
    };
    const stream = new TokenStream(tokenize(source, frame?.at.file ?? ''), source);
    const [node] = [expression(stream), stream.expect(END_OF_FILE)];
    const meaning = designate(context, node);
    let value = meaning.kind === 'value' ? meaning.value : read(context, meaning, node.at);
    if (value.kind === 'op' && value.op === Op.ArrayLength)
      value = integerConstant(vm.memory.lengthOf(vm.memory.num[addressIn(vm, value.args[0])]));
    if (isConstant(value))
      return {
        text: String(isOrdinal(value.type) ? ordinalJson(value.type, value.value as Whole) : value.value),
      };
    const address = addressIn(vm, value);
    return { text: describeValue(vm, address, value.type, 200), type: value.type, address };
  } catch (error) {
    if (error instanceof PhrasedError || error instanceof RuntimeFault)
      return { text: `⚠ ${error.phrase[language]}` };
    throw error;
  }
}
