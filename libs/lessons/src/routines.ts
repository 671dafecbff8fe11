import { unknownName } from 'pc2005/base';
import type { Declaration, PascalProgram } from 'pc2005/pascal';

/** A routine's source, from its heading to its `end`. */
export interface RoutineListing {
  readonly name: string;
  readonly file: string;
  readonly line: number;
  readonly text: string;
}

interface Extent {
  readonly names: readonly string[];
  readonly file: string;
  readonly first: number;
  readonly last: number;
}

function extentsIn(declarations: readonly Declaration[], file: string): Extent[] {
  return declarations.flatMap((routine) => {
    if (routine.kind !== 'routine' || !routine.body) return [];
    const { name, owner, body } = routine;
    const names = owner ? [name.text, `${owner.text}.${name.text}`] : [name.text];
    return [{ names, file, first: name.line, last: body.end.line }, ...extentsIn(body.declarations, file)];
  });
}

/** The main program goes by its own name, and by `main`. */
function extentsOf({ compiled: { loader } }: PascalProgram): Extent[] {
  const modules = loader.modules.filter(({ file }) => loader.sources.has(file));
  const routines = modules.flatMap(({ file, tree }) => extentsIn(tree.implementation.declarations, file));
  const programs = modules
    .filter(({ tree }) => !tree.isUnit)
    .map(({ file, tree: { name, main } }) => ({
      names: name ? [name.text, 'main'] : ['main'],
      file,
      first: main.begin.line,
      last: main.end.line,
    }));
  return [...routines, ...programs];
}

/** Throws, with the nearest name, if the program has no such routine. */
export function routineListing(program: PascalProgram, wanted: string): RoutineListing {
  const extents = extentsOf(program);
  const found = extents.find(({ names }) =>
    names.some((name) => name.toLowerCase() === wanted.toLowerCase()),
  );
  if (!found) {
    const known = extents.map(({ names }) => names[0]);
    throw unknownName('нет подпрограммы', 'there is no routine', wanted, known);
  }
  const { names, file, first, last } = found;
  const lines = program.compiled.loader.sources
    .get(file)!
    .split('\n')
    .slice(first - 1, last);
  const indent = new RegExp(`^\\s{0,${lines[0].search(/\S/)}}`);
  return {
    name: names[0],
    file,
    line: first,
    text: lines.map((line) => line.replace(indent, '')).join('\n'),
  };
}
