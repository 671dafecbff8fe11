import { phrase } from 'pc2005/base';
import { unsupported } from './compile-error.ts';
import { tokenize } from './lexer.ts';
import { namedType } from './parse-type.ts';
import { TokenStream } from './token-stream.ts';
import { END_OF_FILE, KEYWORDS, NAME, NUMBER, TEXT, type Token, textToken } from './token.ts';
import type { Expression } from './tree.ts';
import { matchDotNetPath } from './dot-net-paths.ts';
import { nameAt } from './made-up.ts';
import { atArrow, lambda } from './parse-lambda.ts';

const PRECEDENCE = new Map(
  ['= <> < > <= >= in is', '+ - or xor', '* / div mod and shl shr as', '**'].flatMap((operators, level) =>
    operators.split(' ').map((operator) => [operator, level] as const),
  ),
);
/** `a.b[c].d` leans to the left, and so is deep too, though less so than brackets. A long sum is checked in a loop. */
const CHAIN_DEPTH = 0.4;
const CONTROL_CHARACTERS = 32;
const MEMORY_ARRAYS = ['mem', 'memw', 'meml'];
/** In `$'…'`: a doubled brace, which stands for one, or an expression in braces. */
const BRACES = /(\{\{|\}\}|\{[^{}]*\})/;
const FORMAT_IN_BRACES = /((?:,-?\d{1,3})?(?::[df]\d)?)\}$/i;

export function expression(stream: TokenStream, lowest = 0): Expression {
  return stream.nested(() => {
    let left = unary(stream);
    for (let level; (level = PRECEDENCE.get(stream.next.kind) ?? -1) >= lowest;) {
      const at = stream.take();
      // Powers alone group from the right.
      const right = expression(stream, at.kind === '**' ? level : level + 1);
      left = {
        kind: 'binary',
        at,
        operator: at.kind,
        left,
        right: at.kind === 'in' ? setOrRange(stream, right) : right,
      };
    }
    return lowest === 0 && stream.at('?') ? choice(stream, left, stream.take(), ':') : left;
  });
}

/** `x in a..b` is `x in [a..b]`. */
function setOrRange(stream: TokenStream, low: Expression): Expression {
  if (!stream.at('..')) return low;
  stream.dotNetForms.push(stream.take());
  const { at } = low;
  return { kind: 'brackets', at, items: [{ kind: 'range', at, low, high: simpleExpression(stream) }] };
}

/** The rest of `c ? a : b` or of `if c then a else b`. */
function choice(stream: TokenStream, condition: Expression, at: Token, separator: string): Expression {
  const yes = expression(stream);
  stream.expect(separator);
  stream.dotNetForms.push(at);
  return { kind: 'choice', at, condition, yes, no: expression(stream) };
}

/** An expression that stops before `=`, as a bound in a type must. */
export function simpleExpression(stream: TokenStream): Expression {
  return expression(stream, 1);
}

export function expressionOrRange(stream: TokenStream): Expression {
  const low = expression(stream);
  return stream.match('..') ? { kind: 'range', at: low.at, low, high: expression(stream) } : low;
}

function unary(stream: TokenStream): Expression {
  if (!stream.at('not', '-', '+', '@')) return designator(stream);
  const at = stream.take();
  return { kind: 'unary', at, operand: expression(stream, PRECEDENCE.get('**')) };
}

export function designator(stream: TokenStream): Expression {
  let base = primary(stream);
  for (; ; stream.deepen(CHAIN_DEPTH)) {
    const at = stream.next;
    if (stream.match('.'))
      base = {
        kind: 'member',
        at: KEYWORDS.has(stream.next.kind) ? stream.take() : stream.expect(NAME),
        base,
      };
    else if (stream.match('^')) base = { kind: 'deref', at, base };
    else if (stream.match('('))
      base = { kind: 'call', at: base.at, base, args: items(stream, ')', argument) };
    else if (base.kind === 'name' && MEMORY_ARRAYS.includes(base.at.key) && stream.match('['))
      base = memoryCell(stream, base, at);
    else if (stream.match('[')) base = { kind: 'index', at, base, args: items(stream, ']', indexItem) };
    else return base;
  }
}

function items(stream: TokenStream, closer: string, item: (stream: TokenStream) => Expression): Expression[] {
  const found = stream.at(closer) ? [] : stream.list(() => item(stream));
  stream.expect(closer);
  return found;
}

/** `Mem[a:b]` is `Mem(a, b)^`. Without the colon it is an array of the program's own. */
function memoryCell(stream: TokenStream, base: Expression, at: Token): Expression {
  const args = stream.list(() => expression(stream));
  const offset = args.length === 1 && stream.match(':') && expression(stream);
  stream.expect(']');
  if (!offset) return { kind: 'index', at, base, args };
  return { kind: 'deref', at, base: { kind: 'call', at: base.at, base, args: [...args, offset] } };
}

function indexItem(stream: TokenStream): Expression {
  const index = stream.at(':') ? undefined : expression(stream);
  return !index || stream.at(':') ? unsupported(stream.next, 'срезы', 'slices') : index;
}

function argument(stream: TokenStream): Expression {
  const value = expression(stream);
  if (!stream.match(':')) return value;
  return {
    kind: 'format',
    at: value.at,
    value,
    width: expression(stream),
    decimals: stream.match(':') && expression(stream),
  };
}

/** `^M` is #13. */
function atControlCharacter(stream: TokenStream): boolean {
  const letter = stream.peek(1);
  return stream.at('^') && letter.start === stream.next.end && /^[a-z@[\]]$/i.test(letter.text);
}

function pieceOfText(stream: TokenStream): Token {
  const first = stream.take();
  if (first.kind === TEXT) return first;
  const letter = stream.take();
  const character = String.fromCharCode(letter.text.charCodeAt(0) % CONTROL_CHARACTERS);
  return { ...textToken(first, character), end: letter.end };
}

/** A string, with the control characters that touch it: `'done'^M^J`. */
function joinedText(stream: TokenStream): Token {
  let all = pieceOfText(stream);
  while (stream.next.start === all.end && (stream.at(TEXT) || atControlCharacter(stream))) {
    const { text, unicodeText = text, dosText = text, end } = pieceOfText(stream);
    all = {
      ...all,
      end,
      text: all.text + text,
      unicodeText: (all.unicodeText ?? all.text) + unicodeText,
      dosText: (all.dosText ?? all.text) + dosText,
    };
  }
  return all;
}

function primary(stream: TokenStream): Expression {
  const at = stream.next;
  if (at.key === 'new' && stream.peek(1).kind === NAME) return creation(stream);
  if (atArrow(stream) || stream.at('procedure', 'function')) return lambda(stream);
  const renamed = matchDotNetPath(stream);
  if (renamed) return { kind: 'name', at: renamed };
  if (stream.match(NAME)) return { kind: 'name', at };
  if (stream.match(NUMBER)) return { kind: 'number', at };
  if (stream.at(TEXT) || atControlCharacter(stream)) return { kind: 'text', at: joinedText(stream) };
  if (stream.match('nil')) return { kind: 'nil', at };
  if (stream.match('inherited')) return { kind: 'inherited', at, name: stream.match(NAME) };
  if (stream.match('[')) return { kind: 'brackets', at, items: items(stream, ']', expressionOrRange) };
  if (stream.match('(')) return parenthesised(stream, at);
  if (stream.match('$')) return interpolated(stream);
  if (stream.match('if')) return choice(stream, expression(stream), stream.expect('then'), 'else');
  return stream.unexpected(phrase('выражение', 'an expression'));
}

function parenthesised(stream: TokenStream, at: Token): Expression {
  if (stream.at(NAME) && stream.peek(1).kind === ':') {
    const names: Token[] = [];
    const values: Expression[] = [];
    do {
      names.push(stream.expect(NAME));
      stream.expect(':');
      values.push(expression(stream));
    } while (stream.match(';') && !stream.at(')'));
    stream.expect(')');
    return { kind: 'tuple', at, items: values, names };
  }
  const found = stream.list(() => expressionOrRange(stream));
  stream.expect(')');
  return found.length === 1 ? found[0] : { kind: 'tuple', at, items: found };
}

function creation(stream: TokenStream): Expression {
  const at = stream.take();
  const type = namedType(stream);
  const isArray = !!stream.match('[');
  stream.dotNetForms.push(at);
  return {
    kind: 'new',
    at,
    type,
    isArray,
    args: isArray || stream.match('(') ? items(stream, isArray ? ']' : ')', expression) : [],
    elements: isArray && stream.match('(') ? items(stream, ')', expression) : undefined,
  };
}

/** `{x,5:f2}` is `string.Format('{0,5:f2}', x)`. */
function formatted(value: Expression, piece: string, at: Token): Expression {
  const [, format] = FORMAT_IN_BRACES.exec(piece) ?? [];
  if (!format) unsupported(at, `формат в ${piece}`, `the format in ${piece}`);
  const pattern: Expression = { kind: 'text', at: textToken(at, `{0${format}}`) };
  const type: Expression = { kind: 'name', at: nameAt(at, 'string') };
  return {
    kind: 'call',
    at,
    base: { kind: 'member', at: nameAt(at, 'Format'), base: type },
    args: [pattern, value],
  };
}

function interpolated(stream: TokenStream): Expression {
  const at = stream.expect(TEXT);
  stream.dotNetForms.push(stream.peek(-2));
  const literal = (text: string): Expression => ({ kind: 'text', at: textToken(at, text) });
  const parts = at.text.split(BRACES).map((piece, index): Expression => {
    if (index % 2 === 0) return literal(piece);
    if (piece === '{{' || piece === '}}') return literal(piece[0]);
    const text = piece.slice(1, -1);
    const inner = new TokenStream(tokenize(text, at.file, at), text);
    const part = expression(inner);
    return inner.at(END_OF_FILE) ? part : formatted(part, piece, at);
  });
  return { kind: 'interpolated', at, parts };
}
