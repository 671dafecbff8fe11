/** Calls `action` once, `ms` after the first of a burst of calls, unless `signal` has aborted by then. */
export function throttled(action: () => unknown, ms: number, signal: AbortSignal): () => void {
  let timer: number | undefined;
  return () => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      if (!signal.aborted) action();
    }, ms);
  };
}
