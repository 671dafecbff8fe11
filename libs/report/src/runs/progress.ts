import { type Work, isWaiting } from 'pc2005/session';

/** The same work, with its progress told otherwise: as a part of a longer job. */
export function* withShare<Result>(work: Work<Result>, share: (own: number) => number): Work<Result> {
  for (let step = work.next(); ; step = work.next()) {
    if (step.done) return step.value;
    yield isWaiting(step.value) ? step.value : share(step.value);
  }
}
