import type { Order, Reply } from './thumbnail.worker.ts';

/** A script that takes longer is taken for endless. */
const LIMIT_MS = 4000;
const IDLE_MS = 10_000;

let worker: Worker | undefined;
let idleTimer: number | undefined;
let queue: Promise<unknown> = Promise.resolve();

function dismiss(): void {
  worker?.terminate();
  worker = undefined;
}

function paintNow(order: Order): Promise<ImageBitmap | undefined> {
  clearTimeout(idleTimer);
  const own = (worker ??= new Worker(new URL('./thumbnail.worker.ts', import.meta.url), { type: 'module' }));
  return new Promise((resolve) => {
    let deadline: number | undefined;
    function end(picture?: ImageBitmap): void {
      clearTimeout(deadline);
      idleTimer = window.setTimeout(dismiss, IDLE_MS);
      resolve(picture);
    }
    function giveUp(): void {
      dismiss();
      end();
    }
    own.onerror = (event) => {
      event.preventDefault();
      giveUp();
    };
    own.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data === 'started') deadline = window.setTimeout(giveUp, LIMIT_MS);
      else end(data.picture);
    };
    own.postMessage(order);
  });
}

/**
 * Makes one thumbnail at a time, for all windows. It works in a worker, since one step of a script,
 * such as a hint, can take minutes, and only a worker can be stopped in the middle of that.
 */
export function paint(order: Order): Promise<ImageBitmap | undefined> {
  const painted = queue.then(() => paintNow(order)).catch(() => undefined);
  queue = painted;
  return painted;
}
