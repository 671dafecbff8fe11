import type { Command } from 'commander';
import { writeFile } from 'node:fs/promises';
import { setImmediate } from 'node:timers/promises';
import { encodeGif, encodePng } from 'pc2005/media';
import { type Player, Replay, type Work, finish } from 'pc2005/session';

export interface PictureFlags {
  readonly png?: string;
  readonly gif?: string;
}

const BAR_WIDTH = 30;

export function addPictureFlags(command: Command): Command {
  return command
    .option('--png <file>', 'save the last frame')
    .option('--gif <file>', 'save the run as an animation; Ctrl+C cancels');
}

async function withProgressBar<Result>(work: Work<Result>): Promise<Result> {
  const draw = (text: string): unknown => process.stderr.isTTY && process.stderr.write(`\r${text}\x1b[K`);
  for (let drawn = -1; ;) {
    const step = work.next();
    if (step.done) {
      draw('');
      return step.value;
    }
    const filled = Math.floor(step.value * BAR_WIDTH);
    if (filled === drawn) continue;
    draw(`GIF [${'#'.repeat((drawn = filled)).padEnd(BAR_WIDTH)}]`);
    await setImmediate();
  }
}

async function save(file: string, bytes: Uint8Array): Promise<void> {
  if (file === '-') process.stdout.write(bytes);
  else await writeFile(file, bytes);
}

/** A file is written only when it is whole, so a cancelled export leaves nothing behind. */
export async function savePictures(
  { png, gif }: PictureFlags,
  { program, script, run }: Pick<Player, 'program' | 'script' | 'run'>,
  untilMs?: number,
): Promise<void> {
  if (png) await save(png, encodePng(run.machine.frame()));
  if (!gif) return;
  const replay = finish(Replay.open(program, script));
  await save(
    gif,
    await withProgressBar(
      encodeGif(replay, untilMs === undefined ? undefined : replay.timeline.positionAtTime(untilMs)),
    ),
  );
}
