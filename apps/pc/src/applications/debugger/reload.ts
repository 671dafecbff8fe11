import type { SharedMoment } from 'pc2005/session';
import type { Launch } from '../../pc.ts';
import type { AppWindow } from '../../shell/window.ts';

const KEY = 'pc2005.debugger';

interface Kept extends SharedMoment {
  readonly address: string;
}

/** Whether a reload would open this very window again. */
function isInAddress({ file, link }: Launch): boolean {
  const query = new URLSearchParams(location.search);
  if (query.get('program') !== 'debugger') return false;
  return link === undefined ? !!file && query.get('file') === file : location.hash === `#${link}`;
}

/** The language is left out, since switching it rewrites the address. */
const addressOf = ({ file, link }: Launch): string => link ?? file;

/** Keeps a window's moment in this tab while the page is away. A browser that denies storage starts afresh. */
export function keepOverReload(launch: Launch, frame: AppWindow, moment: () => SharedMoment): void {
  if (!isInAddress(launch)) return;
  function keep(): void {
    try {
      sessionStorage.setItem(KEY, JSON.stringify({ ...moment(), address: addressOf(launch) }));
    } catch {
      // There is nobody left to tell.
    }
  }
  addEventListener('pagehide', keep, { signal: frame.signal });
}

/** The moment that this window had before a reload, once. An address that is opened anew starts where it says. */
export function momentBeforeReload(launch: Launch): SharedMoment | undefined {
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  try {
    const kept: Kept | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    sessionStorage.removeItem(KEY);
    const isOurs = isInAddress(launch) && kept?.address === addressOf(launch);
    return isOurs && navigation?.type !== 'navigate' ? kept : undefined;
  } catch {
    return undefined;
  }
}
