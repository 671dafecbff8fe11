import type { Program } from 'pc2005/machine';
import { gameNamed } from './options.ts';
import type { Header } from './script.ts';

export async function loadProgram({ program }: Header): Promise<Program> {
  return gameNamed(program);
}
