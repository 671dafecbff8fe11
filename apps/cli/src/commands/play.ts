import type { Command } from 'commander';
import { randomInt } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { GAMES } from 'pc2005/games';
import { checkOption, gameNamed } from 'pc2005/programs';
import { LiveSession, parseSeed } from 'pc2005/session';
import { flagParser } from '../failure.ts';
import { playInTerminal } from '../terminal.ts';

interface PlayFlags {
  readonly record?: string;
  readonly seed?: number;
  readonly option?: string[];
}

async function play(name: string, flags: PlayFlags): Promise<void> {
  const game = gameNamed(name);
  const chosen = (flags.option ?? []).map((pair) => {
    const [option, value = ''] = pair.split('=');
    return checkOption(game.name, option, value);
  });
  const options = { rules: '2', ...Object.fromEntries(chosen), display: 'text', answers: 'recorded' };
  const session = new LiveSession(game, {
    program: game.name,
    seed: flags.seed ?? randomInt(2 ** 32),
    options,
  });
  const { record } = flags;
  // Written at every change, so that even a killed process leaves its game behind.
  await playInTerminal(session, () => record && writeFileSync(record, session.text()));
}

export function addPlay(cli: Command): void {
  cli
    .command('play')
    .description('play in the terminal, in text mode')
    .argument('<game>', GAMES.map(({ name }) => name).join(' or '))
    .option('--record <file>', 'write the game as a .keys script')
    .option('--seed <number>', 'the seed of the deals (default: a fresh one)', flagParser(parseSeed))
    .option(
      '--option <name=value>',
      'a script option, such as lang=en; repeatable',
      (pair, earlier: string[] = []) => [...earlier, pair],
    )
    .action(play);
}
