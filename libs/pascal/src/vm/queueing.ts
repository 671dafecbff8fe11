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
  /** The part of a keepable call that is done even then. */
  readonly lasting?: (target: Target, ...args: never) => void;
  /** Tried before `make`, for a call from the queue. Tells whether it has dealt with the call, and with those that it has taken. */
  readonly takeAhead?: (target: Target, ahead: CallsAhead) => boolean;
}

/** Calls that were taken out of the queue. */
export interface KeptCalls {
  makeOn(target: object): void;
}

export interface CallsAhead {
  /** If only keepable calls come before the next one of that routine: its first argument. */
  findEnd(routine: Queueing): number | undefined;
  /** Where there is such an end: takes the calls before it, and drops it. They overwrite the `unwanted` ones. */
  take(unwanted?: KeptCalls): KeptCalls;
}

/** Hears of a beat that was so many ticks ago. */
export interface Beats {
  beat(ticksAgo: number): void;
}
