/** Thrown by code that needs a part of the PC which is still downloading. Call it again after `arrival`. */
export class PartAwaited extends Error {
  /** `arrival` never rejects: it is the next call that tells of a failure. */
  constructor(readonly arrival: Promise<unknown>) {
    super('a part of the PC has not been downloaded yet');
  }
}

/** The result of `attempt`, or what it is waiting for. */
export function resultOrAwaited<Result>(attempt: () => Result): Result | PartAwaited {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof PartAwaited) return error;
    throw error;
  }
}

/** Calls `attempt` until it has all the parts that it needs. */
export async function withParts<Result>(attempt: () => Result): Promise<Result> {
  for (;;) {
    const outcome = resultOrAwaited(attempt);
    if (!(outcome instanceof PartAwaited)) return outcome;
    await outcome.arrival;
  }
}
