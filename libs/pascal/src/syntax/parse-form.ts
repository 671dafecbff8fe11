import { fail } from './compile-error.ts';
import { tokenize } from './lexer.ts';
import { simpleExpression } from './parse-expression.ts';
import { TokenStream } from './token-stream.ts';
import { END_OF_FILE, KEYWORDS, NAME, NUMBER, TEXT, type Token, textToken } from './token.ts';
import type { Expression } from './tree.ts';

export interface FormProperty {
  /** `Font.Color` is two names. */
  readonly path: readonly Token[];
  readonly value?: Expression;
  /** `( 'a' 'b' )`. */
  readonly list?: readonly Expression[];
  /** `{ 0A1B }`. */
  readonly data?: Uint8Array;
  /** `< item Width = 50 end >`. */
  readonly items?: readonly (readonly FormProperty[])[];
}

export interface FormObject {
  readonly name?: Token;
  readonly type: Token;
  /** An ancestor's form file, or a frame's, has made it already. */
  readonly isInherited: boolean;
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

/** `#215` is a Unicode number here, whatever the dialect. */
function joinedText(stream: TokenStream): Expression {
  const at = stream.next;
  const pieces = stream.list(() => stream.expect(TEXT), '+');
  return {
    kind: 'text',
    at: textToken(at, pieces.map(({ text, unicodeText = text }) => unicodeText).join('')),
  };
}

/** A number may end with a letter for its type, as in `38596.5d`. */
function signedNumber(stream: TokenStream): Expression {
  const minus = stream.match('-');
  const at = stream.expect(NUMBER);
  if (stream.at(NAME) && stream.next.start === at.end) stream.take();
  return minus ? { kind: 'unary', at: minus, operand: { kind: 'number', at } } : { kind: 'number', at };
}

function formValue(stream: TokenStream): Expression {
  if (stream.at(TEXT)) return joinedText(stream);
  return stream.at(NUMBER, '-') ? signedNumber(stream) : simpleExpression(stream);
}

/** Takes things until a closing token. */
function upTo<Thing>(stream: TokenStream, closing: string, thing: () => Thing): Thing[] {
  const things: Thing[] = [];
  while (!stream.match(closing)) {
    if (stream.at(END_OF_FILE)) stream.expect(closing);
    things.push(stream.nested(thing));
  }
  return things;
}

/** An object or an item may say where it stands among its fellows, as in `[2]`. */
function skipPlace(stream: TokenStream): void {
  if (!stream.match('[')) return;
  stream.expect(NUMBER);
  stream.expect(']');
}

function collectionItem(stream: TokenStream, source: string): FormProperty[] {
  if (!stream.matchWord('item')) stream.expect('item');
  skipPlace(stream);
  return upTo(stream, 'end', () => formProperty(stream, source));
}

const anyWord = (stream: TokenStream): Token =>
  KEYWORDS.has(stream.next.kind) ? stream.take() : stream.expect(NAME);

function formProperty(stream: TokenStream, source: string): FormProperty {
  const path = stream.list(() => anyWord(stream), '.');
  stream.expect('=');
  const data = binaryData(stream, source);
  if (data) return { path, data };
  if (stream.match('<>')) return { path, items: [] };
  if (stream.match('<')) return { path, items: upTo(stream, '>', () => collectionItem(stream, source)) };
  if (stream.match('(')) return { path, list: upTo(stream, ')', () => formValue(stream)) };
  return { path, value: formValue(stream) };
}

function atObject(stream: TokenStream): boolean {
  return ['object', 'inherited', 'inline'].includes(stream.next.key) && stream.peek(1).kind === NAME;
}

function formObject(stream: TokenStream, source: string): FormObject {
  const isInherited = (atObject(stream) ? stream.take() : stream.expect('object')).key === 'inherited';
  const first = stream.expect(NAME);
  const [name, type] = stream.match(':') ? [first, stream.expect(NAME)] : [undefined, first];
  const properties: FormProperty[] = [];
  const children: FormObject[] = [];
  skipPlace(stream);
  upTo(stream, 'end', () =>
    atObject(stream)
      ? children.push(formObject(stream, source))
      : properties.push(formProperty(stream, source)),
  );
  return { name, type, isInherited, properties, children };
}

/** Reads a text `.dfm`. */
export function parseForm(source: string, file: string): FormObject {
  const stream = new TokenStream(tokenize(source, file), source);
  const form = formObject(stream, source);
  stream.expect(END_OF_FILE);
  return form;
}
