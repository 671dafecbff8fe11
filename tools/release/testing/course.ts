import { createHash } from 'node:crypto';

/** The statements and ticks of a whole run, and a digest of both, the state and the frame after every step. */
export function courseOf(player, reportOf) {
  const digest = createHash('sha1');
  const counts = () => `${player.run.process.vm.steps} statements, ${player.run.machine.clock.ticks} ticks`;
  while (!player.finished) {
    const { run } = player.playTo(Infinity, player.index + 1);
    const { exited, timeMs, frame, messages, output, state, error } = reportOf('', run);
    digest.update(JSON.stringify([counts(), exited, timeMs, frame, messages, output, state, error]));
  }
  return `${counts()}, ${digest.digest('hex').slice(0, 12)}`;
}
