import type { Browser } from '@playwright/test';
import { readFileSync, readdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { encodeText } from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import { encodeLink, printFiles } from 'pc2005/session';
import {
  CHANGING_BALLS,
  ERASED_BALLS,
  FADING_BALLS,
  PAINTED_BALLS,
  REDRAWN_BALLS,
  SPRITE_BALLS,
  STARRY_BALLS,
} from './animations.ts';
import { percentile, rounded, show } from './measure.ts';
import { withSite } from './site.ts';

const SEEKABLE_MS = 2000;
const RUNS = 3;
const SEEKS = 20;

interface Recording {
  readonly files: readonly DiskFile[];
  readonly dialect: string;
  /** What sets it going. */
  readonly input?: string;
}

const own = (source: string): Recording => ({
  files: [{ path: 'Balls.pas', bytes: encodeText(source) }],
  dialect: 'pabcnet',
});

function shipped(path: string, dialect: string, input?: string): Recording {
  const folder = join('libs/coursework/disk/Pascal', dirname(path));
  const names = [basename(path), ...readdirSync(folder).filter((name) => name !== basename(path))];
  return {
    files: names.map((name) => ({ path: name, bytes: readFileSync(join(folder, name)) })),
    dialect,
    input,
  };
}

const RECORDINGS: Readonly<Record<string, Recording>> = {
  'balls, window cleared': own(REDRAWN_BALLS),
  'balls, background painted': own(PAINTED_BALLS),
  'balls, pictures': own(SPRITE_BALLS),
  'balls, a changing picture': own(CHANGING_BALLS),
  'balls, pixels and lines': own(STARRY_BALLS),
  'balls, rubbed out': own(ERASED_BALLS),
  'balls, fading trails': own(FADING_BALLS),
  'Blocks, BGI': shipped('Shelf/Blocks/Blocks.pas', 'turbo', 'press Space'),
  'Snake, CRT': shipped('Shelf/Snake/Snake.pas', 'turbo', 'press Space'),
  'Stopwatch, Delphi': shipped('Delphi/Stopwatch.pas', 'delphi', 'button Start'),
  'Plasma, video memory': shipped('Shelf/Plasma/Plasma.pas', 'turbo'),
  'Aquarium, ABCObjects': shipped('Shelf/Aquarium/Aquarium.pas', 'pabcnet'),
};

/** From the player's window appearing: when it first plays, and when the scan is over. */
const TIME_OPENING = `window.opening = new Promise((resolve) => {
  const times = {};
  new MutationObserver((_, observer) => {
    const scrubber = document.querySelector('.scrubber');
    if (!scrubber) return;
    times.opened ??= performance.now();
    // A link opens paused.
    if (scrubber.max > 0) times.isStarted ??= !document.querySelector('.round.play').click();
    if (scrubber.valueAsNumber > 0) times.playing ??= performance.now() - times.opened;
    if (document.querySelector('.script-status > *')) times.scanned ??= performance.now() - times.opened;
    if (!times.playing || !times.scanned) return;
    observer.disconnect();
    resolve(times);
  }).observe(document, { subtree: true, childList: true });
})`;

const TIME_SEEKS = `(async () => {
  const scrubber = document.querySelector('.scrubber');
  const times = [];
  document.querySelector('.round.play').click();
  for (let back = 1; back < ${SEEKS}; back++) {
    const started = performance.now();
    const shown = new Promise((resolve) =>
      new MutationObserver(resolve).observe(document.querySelector('.transport time'), { childList: true }));
    scrubber.value = scrubber.max * (1 - back / ${SEEKS});
    scrubber.dispatchEvent(new Event('input'));
    await shown;
    times.push(performance.now() - started);
  }
  return times;
})()`;

interface Times {
  readonly playing: number;
  readonly scanned: number;
  readonly seek: number;
  /** The main thread's own time until the scan is over, which other work on the host adds little to. */
  readonly busy: number;
}

async function open(
  browser: Browser,
  url: string,
  { files, dialect, input = '' }: Recording,
  length: string,
): Promise<Times> {
  const text = `program ${files[0].path}\noption dialect ${dialect}\n${input}\nwait ${length}\nstop\n${printFiles(files)}`;
  const page = await browser.newPage({ serviceWorkers: 'block' });
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.addInitScript(TIME_OPENING);
  await page.goto(`${url}?lang=en#${encodeLink({ text, position: 0 })}`, { waitUntil: 'commit' });
  const times = await page.evaluate<Times>('opening');
  const { metrics } = await session.send('Performance.getMetrics');
  const busy = metrics.find(({ name }) => name === 'TaskDuration')!.value * 1000;
  const seek = percentile(await page.evaluate<number[]>(TIME_SEEKS), 1);
  await page.close();
  return { ...times, seek, busy };
}

/** `only` picks the recordings whose names hold it. */
export function run(only = ''): Promise<void> {
  return withSite(async (browser, url) => {
    for (const [name, recording] of Object.entries(RECORDINGS)) {
      if (!name.includes(only)) continue;
      const short = await open(browser, url, recording, '2s');
      const runs = [await open(browser, url, recording, '10m')];
      while (runs.length < RUNS && runs[0].scanned < 5 * SEEKABLE_MS)
        runs.push(await open(browser, url, recording, '10m'));
      const median = (part: keyof Times): number =>
        percentile(
          runs.map((times) => times[part]),
          0.5,
        );
      const baseline = `two seconds of it: ${rounded(short.scanned)} ms`;
      show(`${name}: playing after`, median('playing'), 'ms', { baseline });
      show(`${name}: all seekable after`, median('scanned'), 'ms', {
        atMost: SEEKABLE_MS,
        baseline: `processor time, with the page's start: ${rounded(median('busy'))} ms`,
      });
      show(`${name}: slowest seek`, median('seek'), 'ms');
    }
  });
}
