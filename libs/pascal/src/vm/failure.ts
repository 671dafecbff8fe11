import { type Phrase, excerpt, phrase } from 'pc2005/base';
import type { Failure } from 'pc2005/machine';
import { memoised } from '../ir/memoised.ts';
import type { Routine, Variable } from '../ir/symbols.ts';
import type { Token } from '../syntax/token.ts';
import { type StackFrame, callStack, spotFrom } from './call-stack.ts';
import type { Image } from './image.ts';
import { describe } from './json.ts';
import { routineName, shownParameters, shownVariables } from './shown-names.ts';
import type { Vm } from './vm.ts';

const SHOWN_FRAMES = 12;
const LONGEST_LINE = 200;

const both = (text: string): Phrase => phrase(text, text);

function valuesOf(vm: Vm, variables: readonly Variable[], frame: StackFrame): string {
  return variables
    .map((variable) => `${variable.name} = ${describe(vm, spotFrom(vm, frame, variable)!)}`)
    .join(', ');
}

interface SourceLine {
  readonly text: Phrase;
  readonly mentioned: readonly Variable[];
}

function lineAt({ sources, globals }: Image, routine: Routine, at: Token): SourceLine {
  const [start] = sources
    .get(at.file)!
    .slice(at.start - at.column + 1, at.start + LONGEST_LINE)
    .split('\n');
  const line = start.trim();
  const mentioned = [...new Set(line.toLowerCase().match(/[\p{L}_][\p{L}\p{N}_]*/gu))].flatMap((word) => {
    const named = ({ name }: Variable): boolean => name.toLowerCase() === word;
    return shownVariables(routine).findLast(named) ?? globals.findLast(named) ?? [];
  });
  return {
    text: both(excerpt(line, LONGEST_LINE)),
    mentioned: mentioned.filter(({ type }) => type.kind !== 'file'),
  };
}

// A program may catch the same error millions of times, and each is described if it may be raised again.
const linesOf = memoised((image: Image) =>
  memoised((routine: Routine) => memoised((at: Token) => lineAt(image, routine, at))),
);
const headingOf = memoised((routine: Routine) => ({
  name: routineName(routine),
  parameters: shownParameters(routine),
}));

function describeCall(vm: Vm, frame: StackFrame): Phrase {
  const { file, line } = frame.at;
  const { name, parameters } = headingOf(frame.routine);
  const args = valuesOf(vm, parameters, frame);
  const call = `${name}${args && `(${args})`}, ${file}:${line}`;
  return phrase(`в ${call}`, `in ${call}`);
}

/** The error's place, the values of the variables on its line, and the call stack. */
export function describeFailure(vm: Vm, cause: Phrase): Failure {
  const frames: StackFrame[] = [];
  for (const frame of callStack(vm)) if (frames.push(frame) > SHOWN_FRAMES) break;
  if (frames.length === 0)
    return { file: [...vm.image.sources.keys()][0], line: 1, column: 1, phrase: cause, details: [] };
  const [{ at, routine }] = frames;
  const { text, mentioned } = linesOf(vm.image)(routine)(at);
  const values = valuesOf(vm, mentioned, frames[0]);
  const details = values ? [text, phrase(`где ${values}`, `where ${values}`)] : [text];
  frames.forEach((frame, depth) => details.push(depth < SHOWN_FRAMES ? describeCall(vm, frame) : both('…')));
  return { file: at.file, line: at.line, column: at.column, phrase: cause, details };
}
