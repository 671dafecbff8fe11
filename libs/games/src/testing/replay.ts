import { Player, parseScriptWith, reportOf } from 'pc2005/session';
import { findGame } from '../games.ts';

export const parseScript = (text) => parseScriptWith({ nameOf: (name) => name, termsOf: findGame }, text);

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
