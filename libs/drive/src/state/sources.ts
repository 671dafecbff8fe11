import { decodeText, extensionOf } from 'pc2005/base';
import { isPascal } from 'pc2005/programs';

// These read a source without the compiler, since one that is being typed seldom parses.
const COMMENT_OR_STRING = /'[^'\n]*'?|\{[^}]*\}?|\(\*[^]*?(?:\*\)|$)|\/\/.*/g;
const USES_OR_STRING = /'[^'\n]*'?|(?<![\p{L}\p{N}_])uses\s([^;]*)/giu;
const USED_UNIT = /([\p{L}_][\p{L}\p{N}_.]*)(?:\s+in\s*'([^']*)')?/giu;
const ROUTINE_OR_STRING =
  /'[^'\n]*'?|(?<![\p{L}\p{N}_])(?:procedure|function|constructor|destructor)\s+(?!of\s)(operator\s*[-+*/=<>]+|operator\s+\p{L}+|[\p{L}_](?:[\p{L}\p{N}_.]|<[\p{L}\p{N}_, ]+>)*)/giu;

export interface RoutinePlace {
  readonly name: string;
  readonly line: number;
}

/** The lines stay where they were. */
function withoutComments(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) =>
    found[0] === "'" ? found : ` ${found.replace(/./g, '')}`,
  );
}

/** Whether the compiler reads it: Pascal, a file to include, or a form. */
export function isSource(path: string): boolean {
  return isPascal(path) || ['.inc', '.dfm'].includes(extensionOf(path));
}

/** For each unit in any of its `uses` clauses, the files that may hold it, the likelier first. */
export function usedFiles(source: Uint8Array): string[][] {
  const clauses = [...withoutComments(decodeText(source)).matchAll(USES_OR_STRING)];
  return clauses
    .flatMap(([, clause = '']) => [...clause.matchAll(USED_UNIT)])
    .map(([, name, path]) => (path ? [path, `${name}.pas`] : [`${name}.pas`]));
}

/** The names in its `{$I name}` directives. */
export function includedFiles(source: Uint8Array): string[] {
  const names = [...decodeText(source).matchAll(/\{\$(?:i|include)\s+'?([^\s}'+-][^}']*)/gi)];
  return names.map(([, name]) => name.trim()).map((name) => (extensionOf(name) ? name : `${name}.pas`));
}

export function stringsIn(source: Uint8Array): string[] {
  return [...withoutComments(decodeText(source)).matchAll(/'([^'\n]*)'/g)].map(([, text]) => text);
}

/** Each routine once, at its body rather than at an earlier heading. */
export function routinesIn(text: string): RoutinePlace[] {
  const code = withoutComments(text);
  const routines = new Map<string, RoutinePlace>();
  let line = 1;
  let counted = 0;
  for (const { 1: name, index } of code.matchAll(ROUTINE_OR_STRING)) {
    if (!name) continue;
    line += code.slice(counted, index).split('\n').length - 1;
    counted = index;
    const key = name.toLowerCase();
    routines.delete(key.slice(key.indexOf('.') + 1));
    routines.set(key, { name, line });
  }
  return [...routines.values()];
}
