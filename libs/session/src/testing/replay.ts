import { findGame } from 'pc2005/games';
import { Player, parseScript, reportOf } from '../index.ts';

export function playerOf(text) {
  const script = parseScript(text);
  return new Player(findGame(script.program), script);
}

export function replay(text, timeMs = Infinity) {
  const { run, script, failures } = playerOf(text).playTo(timeMs);
  return {
    ...reportOf(script.program, run),
    failures: failures.map(({ line, message }) => `${line}: ${message}`),
  };
}
