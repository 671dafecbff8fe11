import type { Launch } from '../pc.ts';

const KEY = 'pc2005.resume';
const describers: (() => Launch)[] = [];

function store(): void {
  try {
    const launch = describers.at(-1)?.();
    if (launch) sessionStorage.setItem(KEY, JSON.stringify(launch));
    else sessionStorage.removeItem(KEY);
  } catch {
    // Without storage a reload opens what the address says.
  }
}

/** Until `signal` aborts, a reload of this tab is told what `describe` gives. The latest caller wins. */
export function resumeAfterReload(describe: () => Launch, signal: AbortSignal): void {
  describers.push(describe);
  addEventListener('pagehide', store, { signal });
  // A phone may discard a hidden tab without a word.
  document.addEventListener('visibilitychange', () => document.hidden && store(), { signal });
  signal.addEventListener('abort', () => {
    describers.splice(describers.indexOf(describe), 1);
    store();
  });
}

/** What was open when this page was left, if it has been reloaded rather than opened anew. */
export function takeResumption(): Launch | undefined {
  try {
    const stored = sessionStorage.getItem(KEY);
    sessionStorage.removeItem(KEY);
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return stored && arrival?.type === 'reload' ? (JSON.parse(stored) as Launch) : undefined;
  } catch {
    return undefined;
  }
}
