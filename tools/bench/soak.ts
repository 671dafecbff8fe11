import type { Browser, Page } from '@playwright/test';
import { Random, defaultText, virtualKey } from 'pc2005/machine';
import { rounded, show } from './measure.ts';
import { withSite } from './site.ts';

const KEYS = [
  ...[
    'Enter',
    'Escape',
    'Tab',
    'ArrowLeft',
    'ArrowRight',
    'ArrowUp',
    'ArrowDown',
    'Backspace',
    'Home',
    'End',
  ],
  ...['Space', 'F2', 'F3', 'F4', 'F6', 'F7', 'F8', 'F9', 'KeyA', 'KeyT', 'Digit5'],
];
const APPLICATIONS = 9;
const ROUND = 100;
const SENTINEL = 'program fifteen # must survive';

/** What would end the run or lose a file on purpose, and so prove nothing. */
const DISARM = `addEventListener('click', (event) => {
  if (/^(Delete|Shut down|Restart|Import…|Preview the screensaver|Save)$/.test(event.target.closest('button')?.textContent)) event.stopPropagation();
}, true)`;
const openApplication = (index: number): string =>
  `document.querySelectorAll('.start-menu .programs button')[${index}].click()`;
const closeAllBut = (
  kept: number,
): string => `[...document.querySelectorAll('.title-bar .close')].slice(0, ${-kept || undefined}).forEach((close) => close.click());
  document.querySelectorAll('.balloon .dismiss').forEach((dismiss) => dismiss.click())`;
const STORED_TEXTS = `new Promise((resolve) => (indexedDB.open('pc2005').onsuccess = ({ target }) => {
  target.result.transaction('files').objectStore('files').getAll().onsuccess = ({ target }) => resolve(target.result.map(({ bytes }) => new TextDecoder().decode(bytes)));
}))`;

async function openDesktop(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width: 1024, height: 720 },
    serviceWorkers: 'block',
    acceptDownloads: false,
  });
  await page.goto(`${url}?program=files&lang=en`);
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'kept.keys', mimeType: 'text/plain', buffer: Buffer.from(SENTINEL) });
  return page;
}

async function monkey(page: Page, events: number): Promise<void> {
  const [random, errors] = [new Random(0), new Set<string>()];
  page.on('pageerror', (error) => errors.add(error.stack ?? error.message));
  await page.evaluate(DISARM);
  const input = await page.context().newCDPSession(page);
  function send(): Promise<unknown>[] {
    const code = random.RandomFrom(KEYS);
    const place = {
      x: random.Random(1024),
      y: random.Random(688),
      button: 'left',
      clickCount: 1 + random.Random(2),
    } as const;
    if (random.Random(3) === 0)
      return (['mousePressed', 'mouseReleased'] as const).map((type) =>
        input.send('Input.dispatchMouseEvent', { type, ...place }),
      );
    const text = defaultText(code, false).replace(/[^\r -~]/, '');
    return (['keyDown', 'keyUp'] as const).map((type) =>
      input.send('Input.dispatchKeyEvent', {
        type,
        code,
        key: text.trim() || code.replace('Space', ' '),
        text,
        windowsVirtualKeyCode: virtualKey(code),
      }),
    );
  }
  for (let sent = 0; sent < events; sent += ROUND) {
    await page.evaluate(`${closeAllBut(2)}; ${openApplication((sent / ROUND) % APPLICATIONS)}`);
    await Promise.all(Array.from({ length: ROUND }, send).flat());
  }
  for (const error of errors) console.log(error);
  show(`uncaught errors in ${rounded(events)} clicks and keys`, errors.size, '', { atMost: 0 });
  show('files lost', Number(!(await page.evaluate<string[]>(STORED_TEXTS)).includes(SENTINEL)), '', {
    atMost: 0,
  });
}

async function leaks(page: Page): Promise<void> {
  const inspector = await page.context().newCDPSession(page);
  async function heapAfter(index: number, times: number): Promise<number> {
    await page.evaluate(`(async () => { for (let time = 0; time < ${times}; time++) {
      ${openApplication(index)}; while (!document.querySelector('.window')) await new Promise((resolve) => setTimeout(resolve)); ${closeAllBut(0)};
    } })()`);
    await page.waitForTimeout(400);
    await inspector.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 2 ** 20;
  }
  await page.evaluate(closeAllBut(0));
  for (const [index, name] of (
    await page.locator('.start-menu .programs button').allTextContents()
  ).entries()) {
    const warm = await heapAfter(index, 10);
    show(`${name}: growth over 200 openings`, (await heapAfter(index, 200)) - warm, 'MB', {
      baseline: `before: ${rounded(warm)} MB`,
    });
  }
}

export function run(events = '100000'): Promise<void> {
  return withSite(async (browser, url) => {
    await Promise.all([
      openDesktop(browser, url).then(leaks),
      openDesktop(browser, url).then((page) => monkey(page, Number(events))),
    ]);
  });
}
