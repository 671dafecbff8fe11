import { findGame } from 'pc2005/games';
import type { Program } from 'pc2005/machine';
import { problem } from './problem.ts';
import type { Header } from './script.ts';

export async function loadProgram({ program }: Header): Promise<Program> {
  const game = findGame(program);
  if (!game) throw problem(`нет программы ${program}`, `there is no program ${program}`);
  return game;
}
