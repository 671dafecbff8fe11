import fc from 'fast-check';
import { encodeText } from 'pc2005/base';
import { findGame } from 'pc2005/games';
import { deepCopy } from 'pc2005/machine';
import { pascalProgram } from 'pc2005/pascal';
import { LiveSession, Player, Replay, finish, reportOf } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { parseScript } from './index.ts';
import { liveInput, playLive } from './testing/arbitraries.ts';

function pascal(source, text) {
  const program = pascalProgram('a.pas', {
    read: (path) => (path === 'a.pas' ? encodeText(source) : undefined),
  });
  return [program, parseScript(`option dialect pabcnet\n${text}`, 'a.pas')];
}

const seen = ({ run }) => [reportOf('a', run), run.machine.describe()];

function at(replay, position) {
  finish(replay.seek(position));
  return seen(replay);
}

const BALL = `uses GraphABC; var x: integer; begin LockDrawing;
  while true do begin ClearWindow; x += 1; Circle(x mod 600, 99, 20); Redraw; Sleep(20) end end.`;

describe('a replay that is still being scanned', () => {
  const recording = pascal(BALL, 'wait 10s\npress A B\nmark "Half"\nwait 10s\nstop');
  const whole = finish(Replay.open(...recording));

  it('knows the length of a recording, and shows its start with little work', () => {
    const replay = Replay.begin(...recording);
    expect(replay.length).toBe(whole.timeline.length);
    expect(at(replay, 500)).toEqual(at(whole, 500));
    expect([replay.isScanned, replay.timeline.length < 600]).toEqual([false, true]);
  });

  it('shows what a scanned one does, however seeks and the scan take turns', () => {
    const replay = Replay.begin(...recording);
    const scan = replay.scan();
    for (const position of [3000, 100, 10_000, 10_060, 10_120, 9000, 17_001, Infinity, 0]) {
      for (let slice = 0; slice < 50; slice++) scan.next();
      expect(at(replay, position)).toEqual(at(whole, position));
    }
    expect([replay.isScanned, replay.timeline.chapters]).toEqual([true, whole.timeline.chapters]);
  });

  it('learns that the program has failed before the script is over', () => {
    const replay = Replay.begin(...pascal('var n: integer; begin Sleep(300); n := 1 div n end.', 'wait 1h'));
    expect(replay.length).toBe(3_600_000);
    finish(replay.scan());
    expect([replay.length, replay.failure.line]).toEqual([301, 1]);
  });
});

it('hurries through a computation in two seconds, and through nothing else', () => {
  const source = `var a, b: array[1..80000] of byte;
    begin Sleep(5000); for var i := 1 to 40000 do a := b; Sleep(5000) end.`;
  const replay = finish(Replay.open(...pascal(source, '')));
  expect(replay.length).toBeGreaterThan(20_000);
  let playedMs = 0;
  for (let position = 0; position < replay.length; playedMs += 10)
    position = replay.hurriedFrom(position, 10);
  expect(playedMs).toBeCloseTo(5000 + 100 + 2000 + 5000, -2);
});

it('shows a picture as it was when it was drawn, though the program changes it afterwards', () => {
  const source = `uses GraphABC; begin var dot := new Picture(2, 2); dot.Clear(clRed);
    for var x := 0 to 2 do dot.Draw(10 * x, 0);
    dot.Clear(clBlue);
    for var x := 3 to 5 do dot.Draw(10 * x, 0) end.`;
  const frame = new Player(...pascal(source, '')).playTo().run.machine.frame();
  const [red, blue] = [0x0000ff, 0xff0000];
  expect([0, 10, 20, 30, 40, 50].map((x) => frame.get(x, 0))).toEqual([red, red, red, blue, blue, blue]);
});

it("ends an animation's slices where the program looks for events", () => {
  const player = new Player(...pascal('uses CRT; begin while True do Delay(1) end.', 'wait 1s'));
  player.playTo(3);
  const ends = Array.from({ length: 3 }, () => (player.playSlice(), player.run.timeMs));
  expect(ends).toEqual([10, 20, 30]);
});

describe.each(['fifteen', 'tictactoe'])('%s', (name) => {
  const game = findGame(name);

  it.each(['graphics', 'text'])('goes on from a copy as it does itself, in %s', (display) => {
    const header = { program: name, seed: 1, options: { display, rules: '2', answers: 'recorded' } };
    fc.assert(
      fc.property(liveInput, fc.nat(), (input, cut) => {
        const script = parseScript(playLive(new LiveSession(game, header), input).text());
        const player = new Player(game, script).playTo(Infinity, cut % (script.steps.length + 1));
        while (!player.finished && !player.run.process.copyable) player.playSlice();
        if (player.finished) return;
        const copy = deepCopy(player).value;
        expect(seen(copy.playTo())).toEqual(seen(player.playTo()));
      }),
      { numRuns: 40 },
    );
  });

  it('seeks backwards from a snapshot', () => {
    const moves = 'wait 300ms\npress Left\nwait 300ms\npress Enter Up Right Down\n'.repeat(300);
    const script = parseScript(`program ${name}\npress F2 Space\n${moves}`);
    let starts = 0;
    const counted = { ...game, start: (machine) => (starts++, game.start(machine)) };
    const replay = finish(Replay.open(counted, script));
    const shown = at(replay, replay.length * 0.7);
    expect(starts).toBe(1);
    const fresh = new Player(game, script);
    finish(fresh.reach(replay.timeline.momentAt(replay.position)));
    expect(shown).toEqual(seen(fresh));
  });
});
