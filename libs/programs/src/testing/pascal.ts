import { readFileSync, readdirSync } from 'node:fs';
import { Disk } from 'pc2005/machine';
import { folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { Player } from 'pc2005/session';
import { parseScript } from '../index.ts';

export function shippedProgram(folder, name) {
  const root = `libs/coursework/disk/Pascal/${folder}`;
  return pascalProgram(
    name,
    folderOfDisk(
      new Disk(readdirSync(root).map((path) => ({ path, bytes: readFileSync(`${root}/${path}`) }))),
    ),
  );
}

export const runScript = (program, text) => new Player(program, parseScript(text, program.name)).playTo();
