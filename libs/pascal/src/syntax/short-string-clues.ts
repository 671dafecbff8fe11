// Uses of a `string` that work only where it has room for 255 characters from the start.
import { declaredNames } from './declared-names.ts';
import { NAME, NUMBER, TEXT, type Token } from './token.ts';
import type { Declaration, SourceModule } from './tree.ts';

function stringVariablesIn(declaration: Declaration): readonly Token[] {
  if (declaration.kind === 'routine') return declaration.body?.declarations.flatMap(stringVariablesIn) ?? [];
  if (declaration.kind !== 'variables' || declaration.value) return [];
  const { type, names } = declaration;
  return type?.kind === 'named' && type.at.key === 'string' ? names : [];
}

/** The place after the bracket that closes the one at `open`. */
function afterBrackets(tokens: readonly Token[], open: number): number {
  let depth = 0;
  let at = open;
  do depth += Number(tokens[at].kind === '[') - Number(tokens[at].kind === ']');
  while (++at < tokens.length && depth > 0);
  return at;
}

function clueAmong(tokens: readonly Token[], mentions: readonly number[]): Token | undefined {
  const isIndexed = (at: number): boolean => tokens[at + 1].kind === '[';
  const isEmptied = (at: number): boolean =>
    tokens[at + 1].kind === ':=' &&
    tokens[at + 2].kind === TEXT &&
    !tokens[at + 2].text &&
    tokens[at + 3].kind === ';';
  const isLength = (at: number): boolean =>
    tokens[at + 2].kind === NUMBER && tokens[at + 2].text === '0' && tokens[at + 3].kind === ']';
  const stores = mentions.filter(
    (at) => isIndexed(at) && tokens[afterBrackets(tokens, at + 1)]?.kind === ':=',
  );
  const isNeverFilled = mentions.every((at) => isIndexed(at) || isEmptied(at));
  const clue = stores.find((at) => isNeverFilled || isLength(at));
  return clue === undefined ? undefined : tokens[clue];
}

/** A string whose length is set through `s[0]`, or which gets characters but never a text. */
export function shortStringClue(module: SourceModule): Token | undefined {
  const { tokens } = module;
  const variables = new Set(module.implementation.declarations.flatMap(stringVariablesIn));
  const mentions = new Map([...variables].map(({ key }): [string, number[]] => [key, []]));
  // A name that is declared twice may mean something else where it is used.
  const seen = new Set<string>();
  for (const name of declaredNames(module)) {
    if (seen.has(name)) mentions.delete(name);
    seen.add(name);
  }
  tokens.forEach((token, at) => {
    if (token.kind === NAME && !variables.has(token) && tokens[at - 1]?.kind !== '.')
      mentions.get(token.key)?.push(at);
  });
  return [...mentions.values()].map((each) => clueAmong(tokens, each)).find(Boolean);
}
