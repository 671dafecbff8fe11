// «Ввод a, b» for `readln(a, b)`: a chart says what is done, and not by which routine.
import { type Phrase, phrase } from 'pc2005/base';
import { controlAssignmentWords, controlCallWords } from './controls.ts';
import { type Scope, meaningOf } from './scope.ts';
import { Snippet } from './snippet.ts';

interface Call {
  /** In lower case. */
  readonly name: string;
  /** What stands before the dot. */
  readonly owner?: Snippet;
  readonly args: readonly Snippet[];
}

/** Spares most statements the cost of being taken apart. */
const HINT = /read|write|print|text|message|input|caption|lines|items|cells/i;
const READER = /^read(ln)?$/;
const WRITER = /^(write(ln)?(format)?|writeline|print(ln)?)$/;
const PRINTING_METHOD = /^print(ln|lines)?$/;
const VALUE_READER =
  /^(read(ln)?((integer|int64|biginteger|real|string|char|boolean)[234]?)?|read(key|line|lexem|(arr|seq|matr)(integer|int64|real|string)(while)?)|inputbox)$/;
const WHOLE_FILE_READER = /^read(alltext|alllines|lines)$/;
const WHOLE_FILE_WRITER = /^write(alltext|alllines|lines)$/;
/** These show their first argument. */
const SHOWING_FIRST = /^(showmessage|messagedlg|outtext|messagebox)$/;
/** These take the place first. */
const PLACED_WRITER = /^(textout|outtextxy)$/;

const listed = (parts: readonly Snippet[]): string => parts.map(({ text }) => text).join(', ');

function input(what: string, file?: Snippet): Phrase {
  return file
    ? phrase(`Ввод ${what} из файла ${file.text}`, `Input ${what} from file ${file.text}`)
    : phrase(`Ввод ${what}`, `Input ${what}`);
}

function output(what: string, file?: Snippet): Phrase {
  return file
    ? phrase(`Вывод ${what} в файл ${file.text}`, `Output ${what} to file ${file.text}`)
    : phrase(`Вывод ${what}`, `Output ${what}`);
}

/** `x` of `x:8:2`. The colon of `a ? b : c` is no width. */
const withoutWidth = (value: Snippet): Snippet => (value.split('?').length > 1 ? value : value.split(':')[0]);

/** Nothing for a routine of the program's own, whatever it is called. */
function callOf(snippet: Snippet, scope: Scope | undefined): Call | undefined {
  const { callee, args } = snippet.asCall();
  const { word, tokens } = callee;
  if (word) return meaningOf(word, scope) ? undefined : { name: word, args };
  if (tokens.at(-2)?.kind !== '.') return undefined;
  const owner = callee.slice(0, -2);
  const isLibrary = /^(system|crt|console|system\.console)$/i.test(owner.text);
  return { name: tokens.at(-1)!.key, owner: isLibrary ? undefined : owner, args };
}

/** The file that a call works on, and its other arguments. Nothing for a method of what is no file. */
function channelOf(
  { owner, args }: Call,
  scope: Scope | undefined,
): { file?: Snippet; values: readonly Snippet[] } | undefined {
  const isFile = (value: Snippet | undefined): boolean =>
    !!value &&
    (value.word !== undefined || value.tokens[1]?.kind === '[') &&
    meaningOf(value.tokens[0].key, scope) === 'file';
  if (owner) return isFile(owner) ? { file: owner, values: args } : undefined;
  if (!isFile(args[0])) return { values: args };
  const isConsole = args[0].word === 'input' || args[0].word === 'output';
  return { file: isConsole ? undefined : args[0], values: args.slice(1) };
}

function reading(values: readonly Snippet[], file: Snippet | undefined): Phrase {
  if (values.length > 0) return input(listed(values), file);
  return file
    ? phrase(`Пропуск строки файла ${file.text}`, `Skip a line of file ${file.text}`)
    : phrase('Ожидание Enter', 'Wait for Enter');
}

function writing(values: readonly Snippet[], file: Snippet | undefined): Phrase {
  if (values.length > 0) return output(listed(values.map(withoutWidth)), file);
  return phrase(output('конца строки', file).ru, output('a line break', file).en);
}

function showing({ name, owner, args }: Call): Phrase | undefined {
  if (PLACED_WRITER.test(name) && args.length >= 3) {
    const place = listed(args.slice(0, 2));
    return phrase(`Вывод ${args[2].text} в точке (${place})`, `Output ${args[2].text} at (${place})`);
  }
  // Windows' own takes a window first, and the application's method does not.
  const shown = name === 'messagebox' && !owner && args.length > 3 ? args[1] : args[0];
  return SHOWING_FIRST.test(name) && shown ? output(shown.text) : undefined;
}

function callWords(call: Call, scope: Scope | undefined): Phrase | undefined {
  const { name, owner, args } = call;
  const channel = channelOf(call, scope);
  if (!channel) return PRINTING_METHOD.test(name) ? output(owner!.text) : showing(call);
  if (READER.test(name)) return reading(channel.values, channel.file);
  if (WRITER.test(name)) return writing(channel.values, channel.file);
  if (name === 'readkey') return phrase('Ожидание клавиши', 'Wait for a key');
  if (WHOLE_FILE_WRITER.test(name) && args.length >= 2) return output(args[1].text, args[0]);
  return showing(call);
}

/** `a, b` of `var (a, b)`, and `n` of `var n: integer`. */
function targetsOf(left: Snippet): string {
  const bare = (target: Snippet): Snippet =>
    target.slice(Number(target.tokens[0]?.kind === 'var')).split(':')[0];
  const { callee, args } = bare(left).asCall();
  return listed(callee.tokens.length === 0 ? args.map(bare) : [bare(left)]);
}

function assignmentWords(left: Snippet, right: Snippet, scope: Scope | undefined): Phrase | undefined {
  const { callee, args: items } = right.asCall();
  const calls = (callee.tokens.length === 0 ? items : [right]).map((value) => callOf(value, scope));
  const [call] = calls;
  const channel = call && channelOf(call, scope);
  if (!call || !channel) return undefined;
  const targets = targetsOf(left);
  if (calls.length === 1 && WHOLE_FILE_READER.test(call.name)) return input(targets, call.args[0]);
  if (!calls.every((each) => each && VALUE_READER.test(each.name))) return undefined;
  const sizes = channel.values.filter(({ text }) => !/^\$?'/.test(text)).map(({ text }) => text);
  const isCounted = /^read(arr|seq|matr)(?!.*while)/.test(call.name) && sizes.length > 0;
  if (!isCounted) return input(targets, channel.file);
  const count = sizes.join(' × ');
  return phrase(`Ввод ${targets} (элементов: ${count})`, `Input ${targets} (${count} elements)`);
}

function startsByReading({ tokens: [{ key }] }: Snippet, scope: Scope | undefined): boolean {
  return (VALUE_READER.test(key) || WHOLE_FILE_READER.test(key)) && !meaningOf(key, scope);
}

/** The words for a simple statement, if it is input or output. */
export function inputOutputWords(text: string, scope: Scope | undefined): Phrase | undefined {
  const snippet = HINT.test(text) ? Snippet.of(text) : undefined;
  if (!snippet) return undefined;
  const [left, right] = snippet.split(':=');
  if (right) {
    const value =
      right.tokens.at(-1)!.key === 'toarray' && right.tokens.length > 2 ? right.slice(0, -2) : right;
    // A value that is read and then worked on needs its whole statement.
    return (
      assignmentWords(left, value, scope) ??
      controlAssignmentWords(left, right, scope) ??
      (startsByReading(right, scope) ? phrase(text, text) : undefined)
    );
  }
  const call = snippet.split('+=', '-=', '*=', '/=').length === 1 ? callOf(snippet, scope) : undefined;
  return call && (callWords(call, scope) ?? controlCallWords(snippet, scope));
}

/** The words for two statements, if they are a `GotoXY` and output to the screen. */
export function placedOutputWords(
  first: string,
  second: string,
  scope: Scope | undefined,
): Phrase | undefined {
  const [move, call] = [first, second]
    .map((text) => Snippet.of(text))
    .map((snippet) => snippet && callOf(snippet, scope));
  if (move?.name !== 'gotoxy' || move.args.length !== 2 || !call || !WRITER.test(call.name)) return undefined;
  const channel = channelOf(call, scope);
  if (!channel || channel.file || channel.values.length === 0) return undefined;
  const { ru, en } = writing(channel.values, undefined);
  const place = listed(move.args);
  return phrase(`${ru} в позиции (${place})`, `${en} at (${place})`);
}
