// What stands before a dot may be any expression, inside any lambda. So the text being typed is mended until it
// parses, and is checked as far as that dot.
import { type Folder, encodeText } from 'pc2005/base';
import type { Compilation, Context, DotListener } from '../check/context.ts';
import { designate, read } from '../check/designators.ts';
import { instanceOf } from '../check/generic-types.ts';
import { isExtensionKey, ownModule } from '../check/names.ts';
import { instantiated } from '../check/templates.ts';
import { type Type, simple } from '../ir/types.ts';
import { CompileError } from '../syntax/compile-error.ts';
import type { Dialect } from '../syntax/dialect.ts';
import { type SourceFile, tokenize } from '../syntax/lexer.ts';
import { parseModule } from '../syntax/parse-declaration.ts';
import type { Token } from '../syntax/token.ts';
import type { Expression } from '../syntax/tree.ts';
import { compileWith } from './compile.ts';
import { memberSuggestions, staticSuggestions } from './members.ts';
import { type Suggestion, distinct, suggestionsFor } from './suggestion.ts';

/** A file as the editor has it, and the place just after a dot. */
interface Typing {
  readonly file: string;
  readonly text: string;
  readonly offset: number;
}

/** It stands for the name that has not been typed. */
const PLACEHOLDER = 'MemberBeingTyped';
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']' };
/** What an unfinished statement may still need: nothing, or the rest of an `if`, a loop, a `case` or a choice. */
const ENDINGS = ['', ';', ' then;', ' do;', ' of end;', ' end;', ' : 0;', '|;'];
/** A routine and the program around it may lack their ends too. */
const LAST_WORDS = ['', ' end.', ' end; end.', ' end; begin end.', ' end; end; begin end.'];

const OPEN_HOLE = /\$'(?:[^'{]|''|\{\{|\{[^{}]*\})*\{((?:[^{}']|'')*)$/;
const REST_OF_STRING = /^(?:[^'\n]|'')*'?/;

/** Ends the check, whose rest is of no use. */
class Found {
  constructor(readonly suggestions: Suggestion[]) {}
}

function unlessWrong<Result>(attempt: () => Result): Result | undefined {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof CompileError) return undefined;
    throw error;
  }
}

/** What closes the brackets that are open at the end of a text, innermost first. */
function closersOf(text: string, file: string): string[] {
  const open: string[] = [];
  for (const { kind } of unlessWrong(() => tokenize(text, file)) ?? []) {
    if (Object.hasOwn(CLOSERS, kind)) open.unshift(CLOSERS[kind]);
    else if (kind === open[0]) open.shift();
  }
  return open;
}

/** What has been typed since the `{` of an interpolated string, if a line's start ends inside such braces. */
export function openHoleIn(start: string): string | undefined {
  return OPEN_HOLE.exec(start)?.[1];
}

/** The text before and after the placeholder's end. An interpolated string that it stands in is ended there. */
function halvesOf({ file, text, offset }: Typing): [string, string] {
  const head = text.slice(0, offset) + PLACEHOLDER;
  const tail = text.slice(offset).replace(/^[\p{L}\p{N}_]+/u, '');
  const hole = openHoleIn(head.slice(head.lastIndexOf('\n') + 1));
  if (hole === undefined) return [head, tail];
  return [
    `${head}${closersOf(hole.replaceAll("''", "'"), file).join('')}}'`,
    tail.replace(REST_OF_STRING, ''),
  ];
}

/** The likeliest first: the text as it is, then with the dot's line finished in some way, then cut off there. */
function* mendings(typing: Typing): Generator<string> {
  const [head, tail] = halvesOf(typing);
  yield head + tail;
  const closers = closersOf(head, typing.file);
  const closed = head + closers.join('');
  for (const rest of new Set([tail, tail.replace(/^.*/, '')])) {
    for (let count = 1; count < closers.length; count++) yield head + closers.slice(0, count).join('') + rest;
    for (const ending of ENDINGS) yield closed + ending + rest;
  }
  for (const last of LAST_WORDS) yield closed + last;
}

function firstThatParses(sources: Iterable<string>, file: string): string | undefined {
  const include = (name: string): SourceFile => ({ file: name, source: '' });
  for (const source of sources) if (unlessWrong(() => parseModule(source, file, { include }))) return source;
  return undefined;
}

const standIns = (names: readonly Token[] = []): Type[] =>
  names.map(({ text }) => ({ kind: 'record', ...simple(text), packed: false, members: new Map() }));

/** A generic is checked only for the types that it is used with, and one that is being written has none yet. */
function checkGenerics({ deferred }: Compilation, file: string): void {
  for (const [generic, { context }] of [...deferred.types]) {
    const { name, typeParameters } = generic.definition;
    if (name.file === file) unlessWrong(() => instanceOf(context, generic, standIns(typeParameters), name));
  }
  for (const [template, { context }] of [...deferred.routines]) {
    const { name, typeParameters } = template.node;
    if (name.file === file)
      unlessWrong(() => instantiated(context, template, standIns(typeParameters), name));
  }
  for (const [{ node }, check] of [...deferred.bodies]) if (node?.name.file === file) unlessWrong(check);
}

function suggestionsOn(context: Context, node: Expression, at: Token): Suggestion[] {
  const base = (node.kind === 'name' && ownModule(context, node.at)) || designate(context, node);
  if (base.kind === 'type') return staticSuggestions(context, base.type, at);
  if (base.kind === 'unit')
    return distinct(
      [...base.names].flatMap(([key, entity]) => (isExtensionKey(key) ? [] : suggestionsFor(entity))),
    );
  const { type } = read(context, base, node.at);
  if (type.kind === 'metaclass') return staticSuggestions(context, type.target, at);
  // Delphi lets `p.x` stand for `p^.x`.
  const receiver = type.kind === 'pointer' && type.target?.kind === 'record' ? type.target : type;
  return type.kind === 'void' ? [] : memberSuggestions(context, receiver, at.file);
}

/** The members of what stands before a dot. Nothing, if the program cannot be checked that far. */
export function suggestionsAfterDot(
  { main, folder, dialect }: { readonly main: string; readonly folder: Folder; readonly dialect?: Dialect },
  typing: Typing,
): Suggestion[] | undefined {
  const { file } = typing;
  const bytes = encodeText(firstThatParses(mendings(typing), file) ?? typing.text);
  const mended: Folder = {
    read: (path) => (path.toLowerCase() === file.toLowerCase() ? bytes : folder.read(path)),
    list: (path) => folder.list?.(path) ?? [],
  };
  const onDot: DotListener = (context, base, name) => {
    if (name.text === PLACEHOLDER) throw new Found(suggestionsOn(context, base, name));
  };
  try {
    checkGenerics(compileWith(main, mended, dialect, { onDot }).loader.compilation, file);
    return undefined;
  } catch (error) {
    if (error instanceof Found) return error.suggestions;
    throw error;
  }
}
