import type { Browser, Page } from '@playwright/test';
import { percentile, rounded, show } from './measure.ts';
import { pageWithFiles, withSite } from './site.ts';

const WATCHED_MS = 4000;
const STOPS = 5;
const SEARCH = 'for var k := 1 to 200000 do n := (n * 31 + k) mod 1000003';

const PROGRAMS: Readonly<Record<string, string>> = {
  'a silent search': `begin var n := 0; while true do ${SEARCH} end.`,
  'a search that prints': `begin var n := 0; while true do begin ${SEARCH}; Writeln(n) end end.`,
  'a search under GraphABC': `uses GraphABC; begin var n := 0; Circle(99, 99, 50); while true do ${SEARCH} end.`,
  'work on long strings': `begin var s := 'ab' * 50000; while true do s := s.ToUpper.ToLower end.`,
};

/** From the key's own time stamp to the frame after its handlers. */
const TIME_STOP = `window.stopping = new Promise((resolve) => addEventListener('keydown', ({ key, timeStamp }) =>
  key === 'F2' && requestAnimationFrame(() => resolve(performance.now() - timeStamp)), true)); undefined`;

/** The share of the main thread's time that goes in the program's own turns, with the garbage that they leave. */
async function programShare(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  await session.send('Profiler.enable');
  await session.send('Profiler.start');
  await page.waitForTimeout(WATCHED_MS);
  const { nodes } = (await session.send('Profiler.stop')).profile;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  function hitsWithin(id: number, isInside: boolean): number {
    const { callFrame, hitCount = 0, children = [] } = byId.get(id)!;
    const counts = isInside || ['runUntil', '(garbage collector)'].includes(callFrame.functionName);
    return children.reduce((sum, child) => sum + hitsWithin(child, counts), counts ? hitCount : 0);
  }
  return hitsWithin(nodes[0].id, false) / hitsWithin(nodes[0].id, true);
}

async function stopDelay(page: Page): Promise<number> {
  await page.evaluate(TIME_STOP);
  await page.keyboard.press('Control+F2');
  const ms = await page.evaluate<number>('stopping');
  await page.getByText('Stopped').waitFor();
  return ms;
}

async function measure(browser: Browser, url: string, name: string, source: string): Promise<void> {
  const file = { name: 'Search.pas', mimeType: 'text/plain', buffer: Buffer.from(source) };
  const page = await pageWithFiles(browser, url, file);
  await page.goto(`${url}?lang=en&program=run&file=Search.pas`);
  await page.getByRole('timer').waitFor();
  const started = performance.now();
  const virtualMs = (): Promise<number> => page.evaluate<number>('pc2005.report().timeMs');
  const before = await virtualMs();
  const share = await programShare(page);
  const speed = ((await virtualMs()) - before) / (performance.now() - started);
  show(`${name}: share of the thread`, share * 100, '%', {
    atLeast: 90,
    baseline: `${rounded(speed)} times real time`,
  });
  const stops: number[] = [];
  while (stops.length < STOPS) {
    stops.push(await stopDelay(page));
    await page.keyboard.press('F9');
    await page.getByRole('timer').and(page.locator('.working')).waitFor();
  }
  show(`${name}: slowest Stop`, percentile(stops, 1), 'ms', { atMost: 100 });
  await page.close();
}

export function run(): Promise<void> {
  return withSite(async (browser, url) => {
    for (const [name, source] of Object.entries(PROGRAMS)) await measure(browser, url, name, source);
  });
}
