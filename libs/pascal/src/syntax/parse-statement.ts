import { nearest, phrase } from 'pc2005/base';
import { fail } from './compile-error.ts';
import { variables } from './parse-declaration.ts';
import { designator, expression, pattern } from './parse-expression.ts';
import { namedType, typeNode } from './parse-type.ts';
import type { TokenStream } from './token-stream.ts';
import { END_OF_FILE, KEYWORDS, NAME, NUMBER, TEXT, type Token } from './token.ts';
import type {
  CaseArm,
  ExceptionHandler,
  Expression,
  LoopVariable,
  MatchArm,
  Statement,
  StatementShape,
} from './tree.ts';

const CLOSERS = ['end', 'until', 'except', 'finally', 'finalization', END_OF_FILE];

/** Statements up to, but not including, the word that closes them. */
export function statementList(stream: TokenStream, item = statement): Statement[] {
  const list = stream.list(() => item(stream), ';');
  if (stream.at('else') && stream.peek(-1).kind === ';')
    fail(stream.peek(-1), 'перед else не ставят «;»', 'there must be no ";" before else');
  if (stream.at('=') && list.at(-1)!.kind === 'call')
    fail(stream.next, 'присваивание пишется «:=», а не «=»', 'assignment is written ":=", not "="');
  if (!stream.at(...CLOSERS)) {
    const last = list.at(-1)!;
    const slip =
      last.kind === 'call' &&
      last.call.kind === 'name' &&
      last.text.length > 2 &&
      nearest(last.text, KEYWORDS);
    if (slip)
      fail(
        last.at,
        `неизвестное слово «${last.text}»; может быть, «${slip}»?`,
        `unknown word "${last.text}"; did you mean "${slip}"?`,
      );
    stream.unexpected(last.kind === 'empty' ? phrase('оператор', 'a statement') : phrase('«;»', '";"'));
  }
  return list.filter(({ kind }) => kind !== 'empty');
}

function closedBy(stream: TokenStream, closer: string): Statement[] {
  const list = statementList(stream);
  stream.expect(closer);
  return list;
}

type Rule = (stream: TokenStream) => StatementShape & { text?: string };

/** Reads a part and the word after it, and keeps the part's source. */
function heading<Part>(stream: TokenStream, read: () => Part, closer?: string): [Part, string] {
  const first = stream.next;
  const result: [Part, string] = [read(), stream.textFrom(first)];
  if (closer) stream.expect(closer);
  return result;
}

const test = (stream: TokenStream, closer?: string): [Expression, string] =>
  heading(stream, () => expression(stream), closer);

function loopVariable(stream: TokenStream): LoopVariable {
  if (stream.at(NAME) && ['.', '['].includes(stream.peek(1).kind))
    return { name: stream.next, declared: false, part: designator(stream) };
  const keyword = stream.match('var');
  if (keyword && stream.matchModern('(')) {
    const unpacked = stream.list(() => stream.expect(NAME));
    stream.expect(')');
    return { name: unpacked[0], declared: true, unpacked };
  }
  const name = stream.expect(NAME);
  const colon = stream.match(':');
  const declaring = keyword ?? colon;
  if (declaring) stream.dotNetForms.push(declaring);
  return { name, type: colon && typeNode(stream), declared: !!declaring };
}

const forRule: Rule = (stream) => {
  const first = stream.next;
  const counter = loopVariable(stream);
  const body = (): { text: string; body: Statement } => {
    const text = stream.textFrom(first);
    stream.expect('do');
    return { text, body: statement(stream) };
  };
  if (stream.match('in')) {
    const source = expression(stream);
    const position = stream.atWord('index') ? stream.takeModern() && stream.expect(NAME) : undefined;
    return { kind: 'foreach', counter, source, position, ...body() };
  }
  stream.expect(':=');
  const from = expression(stream);
  const down = (stream.match('downto') ?? stream.expect('to')).kind === 'downto';
  const to = expression(stream);
  const step = stream.matchWord('step');
  if (step) stream.dotNetForms.push(step);
  return { kind: 'for', counter, from, down, to, stride: step && expression(stream), ...body() };
};

/** What follows the heading of a `case` or a `match`. */
function armsOf<Arm extends CaseArm>(
  stream: TokenStream,
  choices: () => Omit<Arm, 'text' | 'body'>,
): { arms: Arm[]; otherwise?: Statement[] } {
  const arms: Arm[] = [];
  const atElse = (): boolean => stream.at('else') || stream.atWord('otherwise');
  while (!stream.at('end') && !atElse()) {
    const [chosen, text] = heading(stream, choices, ':');
    arms.push({ ...chosen, text, body: statement(stream) } as Arm);
    if (!stream.at('end') && !atElse()) stream.expect(';');
    while (stream.match(';'));
  }
  return { arms, otherwise: stream.take().kind === 'end' ? undefined : closedBy(stream, 'end') };
}

const caseRule: Rule = (stream) => {
  const [selector, text] = test(stream, 'of');
  const labels = (): Pick<CaseArm, 'labels'> => ({ labels: stream.list(() => expression(stream)) });
  return { kind: 'case', selector, text, ...armsOf<CaseArm>(stream, labels) };
};

const matchRule: Rule = (stream) => {
  const [selector, text] = test(stream, 'with');
  const patterns = (): Pick<MatchArm, 'labels' | 'guard'> => ({
    labels: stream.list(() => pattern(stream)),
    guard: stream.matchWord('when') && expression(stream),
  });
  return { kind: 'match', selector, text, ...armsOf<MatchArm>(stream, patterns) };
};

const tryRule: Rule = (stream) => {
  const body = statementList(stream);
  if (stream.match('finally')) return { kind: 'finally', body, cleanup: closedBy(stream, 'end') };
  stream.expect('except');
  const handlers: ExceptionHandler[] = [];
  while (stream.peek(1).kind === NAME && stream.matchWord('on')) {
    const name = stream.peek(1).kind === ':' ? stream.take() : undefined;
    stream.match(':');
    const [type] = heading(stream, () => namedType(stream), 'do');
    handlers.push({ name, type, body: statement(stream) });
    while (stream.match(';'));
  }
  if (handlers.length === 0 || stream.match('else'))
    return { kind: 'except', body, handlers, otherwise: closedBy(stream, 'end') };
  stream.expect('end');
  return { kind: 'except', body, handlers };
};

const RULES: Readonly<Record<string, Rule>> = {
  begin: (stream) => ({ kind: 'block', body: closedBy(stream, 'end') }),
  if(stream) {
    const [condition, text] = test(stream, 'then');
    return {
      kind: 'if',
      condition,
      text,
      then: statement(stream),
      otherwise: stream.match('else') && statement(stream),
    };
  },
  while(stream) {
    const [condition, text] = test(stream, 'do');
    return { kind: 'while', condition, text, body: statement(stream) };
  },
  repeat(stream) {
    const body = statementList(stream);
    const until = stream.expect('until');
    const [condition, text] = test(stream);
    return { kind: 'repeat', body, until, condition, text };
  },
  for: forRule,
  case: caseRule,
  try: tryRule,
  with(stream) {
    const [records, text] = heading(stream, () => stream.list(() => expression(stream)), 'do');
    return { kind: 'with', records, text, body: statement(stream) };
  },
  goto: (stream) => ({ kind: 'goto', label: labelName(stream) }),
  raise: (stream) => ({
    kind: 'raise',
    error: stream.at(';', 'else', ...CLOSERS) ? undefined : expression(stream),
  }),
  var(stream) {
    stream.dotNetForms.push(stream.peek(-1));
    return { kind: 'var', variables: variables(stream) };
  },
  asm(stream) {
    stream.turboForms.push(stream.peek(-1));
    stream.expect('end');
    return { kind: 'foreign', what: 'assembler', text: 'asm … end' };
  },
};

export function labelName(stream: TokenStream): Token {
  const number = stream.match(NUMBER);
  return number ? { ...number, key: number.text } : stream.expect(NAME);
}

/** `loop` and `foreach` are ordinary names in older programs. */
function modernLoop(stream: TokenStream): ReturnType<Rule> | undefined {
  const after = stream.peek(1).kind;
  if (!stream.atWord('loop', 'foreach') || ![NAME, NUMBER, 'var', '('].includes(after)) return undefined;
  if (after === '(' && wordAfterBrackets(stream) !== 'do') return undefined;
  stream.dotNetForms.push(stream.next);
  const keyword = stream.take();
  if (keyword.key === 'foreach') return forRule(stream);
  const [count, text] = test(stream, 'do');
  return { kind: 'loop', count, text: `${keyword.text} ${text}`, body: statement(stream) };
}

/** `yield`, `match` and `lock` are ordinary names too, but no name is followed by these. */
const OPERAND_STARTS = [NAME, NUMBER, TEXT, '$', '|', '-', 'not', 'nil', 'if'];

function modernStatement(stream: TokenStream): ReturnType<Rule> | undefined {
  if (!stream.atWord('yield', 'match', 'lock')) return undefined;
  const after = stream.peek(1);
  const isSpaced = stream.atWord('yield') && ['(', '['].includes(after.kind) && after.start > stream.next.end;
  if (!OPERAND_STARTS.includes(after.kind) && !isSpaced && !isModernBracket(stream)) return undefined;
  const { key } = stream.takeModern();
  if (key === 'match') return matchRule(stream);
  // There is one thread, so nothing needs locking.
  if (key === 'lock') return test(stream, 'do') && { kind: 'block', body: [statement(stream)] };
  stream.yields++;
  const isSequence = !!stream.matchWord('sequence');
  return { kind: 'yield', isSequence, value: expression(stream) };
}

/** `yield(x)` is a call, unless the program has shown itself to be PascalABC.NET's. `lock(x)` is one unless `do` follows. */
function isModernBracket(stream: TokenStream): boolean {
  if (stream.peek(1).kind !== '(') return false;
  return stream.atWord('yield')
    ? stream.dotNetForms.length > 0
    : ['do', 'with'].includes(wordAfterBrackets(stream));
}

function wordAfterBrackets(stream: TokenStream): string {
  let ahead = 1;
  while (![';', 'do', 'with', 'else', ...CLOSERS].includes(stream.peek(ahead).kind)) ahead++;
  return stream.peek(ahead).kind;
}

/** `inline($FA/$FB)`. */
export const atMachineCode = (stream: TokenStream): boolean =>
  stream.atWord('inline') && stream.peek(1).kind === '(';

export function machineCode(stream: TokenStream): StatementShape {
  stream.turboForms.push(stream.take());
  while (!stream.at(';', 'else', ...CLOSERS)) stream.take();
  return { kind: 'foreign', what: 'assembler' };
}

function simpleStatement(stream: TokenStream): ReturnType<Rule> {
  if (atMachineCode(stream)) return machineCode(stream);
  if (stream.at(NAME, NUMBER) && stream.peek(1).kind === ':') {
    const [, text] = heading(stream, () => stream.take(), ':');
    return { kind: 'labelled', text, body: statement(stream) };
  }
  // `@p := address` sets a procedural variable.
  if (stream.at('@') && stream.peek(1).kind === NAME) stream.take();
  const startsWithValue =
    stream.at('|', '$', '[') || (stream.at(TEXT, NUMBER) && stream.peek(1).kind === '.');
  if (!stream.at(NAME, 'inherited', '(') && !startsWithValue) return { kind: 'empty' };
  const target = designator(stream);
  if (!stream.at(':=', '+=', '-=', '*=', '/=')) return { kind: 'call', call: target };
  if (target.kind === 'tuple') stream.dotNetForms.push(stream.next);
  return { kind: 'assign', target, operator: stream.take(), value: expression(stream) };
}

export function statement(stream: TokenStream): Statement {
  return stream.nested(() => {
    const at = stream.next;
    const shape = Object.hasOwn(RULES, at.kind)
      ? RULES[stream.take().kind](stream)
      : (modernLoop(stream) ?? modernStatement(stream) ?? simpleStatement(stream));
    return Object.assign(shape, { at, text: shape.text ?? stream.textFrom(at) });
  });
}
