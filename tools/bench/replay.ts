import { Random } from 'pc2005/machine';
import { encodeGif, encodePng } from 'pc2005/media';
import { gameNamed, parseScript } from 'pc2005/programs';
import { Replay, finish } from 'pc2005/session';
import { onCommandLine } from './command-line.ts';
import { percentile, rounded, show, timed } from './measure.ts';

const KEYS = {
  fifteen: 'Left Right Up Down Num4 Num6 Num8 Num5'.split(' '),
  tictactoe: 'Left Right Up Down Left Down Enter Enter'.split(' '),
};
const RESTART = { fifteen: 'F2', tictactoe: 'Space' };

type Game = keyof typeof KEYS;

export function randomScript(game: Game, events: number, pause = ''): string {
  const random = new Random(0);
  const line = (_: unknown, index: number): string =>
    `${pause}press ${index % 100 ? random.RandomFrom(KEYS[game]) : RESTART[game]}\n`;
  return `program ${game}\n${Array.from({ length: events }, line).join('')}`;
}

function open(game: Game, events: number): Replay {
  return finish(Replay.open(gameNamed(game), parseScript(randomScript(game, events, 'wait 360ms\n'))));
}

export function run(): void {
  for (const game of ['fifteen', 'tictactoe'] as const) {
    const [empty, short, long] = [0, 100_000, 1_000_000].map((events) =>
      onCommandLine('replay', randomScript(game, events)),
    );
    show(`${game}: a million keys, whole command`, 1e9 / long.ms, 'keys/s', {
      atLeast: 50_000,
      baseline: `an empty script: ${rounded(empty.ms)} ms`,
    });
    show(`${game}: cost of ten times the keys`, (long.ms - empty.ms) / (short.ms - empty.ms), '×', {
      atMost: 12,
    });
    show(`${game}: peak memory`, long.megabytes, 'MB', {
      atMost: 300,
      baseline: `an empty script: ${rounded(empty.megabytes)} MB`,
    });

    const hour = open(game, 10_000);
    const seeks = Array.from({ length: 100 }, (_, back) =>
      timed(() => {
        finish(hour.seek(hour.timeline.length * (1 - back / 100) - 1));
        hour.run.machine.frame();
      }),
    );
    show(`${game}: slowest seek, 1 hour, 10,000 events`, Math.max(...seeks), 'ms', {
      atMost: 100,
      baseline: `median: ${rounded(percentile(seeks, 0.5))} ms`,
    });

    let gif: Uint8Array = new Uint8Array();
    const gifMs = timed(() => (gif = finish(encodeGif(open(game, 200)))));
    const png = encodePng(hour.run.machine.frame());
    show(`${game}: GIF of 200 moves`, gifMs, 'ms', { atMost: 3000 });
    show(`${game}: its size`, gif.length / 1000, 'KB', {
      atMost: 1000,
      baseline: `200 PNG frames: ${rounded(png.length / 5)} KB`,
    });
  }
}
