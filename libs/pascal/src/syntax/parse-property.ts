// Properties. PascalABC.NET's richer ones become a plain property over hidden methods or a hidden field.
import { nameAt, resultAssignment, routineOf } from './made-up.ts';
import { expression } from './parse-expression.ts';
import { parameterList } from './parse-routine.ts';
import { statement } from './parse-statement.ts';
import { typeNode } from './parse-type.ts';
import type { TokenStream } from './token-stream.ts';
import { NAME, type Token } from './token.ts';
import type { Expression, PropertyNode, RoutineNode, Statement, Variables } from './tree.ts';

const DIRECTIVES = ['default', 'virtual', 'override', 'abstract', 'reintroduce'];
const CLAUSE_WORDS = ['read', 'write', 'default', 'stored', 'nodefault'];

/** What follows `read` or `write`: nothing in an interface, a name, or code. */
interface Clause {
  readonly at: Token;
  readonly name?: Token;
  readonly code?: Statement;
}

function clause(stream: TokenStream, word: string): Clause | undefined {
  const at = stream.matchWord(word);
  if (!at) return undefined;
  if (stream.at(';') || (stream.atWord('read', 'write') && stream.peek(1).kind === ';')) return { at };
  const after = stream.peek(1);
  if (stream.at(NAME) && (after.kind === ';' || CLAUSE_WORDS.includes(after.key)))
    return { at, name: stream.take() };
  stream.dotNetForms.push(stream.next);
  if (word === 'write') return { at, code: statement(stream) };
  const first = stream.next;
  return { at, code: resultAssignment(first, expression(stream), stream.textFrom(first)) };
}

const accessorName = (kind: 'get' | 'set', { text }: Token): string => `${kind}_${text}`;

/** An assignment whose operator is `write` calls its target, if that is a method. */
function codeOf({ at, name, code }: Clause, { parameters = [] }: PropertyNode): Statement | undefined {
  if (!name) return code;
  const base: Expression = { kind: 'name', at: name };
  const args = parameters.map((parameter): Expression => ({ kind: 'name', at: parameter.name }));
  if (at.key === 'read')
    return resultAssignment(name, args.length > 0 ? { kind: 'call', at: name, base, args } : base, name.text);
  const value: Expression = { kind: 'name', at: nameAt(name, 'value') };
  return args.length > 0
    ? {
        kind: 'call',
        at: name,
        call: { kind: 'call', at: name, base, args: [...args, value] },
        text: name.text,
      }
    : { kind: 'assign', at: name, target: base, operator: at, value, text: name.text };
}

function accessor(node: PropertyNode, part: Clause, directives: ReadonlySet<string>): RoutineNode {
  const { name, parameters = [], result, isStatic = false } = node;
  const code = codeOf(part, node);
  const isGetter = part.at.key === 'read';
  const value = { name: nameAt(name, 'value'), mode: 'value', type: result! } as const;
  const made = routineOf(
    isGetter ? 'function' : 'procedure',
    nameAt(name, accessorName(isGetter ? 'get' : 'set', name)),
    isGetter ? parameters : [...parameters, value],
    code ? [code] : [],
  );
  const body = code && made.body;
  return { ...made, result: isGetter ? result : undefined, isClassMethod: isStatic, directives, body };
}

function autoProperty(stream: TokenStream, node: PropertyNode): [Variables, PropertyNode] {
  const field = nameAt(node.name, `<${node.name.text}>`);
  const value = stream.match(':=') && expression(stream);
  stream.expect(';');
  return [
    { kind: 'variables', names: [field], type: node.result, value },
    { ...node, read: field, write: field },
  ];
}

/** The property comes last, after what it stands on. */
export function propertyMembers(
  stream: TokenStream,
  isStatic = false,
): (Variables | RoutineNode | PropertyNode)[] {
  const isAuto = stream.atWord('auto') && stream.takeModern();
  stream.expect('property');
  const name = stream.expect(NAME);
  const parameters = stream.match('[') && parameterList(stream, ']');
  const result = stream.match(':') && typeNode(stream);
  const heading = { kind: 'property', name, parameters, result, isStatic, isDefault: false } as const;
  if (isAuto) return autoProperty(stream, heading);
  const index = stream.matchWord('index') && expression(stream);
  const writesFirst = clause(stream, 'write');
  const clauses = [clause(stream, 'read'), writesFirst ?? clause(stream, 'write')];
  while (stream.matchWord('default') ?? stream.matchWord('stored')) expression(stream);
  stream.matchWord('nodefault');
  stream.expect(';');
  const directives = new Set<string>();
  while (stream.atWord(...DIRECTIVES) && stream.peek(1).kind === ';') {
    directives.add(stream.take().key);
    stream.take();
  }
  const isDefault = directives.delete('default');
  const methods = clauses.map((part) =>
    part && (!part.name || directives.size > 0) ? accessor(heading, part, directives) : undefined,
  );
  const [read, write] = clauses.map((part, at) => methods[at]?.name ?? part?.name);
  return [...methods.filter((method) => !!method), { ...heading, index, read, write, isDefault }];
}
