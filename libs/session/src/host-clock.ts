/** A host's timer overflows beyond this. */
export const LONGEST_DELAY_MS: number = 2 ** 30;

/** Real time, lent by the application. */
export interface HostClock {
  now(): number;
  /** Returns a function that cancels the call. */
  after(ms: number, callback: () => void): () => void;
  /** The same, as soon as the host has seen to its other work. A timer would wait 4 ms, or a second in a hidden tab. */
  soon?(callback: () => void): () => void;
}

interface Port {
  addEventListener(type: 'message', listener: () => void): void;
  start(): void;
  postMessage(message: unknown): void;
  close(): void;
}

interface Timers<Handle> {
  readonly MessageChannel?: new () => { readonly port1: Port; readonly port2: Port };
  readonly performance: { now(): number };
  setTimeout(callback: () => void, ms: number): Handle;
  clearTimeout(handle: Handle): void;
}

/** Makes a clock of a browser's or Node's `globalThis`. */
export function hostClock<Handle>(host: Timers<Handle>): HostClock {
  const { MessageChannel } = host;
  return {
    now: () => host.performance.now(),
    after(ms, callback) {
      const handle = host.setTimeout(callback, ms);
      return () => host.clearTimeout(handle);
    },
    soon:
      MessageChannel &&
      ((callback) => {
        // Node empties a port before it reads any input, so each call has one of its own.
        const { port1, port2 } = new MessageChannel();
        let isWanted = true;
        port1.addEventListener('message', () => {
          port1.close();
          if (isWanted) callback();
        });
        port1.start();
        port2.postMessage(0);
        return () => (isWanted = false);
      }),
  };
}
