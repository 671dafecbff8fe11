import { type Dialect, nearest, phrase } from 'pc2005/base';
import { CompileError, type Place, fail, unsupported } from './compile-error.ts';
import { isDotNetNamespace } from './dot-net-paths.ts';
import { type Includer, scan } from './lexer.ts';
import { expression } from './parse-expression.ts';
import { propertyMembers } from './parse-property.ts';
import { atRoutine, readAttributes, routine } from './parse-routine.ts';
import { shortProgram } from './parse-short-program.ts';
import { labelName, statement, statementList } from './parse-statement.ts';
import { typeNode, typeParameters } from './parse-type.ts';
import { TokenStream } from './token-stream.ts';
import { END_OF_FILE, LATER_KEYWORDS, NAME, TEXT, type Token } from './token.ts';
import type {
  Body,
  Declaration,
  Section,
  SourceModule,
  Statement,
  TypeDefinition,
  Variables,
} from './tree.ts';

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

export function block(stream: TokenStream, declarations: Declaration[]): Body {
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
    !atRoutine(stream) &&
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

export function typeDefinition(stream: TokenStream): TypeDefinition {
  const name = stream.expect(NAME);
  const parameters = typeParameters(stream);
  stream.expect('=');
  return { name, typeParameters: parameters, type: typeNode(stream) };
}

export function declarations(stream: TokenStream, bodies: 'none' | 'required'): Declaration[] {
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
    else if (atRoutine(stream) || stream.at('['))
      found.push([routine(stream, bodies, readAttributes(stream))]);
    else if (stream.at('property')) found.push(propertyMembers(stream));
    else if (!stream.match(';')) return found.flat();
  }
}

export function usesClauses(stream: TokenStream): Section['uses'] {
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
  return uses.flat();
}

function section(stream: TokenStream, bodies: 'none' | 'required'): Section {
  return { uses: usesClauses(stream), declarations: declarations(stream, bodies) };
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

/** A piece of a library unit that has declarations alone, with their bodies. */
export function parseDeclarations(source: string, file: string, line: number): Declaration[] {
  const stream = new TokenStream(scan({ source, file }, undefined, { line, column: 1 }).tokens, source, true);
  const found = declarations(stream, 'required');
  stream.expect(END_OF_FILE);
  return found;
}

const NOTHING: Section = { uses: [], declarations: [] };

type Parts = Pick<SourceModule, 'isUnit' | 'name' | 'interface' | 'implementation' | 'main' | 'finalization'>;

function moduleIn(stream: TokenStream, mode: Dialect | undefined): SourceModule {
  const parts = stream.at('##', '###')
    ? { isUnit: false, interface: NOTHING, finalization: [], ...shortProgram(stream) }
    : classicModule(stream);
  const { tokens, dotNetForms, turboForms } = stream;
  const words = new Set(tokens.map(({ key }) => key));
  return { tokens, words, mode, dotNetForms, turboForms, modern: dotNetForms.length > 0, ...parts };
}

function classicModule(stream: TokenStream): Parts {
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
  const hasHeadings = divided && !stream.next.switches.lazy;
  const head = isUnit ? section(stream, hasHeadings ? 'none' : 'required') : NOTHING;
  if (divided) stream.expect('implementation');
  const implementation = section(stream, 'required');
  const ending = isUnit ? unitEnding(stream) : { main: block(stream, []), finalization: [] };
  stream.expect('.');
  return { isUnit, name, interface: head, implementation, ...ending };
}
