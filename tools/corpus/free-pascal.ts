// Tells a program from a broken draft, by asking Free Pascal. Nothing is linked or run.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { inScratchFolder } from '../oracle/scratch.ts';

const GRAPH_SOURCE = new URL('../../libs/pascal/src/units/graph/Graph.pas', import.meta.url);
const TIMEOUT_MS = 30_000;

/** Free Pascal has no Graph for every system, so it gets the headings of ours. */
function standInGraph(): string {
  const [headings] = readFileSync(GRAPH_SOURCE, 'utf8').split(/^implementation/m);
  const external = headings
    .replace(/^uses .*/m, '')
    .replace(/^((?:procedure|function) .*?;)(?: external;)?$/gm, '$1 external;');
  return `${external.replace(/^\/\/\/.*/gm, '')}implementation end.`;
}

export function compilesAsTurbo(file: string): boolean {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'graph.pas'), standInGraph());
    const flags = ['-Mtp', '-Sg', '-Cn', '-v0', `-Fu${folder}`, `-FE${folder}`];
    const { status, error } = spawnSync('fpc', [...flags, resolve(file)], {
      cwd: folder,
      timeout: TIMEOUT_MS,
    });
    if (error) throw error;
    return status === 0;
  });
}
