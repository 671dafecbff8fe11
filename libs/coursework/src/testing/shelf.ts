import { baseName, folderOf } from 'pc2005/base';
import { Disk, type Program } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { loadProgram, readScript } from 'pc2005/programs';
import { Player } from 'pc2005/session';
import { shippedFiles } from '../shipped-files.ts';

const disk = new Disk(shippedFiles());
const compiled = new Map<string, Program>();

/** Plays a script whose program is on the shelf, and throws at its first unmet `expect`. */
export async function playOnShelf(text: string) {
  const script = readScript(new TextEncoder().encode(text));
  const folder = folderOfDisk(disk, `Pascal/Shelf/${baseName(folderOf(script.program))}`);
  if (!compiled.has(script.program)) compiled.set(script.program, await loadProgram(script, () => folder));
  const player = new Player(compiled.get(script.program), script);
  const { run, failures } = player.playTo(Infinity);
  if (failures.length > 0) throw new Error(`line ${failures[0].line}: ${failures[0].message}`);
  run.settle(1000);
  return { run, state: run.process.state(), text: run.machine.visibleText() };
}

/** Starts one of the Delphi projects. Each of `steps` is a line of a script. */
export const useProject = (name: string, ...steps: string[]) =>
  playOnShelf(
    [`program ${name}/${name}.dpr`, 'seed 1', 'option dialect delphi', 'wait 500ms', ...steps].join('\n'),
  );
