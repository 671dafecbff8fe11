import { type Phrase, phrase } from 'pc2005/base';
import { routineName, watch } from 'pc2005/pascal';
import type { Debugger } from './debugger.ts';

const STRING = /'[^']*'/g;
/** A name that is not a field's. */
const NAME = /(?<![.\p{L}\d_])[\p{L}_][\p{L}\d_]*/gu;
const MOST_NAMED = 3;

/** Says so if an expression names a local of some routine other than the one that is looked from. */
export function absentLocal({ program, vm }: Debugger, source: string, depth = 0): Phrase | undefined {
  const { compilation, sources } = program.compiled.loader;
  const own = compilation.routines.filter(({ node }) => node && sources.has(node.name.file));
  for (const name of source.replace(STRING, '').match(NAME) ?? []) {
    const key = name.toLowerCase();
    const owners = own.filter(({ variables }) => variables.some((local) => local.name.toLowerCase() === key));
    if (owners.length === 0 || !watch(vm, name, 'en', depth).error) continue;
    // A generic is a routine for each list of types, and an iterator is several.
    const named = [...new Set(owners.map((routine) => routineName(routine)))];
    const list = named.slice(0, MOST_NAMED).join(', ') + (named.length > MOST_NAMED ? '…' : '');
    return phrase(`«${name}» существует только внутри ${list}`, `"${name}" exists only inside ${list}`);
  }
  return undefined;
}
