import type { GameProgram } from 'pc2005/games';
import { LiveSession, checkOption, parseSeed } from 'pc2005/session';
import type { Launch, Pc } from '../../pc.ts';
import { freshHeader } from '../../runs/live-run.ts';
import { openRunWindow } from '../../runs/run-window.ts';

export async function openGame(pc: Pc, game: GameProgram, { seed, ...parameters }: Launch): Promise<void> {
  // Other parameters, such as a mailing's tracking codes, are not ours to refuse.
  const known = Object.entries(parameters).filter(([name]) => Object.hasOwn(game.options, name));
  const options = Object.fromEntries(known.map(([name, value]) => checkOption(game.name, name, value)));
  const header = freshHeader(game.name, options, seed ? parseSeed(seed) : undefined);
  await openRunWindow(pc, { session: new LiveSession(game, header) });
}
