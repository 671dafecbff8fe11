import { PartAwaited, resultOrAwaited } from 'pc2005/base';

/** A long job that yields its progress (0 to 1) often, so that a page can stay responsive and cancel it. */
export type Work<Result> = Generator<number, Result, void>;

/** A job yields this in place of its progress while it waits for a download. Arithmetic on it keeps it. */
const WAITING: number = NaN;

export const isWaiting = (progress: number): boolean => Number.isNaN(progress);

/** Calls `attempt` until it has all the parts that it needs. */
export function* awaitingParts<Result>(attempt: () => Result): Work<Result> {
  for (;;) {
    const outcome = resultOrAwaited(attempt);
    if (!(outcome instanceof PartAwaited)) return outcome;
    const download = { isOver: false };
    void outcome.arrival.then(() => (download.isOver = true));
    while (!download.isOver) yield WAITING;
  }
}

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    if (isWaiting(step.value)) throw new Error('a job that waits for a download cannot be finished at once');
  }
}

/** The same work, with its progress told otherwise. */
export function* withShare<Result>(work: Work<Result>, share: (own: number) => number): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield isWaiting(step.value) ? step.value : share(step.value);
  }
}

/** Does a work as part `index` of `count` equal parts of a larger one. */
export function asPart<Result>(work: Work<Result>, index: number, count: number): Work<Result> {
  return withShare(work, (own) => (index + Math.min(own, 1)) / count);
}
