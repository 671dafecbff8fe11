import type { Program } from 'pc2005/machine';
import { parseScript } from 'pc2005/programs';
import { type Header, Player } from 'pc2005/session';

/** A global's value after each of many rounds of the same input. */
export function* samples(
  program: Program,
  header: Header,
  round: string,
  variable: string,
  rounds: number,
): Generator<number> {
  const { steps } = parseScript(`${round}\nexpect exited false`, program.name);
  const player = new Player(program, {
    ...header,
    steps: Array.from({ length: rounds }, () => steps).flat(),
  });
  while (player.index < player.script.steps.length)
    yield Number(
      player.playTo(Infinity, player.index + steps.length).run.process.state()[variable.toLowerCase()],
    );
}
