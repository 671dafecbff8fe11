/** A long job that yields its progress (0 to 1) often, so that a page can stay responsive and cancel it. */
export type Work<Result> = Generator<number, Result, void>;

export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
