import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { findGame } from 'pc2005/games';
import { Random } from 'pc2005/machine';
import { LiveSession, Player, Replay, decodeLink, encodeLink, finish, reportOf } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { gameNamed } from './game-named.ts';
import { parseScript } from './scripts.ts';
import { liveInput, playLive } from './testing/arbitraries.ts';

const header = fc.record({
  program: fc.constantFrom('fifteen', 'tictactoe'),
  seed: fc.nat(2 ** 32 - 1),
  options: fc.record({
    display: fc.constantFrom('graphics', 'graphics', 'text'),
    rules: fc.constantFrom('1', '2'),
  }),
});
const session = fc
  .tuple(header, liveInput)
  .map(([head, input]) => playLive(new LiveSession(findGame(head.program), head), input));
function playerOf(text) {
  const script = parseScript(text);
  return new Player(gameNamed(script.program), script);
}

const open = (text) => finish(Replay.open(playerOf(text).program, parseScript(text)));
const report = ({ run }) => reportOf('', run);
const seek = (replay, position) => (finish(replay.seek(position)), replay);

describe('recording', () => {
  it('replays live input to the same state and pixels', () => {
    fc.assert(
      fc.property(
        session,
        (live) => void expect(report(playerOf(live.text()).playTo())).toEqual(report(live)),
      ),
    );
  });

  it('seeks to the same moment as playing there in small steps', () => {
    fc.assert(
      fc.property(session, fc.array(fc.nat(100), { minLength: 1, maxLength: 4 }), (live, percents) => {
        const [jumping, playing] = [open(live.text()), seek(open(live.text()), 0)];
        for (const percent of percents) seek(jumping, (jumping.timeline.length * percent) / 100);
        while (playing.position < jumping.position)
          seek(playing, Math.min(playing.position + 17, jumping.position));
        expect(report(jumping)).toEqual(report(playing));
      }),
      { numRuns: 50 },
    );
  });

  it('takes over at any moment as a recording that replays alike', () => {
    fc.assert(
      fc.property(session, fc.nat(100), liveInput, (first, percent, input) => {
        const replay = open(first.text());
        seek(replay, (replay.timeline.length * percent) / 100);
        const branch = playLive(LiveSession.takeOver(replay.player), input);
        expect(report(playerOf(branch.text()).playTo())).toEqual(report(branch));
      }),
      { numRuns: 50 },
    );
  });

  it('steps one input at a time through a script without waits', () => {
    const replay = seek(open('program fifteen\npress Right*3'), 0);
    const step = (direction) =>
      seek(replay, replay.timeline.stepFrom(replay.position, direction)).run.process.state().moves;
    expect([1, 1, 1, 1, -1, -1, -1].map(step)).toEqual([1, 2, 3, 3, 2, 1, 0]);
  });

  it('skips waiting but not animation', () => {
    const replay = open('program tictactoe\nwait 60s\npress Enter');
    expect([seek(replay, 100).skipIdle(), seek(replay, 5000).skipIdle()]).toEqual([100, 59_300]);
  });
});

describe('links', () => {
  const shared = { text: 'program fifteen\nmark "Привет"\npress Right\n', position: 120 };
  const link = encodeLink(shared);

  it('opens a version 1 link', () => {
    expect(decodeLink(readFileSync(new URL('testing/link-v1.txt', import.meta.url), 'utf8'))).toEqual(shared);
  });

  it('carries any text', () => {
    fc.assert(
      fc.property(
        fc.string(),
        fc.nat(),
        (text, position) =>
          void expect(decodeLink(encodeLink({ text, position }))).toEqual({ text, position }),
      ),
    );
  });

  it('says so when cut or altered anywhere', () => {
    for (let at = 2; at < link.length; at++) {
      expect(() => decodeLink(link.slice(0, at))).toThrow('cut off or altered');
      expect(() =>
        decodeLink(`${link.slice(0, at)}${link[at] === 'a' ? 'b' : 'a'}${link.slice(at + 1)}`),
      ).toThrow('cut off or altered');
    }
  });

  it('refuses a newer version and a bomb', () => {
    expect(() => decodeLink(link.replace('r1', 'r2'))).toThrow('newer');
    expect(() => decodeLink(encodeLink({ text: ' '.repeat(17 * 2 ** 20), position: 0 }))).toThrow('16 MB');
  });

  it.each(['fifteen', 'tictactoe'])('fits 300 moves of %s at a human pace in 2,000 characters', (program) => {
    const random = new Random(5);
    random.Randomize();
    const keys = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter'];
    const input = Array.from({ length: 300 }, () => [
      10 * (10 + random.Random(200)),
      { kind: 'down', code: random.RandomFrom(keys) },
    ]);
    const live = playLive(
      new LiveSession(findGame(program), { program, seed: 2 ** 32 - 1, options: { lang: 'ru' } }),
      input,
    );
    expect(encodeLink({ text: live.text(), position: 300_000 }).length).toBeLessThan(1900);
  });
});
