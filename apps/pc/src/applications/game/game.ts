import { checkOption, gameNamed } from 'pc2005/programs';
import { LiveSession, parseSeed } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import { usualPlayers } from '../../runs/game/players.ts';
import { freshHeader } from '../../runs/live-run.ts';
import type { Launch } from '../../shell/launch.ts';
import { openRunWindow } from '../../starting/open-run-window.ts';

/** With `start=new` it begins a game at once. */
export async function openGame(
  pc: Pc,
  gameName: string,
  { seed, start, ...parameters }: Launch,
): Promise<void> {
  const game = gameNamed(gameName);
  // Other parameters, such as a mailing's tracking codes, are not ours to refuse.
  const known = Object.entries(parameters).filter(([name]) => Object.hasOwn(game.options, name));
  const options = Object.fromEntries(known.map(([name, value]) => checkOption(game.name, name, value)));
  const header = freshHeader(
    game.name,
    { ...usualPlayers(game), ...options },
    seed ? parseSeed(seed) : undefined,
  );
  const { live } = await openRunWindow(pc, { session: new LiveSession(game, header) });
  if (start === 'new') live.act({ kind: 'set', name: 'command', value: 'new' });
}
