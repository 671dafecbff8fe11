import type { Statement } from 'pc2005/pascal';

/** The lists of statements that stand directly in one. A lone statement is a list of one. */
export function listsIn(statement: Statement): (readonly Statement[])[] {
  switch (statement.kind) {
    case 'block':
    case 'repeat':
      return [statement.body];
    case 'if':
      return statement.otherwise ? [[statement.then], [statement.otherwise]] : [[statement.then]];
    case 'case':
    case 'match':
      return [...statement.arms.map(({ body }) => [body]), statement.otherwise ?? []];
    case 'finally':
      return [statement.body, statement.cleanup];
    case 'except':
      return [statement.body, ...statement.handlers.map(({ body }) => [body]), statement.otherwise ?? []];
    default:
      return 'body' in statement ? [[statement.body]] : [];
  }
}

/** These and all that stand in them, in the order of the source. */
export function everyStatement(statements: readonly Statement[], found: Statement[] = []): Statement[] {
  for (const statement of statements) {
    found.push(statement);
    for (const list of listsIn(statement)) everyStatement(list, found);
  }
  return found;
}

/** The plain name that a statement calls, in lower case, if it is such a call. */
export function callIn(statement: Statement): { word?: string; hasArguments?: boolean } {
  if (statement.kind !== 'call') return {};
  const { call } = statement;
  const callee = call.kind === 'call' ? call.base : call;
  if (callee.kind !== 'name') return {};
  return { word: callee.at.key, hasArguments: call.kind === 'call' && call.args.length > 0 };
}
