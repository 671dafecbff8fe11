import { type Dialect, nearest, phrase } from 'pc2005/base';
import { CompileError, type Place, fail, unsupported } from './compile-error.ts';
import { isDotNetNamespace } from './dot-net-paths.ts';
import { type Includer, scan } from './lexer.ts';
import { expression } from './parse-expression.ts';
import { atMachineCode, labelName, machineCode, statement, statementList } from './parse-statement.ts';
import { property, typeNode } from './parse-type.ts';
import { TokenStream } from './token-stream.ts';
import { END_OF_FILE, LATER_KEYWORDS, NAME, NUMBER, TEXT, type Token } from './token.ts';
import type {
  Body,
  Declaration,
  Expression,
  Heading,
  ParameterNode,
  RoutineNode,
  Section,
  SourceModule,
  Statement,
  TypeNode,
  Variables,
} from './tree.ts';

const DIRECTIVES =
  'forward overload virtual dynamic override abstract reintroduce inline far near stdcall cdecl register pascal static assembler interrupt export safecall deprecated platform'.split(
    ' ',
  );
const TURBO_DIRECTIVES = ['assembler', 'interrupt'];
const SECTION_WORDS = [
  'begin',
  'var',
  'const',
  'type',
  'procedure',
  'function',
  'uses',
  'program',
  'implementation',
];

export function variables(stream: TokenStream): Variables {
  const bracketed = stream.match('(');
  const names = stream.list(() => stream.expect(NAME));
  if (bracketed) stream.expect(')');
  if (!stream.at(':', ':=')) {
    const slip = names[0].text.length > 2 && nearest(names[0].text, SECTION_WORDS);
    if (slip)
      fail(
        names[0],
        `неизвестное слово «${names[0].text}»; может быть, «${slip}»?`,
        `unknown word "${names[0].text}"; did you mean "${slip}"?`,
      );
    stream.expect(':');
  }
  const type = stream.match(':') && typeNode(stream);
  if (stream.atWord('absolute')) {
    stream.turboForms.push(stream.take());
    return { kind: 'variables', names, type, absolute: stream.list(() => expression(stream), ':') };
  }
  if (stream.at(':=')) stream.dotNetForms.push(stream.next);
  return {
    kind: 'variables',
    names,
    type,
    value: (stream.match(':=') ?? stream.match('=')) && expression(stream),
  };
}

export function parameterList(stream: TokenStream, closer: string): ParameterNode[] {
  function group(): ParameterNode[] {
    if (stream.atWord('params') && stream.peek(1).kind === NAME) unsupported(stream.next, 'params');
    const isOut = stream.peek(1).kind === NAME && stream.matchWord('out');
    const mode = isOut || stream.match('var') ? 'var' : stream.match('const') ? 'const' : 'value';
    const names = stream.list(() => stream.expect(NAME));
    if (mode !== 'value' && stream.at(';', closer))
      return names.map((name) => ({ name, mode, type: { kind: 'untyped', at: name } }));
    stream.expect(':');
    const type = typeNode(stream);
    const fallback = (stream.match('=') ?? stream.match(':=')) && expression(stream);
    return names.map((name) => ({ name, mode, type, fallback }));
  }
  const parameters = stream.at(closer) ? [] : stream.list(group, ';').flat();
  stream.expect(closer);
  return parameters;
}

export function routineHeading(stream: TokenStream): Heading {
  return {
    parameters: stream.match('(') && parameterList(stream, ')'),
    result: stream.match(':') && typeNode(stream),
  };
}

/** `function f(x: real): real := x * x` is a body of one assignment. */
function shortBody(stream: TokenStream, operator: Token): Body {
  const at = stream.next;
  const target: Expression = { kind: 'name', at: { ...at, kind: NAME, text: 'Result', key: 'result' } };
  const assignment: Statement = {
    kind: 'assign',
    at,
    target,
    operator,
    value: expression(stream),
    text: stream.textFrom(at),
  };
  stream.dotNetForms.push(operator);
  return { declarations: [], statements: [assignment], begin: operator, end: stream.expect(';') };
}

function readDirectives(stream: TokenStream, directives: Set<string>): void {
  for (;;) {
    const isPlain = stream.atWord(...DIRECTIVES) || (stream.isLibrary && stream.atWord('varargs'));
    const isNumbered = stream.atWord('message', 'virtual') && [NAME, NUMBER].includes(stream.peek(1).kind);
    if (!isNumbered && !(isPlain && stream.peek(1).kind === ';')) return;
    if (stream.atWord(...TURBO_DIRECTIVES)) stream.turboForms.push(stream.next);
    directives.add(stream.take().key);
    if (isNumbered) expression(stream);
    stream.expect(';');
  }
}

/** The body of a routine that is machine code, or lies in an object file or a DLL. */
function foreignBody(stream: TokenStream): Body {
  const at = stream.next;
  const shape = atMachineCode(stream)
    ? machineCode(stream)
    : ({ kind: 'foreign', what: 'external' } as const);
  while (!stream.at(';', END_OF_FILE)) stream.take();
  const only = { ...shape, at, text: stream.textFrom(at) };
  return { declarations: [], statements: [only], begin: at, end: stream.expect(';') };
}

/** `procedure Down := y += 1`. */
function oneStatement(stream: TokenStream, operator: Token): Body {
  stream.dotNetForms.push(operator);
  return { declarations: [], statements: [statement(stream)], begin: operator, end: stream.expect(';') };
}

/** PascalABC.NET's other spelling of `class function`. */
export function atStaticRoutine(stream: TokenStream): boolean {
  return stream.atWord('static') && ['procedure', 'function'].includes(stream.peek(1).kind);
}

/** An interface has headings alone; a class may have either. */
export function routine(stream: TokenStream, bodies: 'none' | 'optional' | 'required'): RoutineNode {
  const first = stream.next;
  const description = stream.isLibrary ? stream.description() : undefined;
  const isClassMethod = !!(atStaticRoutine(stream) ? stream.take() : stream.match('class'));
  const keyword = stream.take();
  const written =
    keyword.kind === 'constructor' && !stream.at(NAME)
      ? { ...keyword, text: 'Create', key: 'create' }
      : stream.expect(NAME);
  if (written.key === 'operator' && !stream.at('(', ';', ':'))
    unsupported(written, 'перегрузка операций', 'operator overloading');
  const [owner, name] = stream.match('.') ? [written, stream.expect(NAME)] : [undefined, written];
  if (stream.at('<')) unsupported(stream.next, 'обобщённые подпрограммы', 'generic routines');
  const directives = new Set<string>();
  const node = {
    kind: 'routine',
    keyword: keyword.kind,
    name,
    owner,
    isClassMethod,
    directives,
    description,
    ...routineHeading(stream),
    text: stream.textFrom(first),
  } as const;
  if (stream.at(':=')) {
    return keyword.kind === 'function'
      ? { ...node, body: shortBody(stream, stream.take()) }
      : { ...node, body: oneStatement(stream, stream.take()) };
  }
  if (!stream.atWord(...DIRECTIVES)) stream.expect(';');
  readDirectives(stream, directives);
  if (stream.isLibrary && stream.matchWord('external')) {
    const external = stream.matchWord('name') ? stream.expect(TEXT).text : name.text;
    stream.expect(';');
    return { ...node, external };
  }
  if (stream.atWord('extensionmethod')) unsupported(stream.next, stream.next.key);
  if (atMachineCode(stream) || (stream.atWord('external') && stream.peek(1).kind !== ':')) {
    const body = foreignBody(stream);
    readDirectives(stream, directives);
    return { ...node, body };
  }
  if (
    bodies === 'none' ||
    directives.has('forward') ||
    (bodies === 'optional' && !stream.at('begin', 'var', 'const'))
  )
    return node;
  const body = stream.nested(() => block(stream, declarations(stream, 'required')));
  stream.expect(';');
  return { ...node, body };
}

function block(stream: TokenStream, declarations: Declaration[]): Body {
  if (stream.at('asm'))
    return { declarations, begin: stream.next, statements: [statement(stream)], end: stream.peek(-1) };
  const begin = stream.match('begin') ?? stream.unexpected(phrase('«begin»', '"begin"'), SECTION_WORDS);
  return { declarations, begin, statements: statementList(stream), end: stream.expect('end') };
}

function entries<Entry>(stream: TokenStream, entry: () => Entry): Entry[] {
  const found: Entry[] = [];
  do {
    found.push(entry());
    stream.expect(';');
  } while (
    stream.at(NAME) &&
    !atStaticRoutine(stream) &&
    !(stream.atWord('resourcestring', 'threadvar') && stream.peek(1).kind === NAME)
  );
  return found;
}

export function constant(stream: TokenStream): Declaration {
  const name = stream.expect(NAME);
  const type = stream.match(':') && typeNode(stream);
  stream.expect('=');
  return { kind: 'constant', name, type, value: expression(stream) };
}

function typeDefinition(stream: TokenStream): { name: Token; type: TypeNode } {
  const name = stream.expect(NAME);
  if (stream.at('<')) unsupported(name, 'обобщённые типы', 'generic types');
  stream.expect('=');
  return { name, type: typeNode(stream) };
}

function declarations(stream: TokenStream, bodies: 'none' | 'required'): Declaration[] {
  const found: Declaration[][] = [];
  for (;;) {
    if (stream.match('var') ?? stream.matchWord('threadvar'))
      found.push(entries(stream, () => variables(stream)));
    else if (stream.match('const') ?? stream.matchWord('resourcestring'))
      found.push(entries(stream, () => constant(stream)));
    else if (stream.match('type'))
      found.push([{ kind: 'types', types: entries(stream, () => typeDefinition(stream)) }]);
    else if (stream.match('label'))
      found.push(entries(stream, () => ({ kind: 'labels', names: stream.list(() => labelName(stream)) })));
    else if (
      stream.at('procedure', 'function', 'constructor', 'destructor', 'class') ||
      atStaticRoutine(stream)
    )
      found.push([routine(stream, bodies)]);
    else if (stream.match('property')) found.push([property(stream)]);
    else if (!stream.match(';')) return found.flat();
  }
}

function section(stream: TokenStream, bodies: 'none' | 'required'): Section {
  function used(): Section['uses'] {
    const parts = stream.list(() => stream.expect(NAME), '.');
    if (isDotNetNamespace(parts)) return [];
    if (parts.length > 1 && !['system', 'vcl', 'winapi'].includes(parts[0].key))
      unsupported(parts[0], parts.map(({ text }) => text).join('.'));
    return [{ name: parts.at(-1)!, path: stream.match('in') && stream.expect(TEXT).text }];
  }
  const uses: Section['uses'][] = [];
  while (stream.match('uses')) {
    uses.push(stream.list(used).flat());
    stream.expect(';');
  }
  return { uses: uses.flat(), declarations: declarations(stream, bodies) };
}

function unitEnding(stream: TokenStream): { main: Body; finalization: Statement[] } {
  const begin = stream.next;
  const statements = (stream.match('begin') ?? stream.match('initialization')) ? statementList(stream) : [];
  const finalization = stream.match('finalization') ? statementList(stream) : [];
  return { main: { declarations: [], begin, statements, end: stream.expect('end') }, finalization };
}

interface ParsingOptions {
  readonly isLibrary?: boolean;
  readonly include?: Includer;
}

const isFurther = (a: Place, b: Place): boolean => a.file === b.file && a.line > b.line;

export function parseModule(
  source: string,
  file: string,
  { isLibrary = false, include }: ParsingOptions = {},
): SourceModule {
  const { tokens, directives, sources } = scan({ source, file }, include);
  const streamOf = (some: readonly Token[]): TokenStream => new TokenStream(some, source, isLibrary, sources);
  try {
    return moduleIn(streamOf(tokens), directives.mode);
  } catch (error) {
    const word = tokens.find(({ kind }) => LATER_KEYWORDS.has(kind));
    if (!(error instanceof CompileError) || !word) throw error;
    // Perhaps it is Turbo Pascal, where Delphi's keywords are names.
    const stream = streamOf(tokens.map((at) => (LATER_KEYWORDS.has(at.kind) ? { ...at, kind: NAME } : at)));
    stream.turboForms.push(word);
    try {
      return moduleIn(stream, directives.mode);
    } catch (second) {
      throw second instanceof CompileError && isFurther(second, error) ? second : error;
    }
  }
}

function moduleIn(stream: TokenStream, mode: Dialect | undefined): SourceModule {
  const nothing: Section = { uses: [], declarations: [] };
  if (stream.atWord('library', 'namespace')) unsupported(stream.next, stream.next.key);
  const isUnit = stream.at('unit');
  const name = (stream.match('unit') ?? stream.match('program')) && stream.expect(NAME);
  if (name && stream.match('(')) {
    stream.list(() => stream.expect(NAME));
    stream.expect(')');
  }
  if (name) stream.expect(';');
  // Pascal ABC lets a unit leave out `interface` and `implementation`.
  const divided = isUnit && stream.match('interface');
  const head = isUnit ? section(stream, divided ? 'none' : 'required') : nothing;
  if (divided) stream.expect('implementation');
  const implementation = section(stream, 'required');
  const ending = isUnit ? unitEnding(stream) : { main: block(stream, []), finalization: [] };
  stream.expect('.');
  const { tokens, dotNetForms, turboForms } = stream;
  const words = new Set(tokens.map(({ key }) => key));
  const clues = { tokens, words, mode, dotNetForms, turboForms, modern: dotNetForms.length > 0 };
  return { isUnit, name, interface: head, implementation, ...ending, ...clues };
}
