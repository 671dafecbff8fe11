// A form's input and output go through its controls: `Memo1.Lines.Add(s)`, `n := StrToInt(Edit1.Text)`.
import { type Phrase, phrase } from 'pc2005/base';
import { type Scope, isControl } from './scope.ts';
import type { Snippet } from './snippet.ts';

const TEXT_PROPERTY = /^(caption|text|lines\.text|(cells|lines|items)\[.*\])$/;
const ADDING_METHOD = /^(lines|items)\.(add|append)$/;
const FROM_TEXT = /^strto(int|int64|float|curr|date|time)$/;

/** A name, with an index or without, and nothing after it. */
const isMember = (part: Snippet): boolean =>
  part.word !== undefined || (part.tokens[1]?.kind === '[' && part.outerIndices().length === 2);

/** The control that a path such as `Form1.Memo1.Lines.Add` leads through, if the rest of it is `member`. An element keeps its index. */
function controlIn(path: Snippet, member: RegExp, scope: Scope | undefined): string | undefined {
  const names = path.split('.');
  const index = names.findIndex(({ word }) => isControl(word, scope));
  if (index < 0 || names.slice(0, index).some(({ word }) => !word)) return undefined;
  const rest = names.slice(index + 1);
  const key = rest.map(({ tokens }) => tokens.map((token) => token.key).join('')).join('.');
  if (!member.test(key) || !rest.every(isMember)) return undefined;
  return key.endsWith(']') ? [names[index], ...rest].map(({ text }) => text).join('.') : names[index].text;
}

const shown = ({ text }: Snippet, control: string): Phrase =>
  phrase(`Вывод ${text} в ${control}`, `Output ${text} to ${control}`);

export function controlCallWords(statement: Snippet, scope: Scope | undefined): Phrase | undefined {
  const { callee, args } = statement.asCall();
  const control = args.length === 1 && controlIn(callee, ADDING_METHOD, scope);
  return control ? shown(args[0], control) : undefined;
}

export function controlAssignmentWords(
  left: Snippet,
  right: Snippet,
  scope: Scope | undefined,
): Phrase | undefined {
  const target = controlIn(left, TEXT_PROPERTY, scope);
  // An empty text only clears the control.
  if (target) return right.text === "''" ? undefined : shown(right, target);
  const { callee, args } = right.asCall();
  const value = FROM_TEXT.test(callee.word ?? '') && args.length === 1 ? args[0] : right;
  const source = controlIn(value, TEXT_PROPERTY, scope);
  return source ? phrase(`Ввод ${left.text} из ${source}`, `Input ${left.text} from ${source}`) : undefined;
}
