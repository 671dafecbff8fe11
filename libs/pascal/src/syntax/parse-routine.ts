import { fail } from './compile-error.ts';
import { matchDotNetPath } from './dot-net-paths.ts';
import { endAfter, nameAt, resultAssignment } from './made-up.ts';
import { block, declarations } from './parse-declaration.ts';
import { expression } from './parse-expression.ts';
import { atMachineCode, machineCode, statement } from './parse-statement.ts';
import { skipConstraints, typeNode, typeParameters } from './parse-type.ts';
import type { TokenStream } from './token-stream.ts';
import { END_OF_FILE, NAME, NUMBER, TEXT, type Token } from './token.ts';
import type { Body, Heading, ParameterNode, RoutineNode } from './tree.ts';

const DIRECTIVES =
  'forward overload virtual dynamic override abstract reintroduce inline far near stdcall cdecl register pascal static assembler interrupt export safecall deprecated platform extensionmethod'.split(
    ' ',
  );
const TURBO_DIRECTIVES = ['assembler', 'interrupt'];
const ROUTINE_WORDS = ['procedure', 'function', 'constructor', 'destructor'];
const OPERATORS = new Set(
  '+ - * / ** = <> < > <= >= += -= *= /= div mod and or xor not shl shr in implicit explicit'.split(' '),
);

export function parameterList(stream: TokenStream, closer: string): ParameterNode[] {
  function group(): ParameterNode[] {
    const takesRest = stream.atWord('params') && stream.peek(1).kind === NAME && !!stream.takeModern();
    const isOut = stream.peek(1).kind === NAME && stream.matchWord('out');
    const mode = isOut || stream.match('var') ? 'var' : stream.match('const') ? 'const' : 'value';
    const names = stream.list(() => stream.expect(NAME));
    if (mode !== 'value' && stream.at(';', closer))
      return names.map((name) => ({ name, mode, type: { kind: 'untyped', at: name } }));
    stream.expect(':');
    const type = typeNode(stream);
    const fallback = (stream.match('=') ?? stream.match(':=')) && expression(stream);
    return names.map((name) => ({ name, mode, type, fallback, takesRest }));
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
  const assignment = resultAssignment(at, expression(stream), stream.textFrom(at));
  stream.dotNetForms.push(operator);
  return { declarations: [], statements: [assignment], begin: operator, end: endAfter(endOfRoutine(stream)) };
}

/** The last member of a class needs no semicolon. */
const endOfRoutine = (stream: TokenStream): Token =>
  stream.at('end', END_OF_FILE) ? stream.peek(-1) : stream.expect(';');

function readDirectives(stream: TokenStream, directives: Set<string>): void {
  for (;;) {
    const isPlain = stream.atWord(...DIRECTIVES) || (stream.isLibrary && stream.atWord('varargs'));
    const isNumbered = stream.atWord('message', 'virtual') && [NAME, NUMBER].includes(stream.peek(1).kind);
    if (!isNumbered && !(isPlain && [';', ':=', 'begin', 'end'].includes(stream.peek(1).kind))) return;
    if (stream.atWord('extensionmethod')) stream.dotNetForms.push(stream.next);
    if (stream.atWord(...TURBO_DIRECTIVES)) stream.turboForms.push(stream.next);
    directives.add(stream.take().key);
    if (isNumbered) expression(stream);
    if (!stream.at(':=', 'begin', 'end')) stream.expect(';');
    skipConstraints(stream);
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
  return {
    declarations: [],
    statements: [statement(stream)],
    begin: operator,
    end: endAfter(endOfRoutine(stream)),
  };
}

/** `static` is PascalABC.NET's other spelling of `class`. */
const atStaticRoutine = (stream: TokenStream): boolean =>
  stream.atWord('static') && ROUTINE_WORDS.includes(stream.peek(1).kind);

export const atRoutine = (stream: TokenStream): boolean =>
  stream.at(...ROUTINE_WORDS, 'class') || atStaticRoutine(stream);

/** The names in `[cache]` and its kin. Their arguments are dropped. */
export function readAttributes(stream: TokenStream): string[] {
  const names: string[] = [];
  while (stream.matchModern('[')) {
    names.push(...stream.list(() => expression(stream).at.key));
    stream.expect(']');
  }
  return names;
}

/** An operator's name is the word and its sign together. */
function routineName(stream: TokenStream, keyword: Token): Token {
  if (keyword.kind === 'constructor' && !stream.at(NAME)) return nameAt(keyword, 'Create');
  const name = matchDotNetPath(stream) ?? stream.expect(NAME);
  if (name.key !== 'operator' || stream.at('(', ';', ':')) return name;
  const sign = stream.takeModern();
  if (!OPERATORS.has(sign.key))
    fail(
      sign,
      `операцию «${sign.text}» перегрузить нельзя`,
      `the operator "${sign.text}" cannot be overloaded`,
    );
  return nameAt(name, `operator${sign.key}`);
}

function names(
  stream: TokenStream,
  keyword: Token,
): Pick<RoutineNode, 'name' | 'typeParameters' | 'owner' | 'ownerParameters'> {
  const first = { name: routineName(stream, keyword), typeParameters: typeParameters(stream) };
  if (!stream.match('.')) return first;
  return {
    name: routineName(stream, keyword),
    typeParameters: typeParameters(stream),
    owner: first.name,
    ownerParameters: first.typeParameters,
  };
}

function ownBody(stream: TokenStream): Pick<RoutineNode, 'body' | 'isIterator'> {
  const { yields } = stream;
  const body = stream.nested(() => block(stream, declarations(stream, 'required')));
  endOfRoutine(stream);
  const isIterator = stream.yields > yields;
  stream.yields = yields;
  return { body, isIterator };
}

type Bodies = 'none' | 'optional' | 'required';

/** What follows a heading and its directives. */
function definition(
  stream: TokenStream,
  bodies: Bodies,
  keyword: Token,
  name: Token,
  directives: Set<string>,
): Pick<RoutineNode, 'body' | 'isIterator' | 'external'> {
  if (stream.at(':='))
    return { body: (keyword.kind === 'function' ? shortBody : oneStatement)(stream, stream.take()) };
  if (stream.isLibrary && stream.matchWord('external')) {
    const external = stream.matchWord('name') ? stream.expect(TEXT).text : name.text;
    stream.expect(';');
    return { external };
  }
  if (atMachineCode(stream) || (stream.atWord('external') && stream.peek(1).kind !== ':')) {
    const body = foreignBody(stream);
    readDirectives(stream, directives);
    return { body };
  }
  const isHeading =
    bodies === 'none' ||
    directives.has('forward') ||
    (bodies === 'optional' && !stream.at('begin', 'var', 'const'));
  return isHeading ? {} : ownBody(stream);
}

/** An interface has headings alone; a class may have either. */
export function routine(
  stream: TokenStream,
  bodies: Bodies,
  attributes: readonly string[] = [],
): RoutineNode {
  const first = stream.next;
  const description = stream.isLibrary ? stream.description() : undefined;
  const isClassMethod = !!(atStaticRoutine(stream) ? stream.take() : stream.match('class'));
  const keyword = stream.take();
  const directives = new Set<string>(attributes.filter((name) => name === 'cache'));
  const { name, typeParameters, owner, ownerParameters } = names(stream, keyword);
  const { parameters, result } = routineHeading(stream);
  const text = stream.textFrom(first);
  if (!stream.at(':=') && !stream.atWord(...DIRECTIVES)) endOfRoutine(stream);
  skipConstraints(stream);
  readDirectives(stream, directives);
  const { body, isIterator, external } = definition(stream, bodies, keyword, name, directives);
  return {
    kind: 'routine',
    keyword: keyword.kind,
    name,
    typeParameters,
    owner,
    ownerParameters,
    isClassMethod,
    directives,
    description,
    parameters,
    result,
    text,
    body,
    isIterator,
    external,
  };
}
