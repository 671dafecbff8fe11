import { baseName } from 'pc2005/base';
import { keystrokeFor } from 'pc2005/machine';
import { gameNamed } from 'pc2005/programs';
import { LiveSession, finish } from 'pc2005/session';
import { RunKeeper } from '../runs/run-keeper.ts';
import { continueRecording, startProgram } from '../runs/run-start.ts';

const STEP_MS = 100;

/** A live run as a window would drive it. */
export function live(tab, start) {
  const { session } = start;
  const keeper = new RunKeeper(tab.drive, start, tab.clock, 'today');
  function act(...actions) {
    for (const action of actions) session.act(action);
    session.run.runUntil(session.run.timeMs + STEP_MS);
    keeper.update();
    return run;
  }
  const run = {
    session,
    keeper,
    loans: start.loans,
    act,
    press: (codes) => act(...codes.split(' ').map((code) => ({ kind: 'press', code }))),
    type: (text) => act(...[...text].map((character) => ({ kind: 'press', ...keystrokeFor(character) }))),
  };
  return act();
}

export function play(tab, game) {
  return live(tab, { session: new LiveSession(gameNamed(game), { program: game, seed: 0, options: {} }) });
}

export async function runProgram(tab, path) {
  return live(tab, await startProgram(tab.drive, path, { program: baseName(path), seed: 0, options: {} }));
}

export async function carryOn(tab, path) {
  return live(tab, finish(await continueRecording(tab.drive, tab.drive.read(path))));
}
