/** Real time, lent by the application. */
export interface HostClock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
}

interface Timers<Handle> {
  readonly performance: { now(): number };
  setTimeout(callback: () => void, ms: number): Handle;
  clearTimeout(handle: Handle): void;
}

/** Makes a clock of a browser's or Node's `globalThis`. */
export function hostClock<Handle>(host: Timers<Handle>): HostClock {
  return {
    now: () => host.performance.now(),
    after(ms, callback) {
      const handle = host.setTimeout(callback, ms);
      return () => host.clearTimeout(handle);
    },
  };
}
