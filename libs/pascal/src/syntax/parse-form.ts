import { fail, unsupported } from './compile-error.ts';
import { tokenize } from './lexer.ts';
import { simpleExpression } from './parse-expression.ts';
import { TokenStream } from './token-stream.ts';
import { END_OF_FILE, KEYWORDS, NAME, NUMBER, TEXT, type Token } from './token.ts';
import type { Expression } from './tree.ts';

export interface FormProperty {
  /** `Font.Color` is two names. */
  readonly path: readonly Token[];
  readonly value?: Expression;
  /** `( 'a' 'b' )`. */
  readonly lines?: readonly string[];
  /** `{ 0A1B }`. */
  readonly data?: Uint8Array;
}

export interface FormObject {
  readonly name?: Token;
  readonly type: Token;
  readonly properties: readonly FormProperty[];
  readonly children: readonly FormObject[];
}

/** The lexer takes binary data for a comment, so it is read from between the tokens. */
function binaryData(stream: TokenStream, source: string): Uint8Array | undefined {
  const digits = /^\s*\{([^}]*)\}/
    .exec(source.slice(stream.peek(-1).end, stream.next.start))?.[1]
    .replace(/\s/g, '');
  if (digits === undefined) return undefined;
  if (/[^\da-f]/i.test(digits) || digits.length % 2)
    fail(stream.peek(-1), 'двоичные данные повреждены', 'this binary data is damaged');
  return new Uint8Array(digits.length / 2).map((_, at) => parseInt(digits.slice(at * 2, at * 2 + 2), 16));
}

const joinedText = (stream: TokenStream): string => stream.list(() => stream.expect(TEXT).text, '+').join('');

function skipCollection(stream: TokenStream): void {
  for (let depth = 1; depth > 0;) {
    const { kind } = stream.at(END_OF_FILE) ? stream.expect('>') : stream.take();
    depth += Number(kind === '<') - Number(kind === '>');
  }
}

function formProperty(stream: TokenStream, source: string): FormProperty {
  const path = stream.list(() => (KEYWORDS.has(stream.next.kind) ? stream.take() : stream.expect(NAME)), '.');
  stream.expect('=');
  const data = binaryData(stream, source);
  const at = stream.next;
  if (data || stream.match('<>')) return { path, data };
  if (stream.at(TEXT)) return { path, value: { kind: 'text', at: { ...at, text: joinedText(stream) } } };
  if (stream.match('<')) skipCollection(stream);
  else if (stream.match('(')) {
    const lines: string[] = [];
    while (!stream.match(')'))
      lines.push(
        stream.at(TEXT)
          ? joinedText(stream)
          : (stream.match('-') ?? stream.match(NAME) ?? stream.expect(NUMBER)).text,
      );
    return { path, lines };
  } else return { path, value: simpleExpression(stream) };
  return { path };
}

function formObject(stream: TokenStream, source: string): FormObject {
  if (stream.at('inherited') || stream.atWord('inline'))
    unsupported(stream.next, 'наследование форм и фреймы', 'inherited forms and frames');
  if (!stream.matchWord('object')) stream.expect('object');
  const first = stream.expect(NAME);
  const [name, type] = stream.match(':') ? [first, stream.expect(NAME)] : [undefined, first];
  const properties: FormProperty[] = [];
  const children: FormObject[] = [];
  while (!stream.match('end')) {
    if (stream.at(END_OF_FILE)) stream.expect('end');
    if (stream.at('inherited') || (stream.atWord('object', 'inline') && stream.peek(1).kind === NAME))
      children.push(stream.nested(() => formObject(stream, source)));
    else properties.push(formProperty(stream, source));
  }
  return { name, type, properties, children };
}

/** Reads a text `.dfm`. */
export function parseForm(source: string, file: string): FormObject {
  if (source.slice(0, 400).includes('TPF0')) {
    unsupported(
      { file, line: 1, column: 1 },
      'двоичный .dfm; сохраните форму как текст (Text DFM)',
      'a binary .dfm; save the form as text (Text DFM)',
    );
  }
  const stream = new TokenStream(tokenize(source, file), source);
  const form = formObject(stream, source);
  stream.expect(END_OF_FILE);
  return form;
}
