// Syntax that stands for what a program did not have to write.
import { NAME, type Token } from './token.ts';
import type { Expression, ParameterNode, RoutineNode, Statement } from './tree.ts';

export const nameAt = (at: Token, text: string): Token => ({
  ...at,
  kind: NAME,
  text,
  key: text.toLowerCase(),
});

/** The `end` of a routine whose last token is `last`. Where none was written, it has no text and stands just after. */
export function endAfter(last: Token): Token {
  if (last.kind === 'end') return last;
  const { start, end, column } = last;
  return { ...last, kind: 'end', text: '', key: '', start: end, column: column + end - start };
}

export function assignmentAt(at: Token, target: Expression, value: Expression, text: string): Statement {
  return { kind: 'assign', at, target, operator: { ...at, kind: ':=' }, value, text };
}

export function resultAssignment(at: Token, value: Expression, text: string): Statement {
  return assignmentAt(at, { kind: 'name', at: nameAt(at, 'Result') }, value, text);
}

/** `Self.field := value`. */
export function fieldAssignment(field: Token, value: Expression): Statement {
  const target: Expression = { kind: 'member', at: field, base: { kind: 'name', at: nameAt(field, 'Self') } };
  return assignmentAt(field, target, value, field.text);
}

export function routineOf(
  keyword: string,
  name: Token,
  parameters: readonly ParameterNode[],
  statements: readonly Statement[],
  end = name,
): RoutineNode {
  return {
    kind: 'routine',
    keyword,
    name,
    parameters,
    isClassMethod: false,
    directives: new Set(),
    text: name.text,
    body: { declarations: [], statements, begin: name, end: endAfter(end) },
  };
}
