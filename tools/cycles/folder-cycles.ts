import { posix } from 'node:path';

/** For each file, the files that it imports. */
export type ImportGraph = ReadonlyMap<string, readonly string[]>;

/** One import that leads from a folder to another. */
export interface Crossing {
  readonly importer: string;
  readonly imported: string;
}

type Crossings = ReadonlyMap<string, ReadonlyMap<string, Crossing>>;

/**
 * For each folder, one import into every other folder that it uses; a subfolder is a folder of its own.
 * A library's index, and a file that nothing imports, as a test or `main.ts`, stand above their folders.
 */
function crossingsOf(graph: ImportGraph): Crossings {
  const used = new Set([...graph.values()].flat());
  const placeOf = (file: string): string =>
    used.has(file) && !file.endsWith('/src/index.ts') ? posix.dirname(file) : file;
  const crossings = new Map<string, Map<string, Crossing>>();
  for (const [importer, files] of graph) {
    const from = placeOf(importer);
    const own = crossings.get(from) ?? new Map<string, Crossing>();
    crossings.set(from, own);
    for (const imported of files)
      if (placeOf(imported) !== from) own.set(placeOf(imported), { importer, imported });
  }
  return crossings;
}

function shortestCycle(crossings: Crossings, start: string): Crossing[] | undefined {
  // Iterating a map visits what is added meanwhile, so this is a search in breadth.
  const routes = new Map<string, Crossing[]>([[start, []]]);
  for (const [folder, route] of routes) {
    for (const [next, crossing] of crossings.get(folder) ?? []) {
      if (next === start) return [...route, crossing];
      if (!routes.has(next)) routes.set(next, [...route, crossing]);
    }
  }
  return undefined;
}

/** The shortest way back into each folder that has one, without repeats. */
export function folderCycles(graph: ImportGraph): Crossing[][] {
  const crossings = crossingsOf(graph);
  const cycles = new Map<string, Crossing[]>();
  for (const folder of crossings.keys()) {
    const cycle = shortestCycle(crossings, folder);
    if (cycle)
      cycles.set(
        cycle
          .map(({ importer }) => importer)
          .sort()
          .join(),
        cycle,
      );
  }
  return [...cycles.values()];
}
