import { type Work, hostClock, isWaiting } from 'pc2005/session';

const SLICE_MS = 24;
const DOWNLOAD_POLL_MS = 10;

/** Lets the page breathe without a timer's minimum delay. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => hostClock(globalThis).soon!(resolve));
}

/** Does long work without freezing the page. Once `signal` aborts, it gives up and returns nothing. */
export async function inSlices<Result>(
  work: Work<Result>,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
  sliceMs: number = SLICE_MS,
): Promise<Result | undefined> {
  while (!signal.aborted) {
    const deadline = performance.now() + sliceMs;
    let step = work.next();
    while (!step.done && !isWaiting(step.value) && performance.now() < deadline) step = work.next();
    if (step.done) return step.value;
    if (isWaiting(step.value)) await new Promise((resolve) => setTimeout(resolve, DOWNLOAD_POLL_MS));
    else {
      onProgress?.(step.value);
      await nextTask();
    }
  }
  return undefined;
}
