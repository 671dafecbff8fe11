import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { encodeText } from 'pc2005/base';
import { findGame } from 'pc2005/games';
import { LiveSession, Player, Replay, finish, printScript, reportOf } from 'pc2005/session';
import { expect, it } from 'vitest';
import { parseScript, readScript } from './index.ts';
import { loadProgram } from './load-program.ts';
import { liveInput, playLive } from './testing/arbitraries.ts';
import { runScript, shippedProgram } from './testing/pascal.ts';

const listing = shippedProgram('TicTacToe', 'TicTacToe.pas');

function compare(keys) {
  const [pascal, own] = [listing, findGame('tictactoe')].map((program) =>
    runScript(program, `press Enter ${keys}`).run.process.state(),
  );
  expect(pascal.a.map((row) => row.map((cell) => '.XO'[cell]).join(''))).toEqual(own.board);
  expect([[null, 'X', 'O', 'draw'][pascal.itog], [pascal.x, pascal.y]]).toEqual([own.result, own.cursor]);
  return own.result;
}

it('ends the tic-tac-toe listing with the board and result of the TypeScript game', () => {
  const key = fc.oneof(
    {
      weight: 150,
      arbitrary: fc.constantFrom(
        'Left Enter',
        'Right Enter',
        'Up Enter',
        'Down Enter',
        'Left',
        'Up*8',
        'A',
        'F2',
      ),
    },
    fc.constant('Space'),
  );
  const results = new Set();
  fc.assert(
    fc.property(
      fc.array(key, { minLength: 100, maxLength: 200 }),
      (keys) => void results.add(compare(keys.join(' '))),
    ),
    { numRuns: 60 },
  );
  expect(results).toEqual(new Set([null, 'X', 'O']));
});

it('calls a full board a draw in the listing too', () => {
  const clicks = readScript(readFileSync('libs/coursework/disk/Demos/draw.keys')).steps.filter(
    ({ kind }) => kind === 'click',
  );
  const cells = [[7, 7], ...clicks.map(({ x, y }) => [Math.floor((x - 20) / 26), Math.floor((y - 50) / 26)])];
  const keys = cells
    .slice(1)
    .map(([x, y], at) => `Right*${15 + x - cells[at][0]} Down*${15 + y - cells[at][1]} Enter`);
  expect(compare(keys.join(' '))).toBe('draw');
});

it.each([
  ['TicTacToe', 'TicTacToe.pas'],
  ['Samples', 'Ball.pas'],
  ['Samples', 'Walker.pas'],
  ['Samples', 'Stars.pas'],
])('replays and seeks a live run of %s/%s from its recording alone', async (folder, name) => {
  const program = shippedProgram(folder, name);
  await fc.assert(
    fc.asyncProperty(liveInput, fc.nat(100), async (input, percent) => {
      const live = playLive(
        new LiveSession(program, { program: name, seed: 7, options: {} }),
        input.slice(0, 25),
      );
      const script = parseScript(live.text());
      const replay = finish(Replay.open(await loadProgram(script), script));
      expect(reportOf(name, replay.run)).toEqual(reportOf(name, live.run));
      finish(replay.seek((replay.timeline.length * percent) / 100));
      const { index, timeMs } = replay.timeline.momentAt(replay.position);
      const played = new Player(program, script).playTo(Infinity, index);
      if (timeMs > played.run.timeMs) played.playTo(timeMs, index + 1);
      expect(reportOf(name, replay.run)).toEqual(reportOf(name, played.run));
    }),
    { numRuns: 10 },
  );
});

it('carries any file in a script', () => {
  const content = fc.oneof(
    fc.uint8Array(),
    fc
      .array(fc.constantFrom('\n', '\r\n', '|', ' ', '#', 'я', '\t', '"'))
      .map((parts) => encodeText(`${parts.join('')}\n`)),
  );
  fc.assert(
    fc.property(content, (bytes) => {
      const files = [{ path: 'a b.txt', bytes }];
      expect(
        readScript(
          encodeText(
            printScript({ program: 'a.pas', seed: 0, options: {}, steps: [], files }).replaceAll(
              '\n',
              '\r\n',
            ),
          ),
        ).files,
      ).toEqual(files);
    }),
  );
});
