import { type Phrase, excerpt, phrase } from 'pc2005/base';
import type { Failure } from 'pc2005/machine';
import type { Variable } from '../ir/symbols.ts';
import { type StackFrame, callStack, spotFrom } from './call-stack.ts';
import { describe } from './json.ts';
import { routineName, shownParameters, shownVariables } from './shown-names.ts';
import type { Vm } from './vm.ts';

const SHOWN_FRAMES = 12;

const both = (text: string): Phrase => phrase(text, text);

function valuesOf(vm: Vm, variables: readonly Variable[], frame: StackFrame): string[] {
  return variables.map((variable) => `${variable.name} = ${describe(vm, spotFrom(vm, frame, variable)!)}`);
}

/** The error's place, the values of the variables on its line, and the call stack. */
export function describeFailure(vm: Vm, cause: Phrase): Failure {
  const frames: StackFrame[] = [];
  for (const frame of callStack(vm)) if (frames.push(frame) > SHOWN_FRAMES) break;
  if (frames.length === 0)
    return { file: [...vm.image.sources.keys()][0], line: 1, column: 1, phrase: cause, details: [] };
  const [{ at, routine }] = frames;
  const source = vm.image.sources.get(at.file)!;
  const line = source
    .slice(at.start - at.column + 1, at.start + 200)
    .split('\n')[0]
    .trim();
  const mentioned = [...new Set(line.toLowerCase().match(/[\p{L}_][\p{L}\p{N}_]*/gu))].flatMap((word) => {
    const named = ({ name }: Variable): boolean => name.toLowerCase() === word;
    return shownVariables(routine).findLast(named) ?? vm.image.globals.findLast(named) ?? [];
  });
  const calls = frames.slice(0, SHOWN_FRAMES).map((frame) => {
    const { file, line } = frame.at;
    const args = valuesOf(vm, shownParameters(frame.routine), frame).join(', ');
    const call = `${routineName(frame.routine)}${args && `(${args})`}, ${file}:${line}`;
    return phrase(`в ${call}`, `in ${call}`);
  });
  const telling = mentioned.filter(({ type }) => type.kind !== 'file');
  const values = valuesOf(vm, telling, frames[0]).join(', ');
  const details = [
    both(excerpt(line, 200)),
    ...(values ? [phrase(`где ${values}`, `where ${values}`)] : []),
    ...calls,
  ];
  return {
    file: at.file,
    line: at.line,
    column: at.column,
    phrase: cause,
    details: frames.length > SHOWN_FRAMES ? [...details, both('…')] : details,
  };
}
