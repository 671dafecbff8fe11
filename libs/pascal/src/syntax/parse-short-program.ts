// A program after `##` has no `begin` and no `end`. After `###` it also has the short names of the unit SF.
import { phrase } from 'pc2005/base';
import { endAfter, nameAt } from './made-up.ts';
import { constant, typeDefinition, usesClauses } from './parse-declaration.ts';
import { readAttributes, routine } from './parse-routine.ts';
import { statement, statementList } from './parse-statement.ts';
import type { TokenStream } from './token-stream.ts';
import { END_OF_FILE, NAME } from './token.ts';
import type { Declaration, SourceModule, Statement } from './tree.ts';

/** A section goes on while a name is followed by one of `signs`; anything else is a statement. */
function entries<Entry>(
  stream: TokenStream,
  entry: (stream: TokenStream) => Entry,
  signs: string[],
): Entry[] {
  const found: Entry[] = [];
  do {
    found.push(entry(stream));
    stream.expect(';');
  } while (stream.at(NAME) && signs.includes(stream.peek(1).kind));
  return found;
}

function atRoutine(stream: TokenStream): boolean {
  const isAttributed =
    stream.at('[') && stream.peek(2).kind === ']' && ['function', 'procedure'].includes(stream.peek(3).kind);
  return isAttributed || (stream.at('procedure', 'function') && stream.peek(1).kind === NAME);
}

/** Routines, types and constants may stand among the statements. All of them are known to every statement. */
export function shortProgram(stream: TokenStream): Pick<SourceModule, 'implementation' | 'main'> {
  const begin = stream.takeModern();
  const shortNames = begin.kind === '###' ? [{ name: nameAt(begin, 'SF') }] : [];
  const uses = [...shortNames, ...usesClauses(stream)];
  const declarations: Declaration[] = [];
  function item(): Statement {
    for (;;) {
      if (atRoutine(stream)) declarations.push(routine(stream, 'required', readAttributes(stream)));
      else if (stream.match('const')) declarations.push(...entries(stream, constant, ['=', ':']));
      else if (stream.match('type'))
        declarations.push({ kind: 'types', types: entries(stream, typeDefinition, ['=', '<']) });
      else return statement(stream);
    }
  }
  const statements = statementList(stream, item);
  const end = endAfter(stream.next);
  if (!stream.at(END_OF_FILE)) stream.unexpected(phrase('оператор', 'a statement'));
  return { implementation: { uses, declarations }, main: { declarations: [], begin, statements, end } };
}
