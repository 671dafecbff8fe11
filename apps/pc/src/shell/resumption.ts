import type { Launch } from './launch.ts';

const LESSON_KEY = 'pc2005.resume';
const describers: { readonly key: string; readonly describe: () => Launch }[] = [];

function store(key: string): void {
  try {
    const launch = describers.findLast((own) => own.key === key)?.describe();
    if (launch) sessionStorage.setItem(key, JSON.stringify(launch));
    else sessionStorage.removeItem(key);
  } catch {
    // Without storage a reload opens what the address says.
  }
}

/** Until `signal` aborts, a reload of this tab is told what `describe` gives. Of those with one key, the latest wins. */
export function resumeAfterReload(describe: () => Launch, signal: AbortSignal, key = LESSON_KEY): void {
  const own = { key, describe };
  describers.push(own);
  addEventListener('pagehide', () => store(key), { signal });
  // A phone may discard a hidden tab without a word.
  document.addEventListener('visibilitychange', () => document.hidden && store(key), { signal });
  signal.addEventListener('abort', () => {
    describers.splice(describers.indexOf(own), 1);
    store(key);
  });
}

/** What was open when this page was left, if it has been reloaded rather than opened anew. */
export function takeResumption(key = LESSON_KEY): Launch | undefined {
  try {
    const stored = sessionStorage.getItem(key);
    sessionStorage.removeItem(key);
    const [arrival] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
    return stored && arrival?.type === 'reload' ? (JSON.parse(stored) as Launch) : undefined;
  } catch {
    return undefined;
  }
}
