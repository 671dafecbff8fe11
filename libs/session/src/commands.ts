import { excerpt, problem, unknownName } from 'pc2005/base';
import { type Json, type Keystroke, keystrokeFor } from 'pc2005/machine';
import { type Terms, optionWithin } from './catalogue.ts';
import { parseDuration } from './duration.ts';
import { keyCodeOf } from './key-names.ts';
import { closingQuote, jsonValue, splitWord, textValue } from './line.ts';
import type { Step } from './script.ts';
import { wholeNumber } from './whole-number.ts';

export const MAX_EVENTS = 1_000_000;
const COORDINATES = [-1_000_000, 1_000_000] as const;
const NOTCHES = [-1000, 1000] as const;
const SIDES = [1, 4096] as const;

export interface StepSink {
  readonly terms: Terms;
  add(step: Step, times?: number): void;
}

type CommandReader = (rest: string, sink: StepSink) => void;

/** A command in lower case, if the terms allow it. */
function commandWithin({ commands }: Terms, text: string): string {
  if (!commands) throw problem('command бывает только в играх', 'only a game takes "command"');
  const [name, ...rest] = text.trim().toLowerCase().split(/\s+/);
  if (!Object.hasOwn(commands, name))
    throw unknownName('у игры нет команды', 'the game has no command', name, Object.keys(commands));
  const values = commands[name];
  const value = rest.join(' ');
  if (values !== 'text' && (values.length > 0 ? !values.includes(value) : value))
    throw unknownName(`после ${name} не бывает`, `${name} does not take`, value, values);
  return [name, ...rest].join(' ');
}

/** Reads `Right*3 Enter F="а"`: keys, each with an optional typed character and repeat count. */
function* keystrokes(rest: string): Generator<[Keystroke, number]> {
  if (!rest) throw problem('не хватает клавиши', 'a key is missing');
  const name = /\s*(=|\*|[^\s*=]+)/y;
  const repeat = /\s*\*\s*(\S*)/y;
  while (name.lastIndex < rest.length) {
    const code = keyCodeOf(name.exec(rest)![1].replace(/(?<=.),$/, ''));
    let text: string | undefined;
    if (rest.startsWith('="', name.lastIndex)) {
      const end = closingQuote(rest, name.lastIndex + 1) + 1 || rest.length;
      text = textValue(rest.slice(name.lastIndex + 1, end));
      if ([...text].length > 1) throw problem('клавиша печатает один знак', 'a key types one character');
      name.lastIndex = end;
    }
    repeat.lastIndex = name.lastIndex;
    const count = repeat.exec(rest);
    if (count) name.lastIndex = repeat.lastIndex;
    const times = count && (/^\d+$/.test(count[1]) ? Number(count[1]) : 0);
    if (times === 0)
      throw problem('после * нужно число повторов от 1', 'expected a repeat count from 1 after *');
    yield [text === undefined ? { code } : { code, text }, times ?? 1];
  }
}

const keyCommand =
  (kind: 'press' | 'down' | 'up'): CommandReader =>
  (rest, sink) => {
    for (const [keystroke, times] of keystrokes(rest)) sink.add({ kind, ...keystroke }, times);
  };

const mouseCommand =
  (kind: 'click' | 'mousedown' | 'mouseup' | 'mousemove'): CommandReader =>
  (rest, sink) => {
    const [x, y, button = 'left', ...extra] = rest.toLowerCase().split(/[\s,]+/, 4);
    if (!y || extra.length > 0 || (button !== 'left' && button !== 'right')) {
      throw problem(
        `нужно «${kind} X Y», а не «${excerpt(rest)}»`,
        `expected "${kind} X Y", not "${excerpt(rest)}"`,
      );
    }
    const pixel = (text: string): number => wholeNumber(text, ...COORDINATES);
    sink.add({ kind, x: pixel(x), y: pixel(y), button });
  };

/** The numbers after a command, each within its bounds. `form` spells the command out, for the error. */
function numbers(
  form: string,
  rest: string,
  ...bounds: (readonly [least: number, most: number])[]
): number[] {
  const words = rest.split(/[\s,]+/, bounds.length + 1);
  if (words.length !== bounds.length)
    throw problem(`нужно «${form}», а не «${excerpt(rest)}»`, `expected "${form}", not "${excerpt(rest)}"`);
  return words.map((word, index) => wholeNumber(word, ...bounds[index]));
}

const readWheel: CommandReader = (rest, sink) => {
  const [x, y, notches] = numbers('wheel X Y N', rest, COORDINATES, COORDINATES, NOTCHES);
  sink.add({ kind: 'wheel', x, y, notches });
};

const readResize: CommandReader = (rest, sink) => {
  const [width, height] = numbers('resize WIDTH HEIGHT', rest, SIDES, SIDES);
  sink.add({ kind: 'resize', width, height });
};

const readClose: CommandReader = (rest, sink) => {
  if (rest)
    throw problem(
      'после close ничего не пишут: другое окно выбирает window',
      'close takes nothing: window chooses another window',
    );
  sink.add({ kind: 'close' });
};

function expectedValue(field: string, text: string): Json {
  const isText = field === 'text' || (field === 'output' && !/^'.*'$/.test(text));
  return isText ? textValue(text) : jsonValue(text);
}

const readExpect: CommandReader = (rest, sink) => {
  const [name, value] = splitWord(rest);
  if (!value) throw problem('нужно «expect ПОЛЕ ЗНАЧЕНИЕ»', 'expected "expect FIELD VALUE"');
  const field = name.toLowerCase();
  sink.add({ kind: 'expect', field, value: expectedValue(field, value) });
};

const readSet: CommandReader = (rest, sink) => {
  const [name, value] = optionWithin(sink.terms, ...splitWord(rest));
  if (sink.terms.fixedOptions?.includes(name))
    throw problem(`${name} нельзя менять на ходу`, `${name} cannot change during a run`);
  sink.add({ kind: 'set', name, value });
};

/** The commands that follow the header. */
export const COMMANDS: ReadonlyMap<string, CommandReader> = new Map<string, CommandReader>([
  ...(['press', 'down', 'up'] as const).map((kind) => [kind, keyCommand(kind)] as const),
  ...(['click', 'mousedown', 'mouseup', 'mousemove'] as const).map(
    (kind) => [kind, mouseCommand(kind)] as const,
  ),
  [
    'type',
    (rest, sink) => {
      for (const character of textValue(rest)) sink.add({ kind: 'press', ...keystrokeFor(character) });
    },
  ],
  ['wait', (rest, sink) => sink.add({ kind: 'wait', ms: parseDuration(rest) })],
  ['button', (rest, sink) => sink.add({ kind: 'button', name: textValue(rest) })],
  ['wheel', readWheel],
  ['window', (rest, sink) => sink.add({ kind: 'window', name: textValue(rest) })],
  ['resize', readResize],
  ['close', readClose],
  ['mark', (rest, sink) => sink.add({ kind: 'mark', title: textValue(rest) })],
  ['expect', readExpect],
  ['set', readSet],
  ['answer', (rest, sink) => sink.add({ kind: 'set', name: 'answer', value: textValue(rest).toLowerCase() })],
  [
    'command',
    (rest, sink) =>
      sink.add({ kind: 'set', name: 'command', value: commandWithin(sink.terms, textValue(rest)) }),
  ],
  ['stop', (_, sink) => sink.add({ kind: 'stop' })],
]);

export const SCRIPT_COMMANDS: readonly string[] = [...COMMANDS.keys()];
