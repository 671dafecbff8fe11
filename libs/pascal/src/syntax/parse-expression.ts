import { phrase } from 'pc2005/base';
import { namedType, typeArguments, typeNode } from './parse-type.ts';
import type { TokenStream } from './token-stream.ts';
import { KEYWORDS, NAME, NUMBER, TEXT, type Token, textToken } from './token.ts';
import type { Expression } from './tree.ts';
import { matchDotNetPath } from './dot-net-paths.ts';
import { interpolated } from './parse-interpolation.ts';
import { atArrow, lambda } from './parse-lambda.ts';

const PRECEDENCE = new Map(
  ['??', '= <> < > <= >= in is', '..', '+ - or xor', '* / div mod and shl shr as', '**'].flatMap(
    (operators, level) => operators.split(' ').map((operator) => [operator, level] as const),
  ),
);
/** `a.b[c].d` leans to the left, and so is deep too, though less so than brackets. A long sum is checked in a loop. */
const CHAIN_DEPTH = 0.4;
const CONTROL_CHARACTERS = 32;
const MEMORY_ARRAYS = ['mem', 'memw', 'meml'];

/** `not in` binds as `in` does. */
const operatorAt = (stream: TokenStream): string =>
  stream.at('not') && stream.peek(1).kind === 'in' ? 'in' : stream.next.kind;

export function expression(stream: TokenStream, lowest = 0): Expression {
  return stream.nested(() => {
    let left = unary(stream);
    for (let level; (level = PRECEDENCE.get(operatorAt(stream)) ?? -1) >= lowest;) {
      const at = stream.at('not')
        ? { ...stream.takeModern(), kind: `not ${stream.take().kind}` }
        : stream.take();
      // Powers and `??` group from the right.
      const right =
        typeAfter(stream, at) ?? expression(stream, at.kind === '**' || at.kind === '??' ? level : level + 1);
      left = joined(stream, left, at, right);
    }
    return lowest === 0 && stream.at('?') ? choice(stream, left, stream.take(), ':') : left;
  });
}

function joined(stream: TokenStream, left: Expression, at: Token, right: Expression): Expression {
  if (at.kind === '..') return { kind: 'range', at: left.at, low: left, high: right };
  const isInRange = at.kind.endsWith('in') && right.kind === 'range';
  if (isInRange || at.kind === '??')
    stream.dotNetForms.push(isInRange ? { ...at, kind: '..', text: '..' } : at);
  // `x in a..b` is `x in [a..b]`.
  const second: Expression = isInRange ? { kind: 'brackets', at: right.at, items: [right] } : right;
  return { kind: 'binary', at, operator: at.kind, left, right: second };
}

/** After `is` or `as`, a type that would not read as an expression, with the pattern that may follow it. */
function typeAfter(stream: TokenStream, operator: Token): Expression | undefined {
  if (operator.kind !== 'is' && operator.kind !== 'as') return undefined;
  const at = stream.next;
  const isCompound = stream.at('array') || stream.peek(1).kind === '<' || stream.peek(1).kind === 'of';
  const type = isCompound && stream.attempt(() => typeNode(stream));
  if (!type) return undefined;
  const base: Expression = { kind: 'type', at, type };
  return stream.match('(') ? { kind: 'call', at, base, args: items(stream, ')', expression) } : base;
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
  return expression(stream, PRECEDENCE.get('+'));
}

/** Of a `match`. It reads as an expression, but for a generic type at its start. */
export function pattern(stream: TokenStream): Expression {
  return typeAfter(stream, { ...stream.next, kind: 'is' }) ?? expression(stream);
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
    const isSafe = (stream.atJoined('?', '.') || atSafeSlice(stream)) && !!stream.takeModern();
    if (stream.match('.'))
      base = {
        kind: 'member',
        at: KEYWORDS.has(stream.next.kind) ? stream.take() : stream.expect(NAME),
        base,
        isSafe,
      };
    else if (stream.at('&<')) base = { kind: 'specialised', at: base.at, base, types: typeArguments(stream) };
    else if (stream.match('^')) base = { kind: 'deref', at, base };
    else if (stream.match('('))
      base = { kind: 'call', at: base.at, base, args: items(stream, ')', argument) };
    else if (base.kind === 'name' && MEMORY_ARRAYS.includes(base.at.key) && stream.match('['))
      base = memoryCell(stream, base, at);
    else if (stream.match('['))
      base = { kind: 'index', at, base, args: items(stream, ']', () => indexItem(stream, isSafe)) };
    else return base;
  }
}

/** `a?[1:5]`, and not `c ?[1] : [2]`. */
const atSafeSlice = (stream: TokenStream): boolean =>
  stream.atJoined('?', '[') && stream.peek(-1).end === stream.next.start;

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

function bound(stream: TokenStream): Expression | undefined {
  if (stream.at(':', ']', ',')) return undefined;
  if (!stream.at('^')) return expression(stream);
  const mayBeCharacter = atControlCharacter(stream) && [']', ','].includes(stream.peek(2).kind);
  const character = mayBeCharacter ? controlCharacter(stream.next, stream.peek(1)) : undefined;
  const at = character ? stream.take() : stream.takeModern();
  return { kind: 'fromEnd', at, operand: expression(stream), character };
}

function indexItem(stream: TokenStream, isSafe: boolean): Expression {
  const from = bound(stream);
  const at = stream.matchModern(':');
  if (!at) return from ?? expression(stream);
  return { kind: 'slice', at, from, to: bound(stream), stride: stream.match(':') && bound(stream), isSafe };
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

function controlCharacter(caret: Token, letter: Token): Token {
  const character = String.fromCharCode(letter.text.charCodeAt(0) % CONTROL_CHARACTERS);
  return { ...textToken(caret, character), end: letter.end };
}

function pieceOfText(stream: TokenStream): Token {
  const first = stream.take();
  return first.kind === TEXT ? first : controlCharacter(first, stream.take());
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
  if (at.key === 'new' && stream.peek(1).kind === 'class') return anonymous(stream);
  const ofType = stream.atWord('default', 'typeof') && stream.attempt(() => questionOnType(stream));
  if (ofType) return ofType;
  if (stream.at('var') && ['(', ',', '['].includes(stream.peek(-1).kind)) return capture(stream);
  if (stream.matchModern('|')) return { kind: 'bars', at, items: barredItems(stream) };
  if (atArrow(stream) || stream.at('procedure', 'function')) return lambda(stream);
  const renamed = matchDotNetPath(stream);
  if (renamed) return { kind: 'name', at: renamed };
  if (stream.match(NAME)) return { kind: 'name', at };
  if (at.kind === NUMBER && /bi$/i.test(at.text)) stream.dotNetForms.push(at);
  if (stream.match(NUMBER)) return { kind: 'number', at };
  if (stream.at(TEXT) || atControlCharacter(stream)) return { kind: 'text', at: joinedText(stream) };
  if (stream.match('nil')) return { kind: 'nil', at };
  if (stream.match('inherited')) return { kind: 'inherited', at, name: stream.match(NAME) };
  if (stream.match('[')) return { kind: 'brackets', at, items: items(stream, ']', expression) };
  if (stream.match('(')) return parenthesised(stream, at);
  if (stream.match('$')) return interpolated(stream);
  if (stream.match('if')) return choice(stream, expression(stream), stream.expect('then'), 'else');
  return stream.unexpected(phrase('выражение', 'an expression'));
}

function barredItems(stream: TokenStream): Expression[] {
  const found = stream.list(() => expression(stream));
  stream.expect('|');
  return found;
}

function capture(stream: TokenStream): Expression {
  stream.takeModern();
  return { kind: 'capture', at: stream.expect(NAME), type: stream.match(':') && typeNode(stream) };
}

/** `default(T)` or `typeof(T)`. With a plain name, the checker tells it from a call. */
function questionOnType(stream: TokenStream): Expression | undefined {
  const at = stream.take();
  stream.expect('(');
  const type = typeNode(stream);
  stream.expect(')');
  const isPlain = type.kind === 'named' && !type.args;
  return isPlain ? undefined : { kind: at.key === 'default' ? 'default' : 'typeof', at, type };
}

/** A field without `:=` is named after its value. */
function anonymous(stream: TokenStream): Expression {
  const at = stream.takeModern();
  stream.take();
  stream.expect('(');
  const fields = stream.list(() => {
    const name = stream.peek(1).kind === ':=' ? stream.expect(NAME) : undefined;
    if (name) stream.take();
    const value = expression(stream);
    return { name: name ?? value.at, value };
  });
  stream.expect(')');
  const names = fields.map(({ name }) => name);
  return { kind: 'anonymous', at, names, items: fields.map(({ value }) => value) };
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
  const found = stream.list(() => expression(stream));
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
