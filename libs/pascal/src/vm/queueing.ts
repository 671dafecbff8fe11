// An animation makes millions of calls that only draw. Compiled code pays for each and notes it down, and the host makes them in a batch.

/**
 * A routine that has no result, never fails or waits, and looks at neither the clock nor the program's memory.
 * Its arguments are integers; or points and how many of them to take, which it gets as one list of x and y by turns.
 */
export interface Queueing<Target = never> {
  /** The part of the library's state that it works on. */
  readonly target: new (vm: never) => object;
  readonly make: (target: Target, ...args: never) => void;
  /**
   * In virtual microseconds. A call that has one is a beat.
   * Compiled code keeps a function's answers, so whatever changes them must raise `Vm.revision`.
   */
  readonly price?: number | ((target: Target, first: number) => number);
  readonly pointPrice?: number;
  /** It may be taken out of the queue by `CallsAhead`. */
  readonly isKeepable?: boolean;
  /** Called after `make`, for a call from the queue. */
  readonly lookAhead?: (target: Target, ahead: CallsAhead) => void;
}

/** Makes some calls that were taken out of the queue. It holds nothing that changes. */
export type KeptCalls = (target: object) => void;

export interface CallsAhead {
  /** Nothing, unless the queue has a call of that routine, and some before it that are all keepable. */
  takeUpTo(routine: Queueing): KeptCalls | undefined;
}

/** Hears of a beat that was so many ticks ago. */
export interface Beats {
  beat(ticksAgo: number): void;
}
