import type { Browser, CDPSession, Page } from '@playwright/test';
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
  ...['Space', 'F2', 'F3', 'F4', 'F6', 'F7', 'F8', 'F9', 'KeyA', 'KeyT', 'Digit5', 'Delete'],
];
const SHORTCUTS = ['KeyA', 'KeyC', 'KeyX', 'KeyV', 'KeyZ', 'KeyS'];
const CONTROL = 2;
const ICONS = '.desktop-icons [role=option]';
const ROUND = 100;
const SCREEN = { width: 1024, height: 720 };
/** A click at random seldom hits one of these, so each round aims at them too. */
const FILE_BUTTONS = ['Delete', 'Save', 'Import…'];
const POWER_BUTTONS = ['Restart', 'Shut down'];
const BURSTS = 10;
/** One round in this many ends with the power. */
const POWER_ODDS = 8;
const TASKBAR_HEIGHT = 32;

/**
 * Every imported file holds a word of its own, which no editor opens. Once "imported" is shown, the word must stay
 * on the disk or in the bin, unless it was there when the monkey confirmed deleting something for good.
 */
const WATCH = `window.tally = { presses: {}, promised: new Set(), excused: new Set() };
  window.storedEntries = () => new Promise((resolve) => (indexedDB.open('pc2005').onsuccess = ({ target: { result } }) => {
    result.transaction('files').objectStore('files').getAll().onsuccess = ({ target }) => resolve(target.result);
    result.close();
  }));
  const wordOf = (entry) => entry?.bytes?.length < 20 && new TextDecoder().decode(entry.bytes);
  window.storedWords = async () => (await storedEntries()).map(wordOf);
  let mayErase = false;
  addEventListener('click', ({ target }) => {
    const pressed = target.closest('button');
    const label = pressed?.ariaLabel ?? pressed?.textContent;
    tally.presses[label] = (tally.presses[label] ?? 0) + 1;
    mayErase ||= ['Delete for good', 'Удалить навсегда'].includes(label) && !!target.closest('.dialog');
  }, true);
  const erase = IDBObjectStore.prototype.delete;
  IDBObjectStore.prototype.delete = function (key) {
    if (mayErase && this.name === 'files') {
      this.get(key).onsuccess = ({ target }) => tally.excused.add(wordOf(target.result));
      this.transaction.addEventListener('complete', () => (mayErase = false));
    }
    return erase.call(this, key);
  };
  // The page plays the browser's file picker. A window gets one file at a time, so that its report is of that file.
  let words = 0;
  HTMLInputElement.prototype.click = function () {
    if (this.type !== 'file') return HTMLElement.prototype.click.call(this);
    const status = this.closest('.window').querySelector('.files-status span');
    if (status.word) return;
    // The zero byte keeps Notepad from opening it.
    status.word = 'word\\0' + ++words;
    const picked = new DataTransfer();
    picked.items.add(new File([status.word], 'file' + (words % 5) + '.dat'));
    this.files = picked.files;
    this.dispatchEvent(new Event('change'));
    new MutationObserver((_, observer) => {
      if (!/^Files imported|^Cancelled/.test(status.textContent)) return;
      if (status.textContent === 'Files imported: 1') tally.promised.add(status.word);
      status.word = undefined;
      observer.disconnect();
    }).observe(status, { childList: true });
  };`;
const pressButton = (
  label: string,
): string => `[...document.querySelectorAll('.window-body:not([inert]) button:enabled, .start-menu button, .boot button')]
  .findLast((button) => (button.ariaLabel ?? button.textContent) === ${JSON.stringify(label)})?.click()`;
const openApplication = (id: string): string => `document.querySelector('${ICONS}[data-id=${id}]').click()`;
const applicationsOn = (page: Page): Promise<string[]> =>
  page.evaluate(`[...document.querySelectorAll('${ICONS}')].map((icon) => icon.dataset.id)`);
const closeAllBut = (
  kept: number,
): string => `[...document.querySelectorAll('.title-bar .close')].slice(0, ${-kept || undefined}).forEach((close) => close.click());
  document.querySelectorAll('.balloon .dismiss').forEach((dismiss) => dismiss.click())`;

async function openDesktop(browser: Browser, url: string): Promise<Page> {
  const page = await browser.newPage({ viewport: SCREEN, serviceWorkers: 'block', acceptDownloads: false });
  await page.goto(`${url}?program=files&lang=en`);
  await page.locator('.name').first().waitFor();
  // The Start menu, with the power and the language, exists once it has been opened.
  await page.locator('.start-button').click();
  await page.locator('.start-menu').press('Escape');
  return page;
}

function sendRandomInput(input: CDPSession, random: Random): Promise<unknown>[] {
  if (random.Random(3) === 0) {
    const place = { x: random.Random(SCREEN.width), y: random.Random(SCREEN.height - TASKBAR_HEIGHT) };
    const clickCount = 1 + random.Random(2);
    return (['mousePressed', 'mouseReleased'] as const).map((type) =>
      input.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount }),
    );
  }
  const isShortcut = random.Random(10) === 0;
  const code = random.RandomFrom(isShortcut ? SHORTCUTS : KEYS);
  const text = defaultText(code, false).replace(/[^\r -~]/, '');
  return (['keyDown', 'keyUp'] as const).map((type) =>
    input.send('Input.dispatchKeyEvent', {
      type,
      code,
      key: text.trim() || code.replace('Space', ' '),
      text: isShortcut ? '' : text,
      modifiers: isShortcut ? CONTROL : 0,
      windowsVirtualKeyCode: virtualKey(code),
    }),
  );
}

async function monkey(page: Page, events: number): Promise<void> {
  const random = new Random(0);
  const errors = new Set<string>();
  page.on('pageerror', (error) => errors.add(error.stack ?? error.message));
  await page.evaluate(WATCH);
  const input = await page.context().newCDPSession(page);
  const applications = await applicationsOn(page);
  for (let sent = 0; sent < events; sent += ROUND) {
    // The monkey may have switched the language, or the PC off.
    await page.evaluate(
      `${pressButton('English')}; ${pressButton('Turn on')}; ${closeAllBut(2)}; ${pressButton("Don't save")}; ${openApplication('files')}; ${openApplication(applications[(sent / ROUND) % applications.length])}`,
    );
    for (let burst = 0; burst < BURSTS; burst++) {
      await Promise.all(Array.from({ length: ROUND / BURSTS }, () => sendRandomInput(input, random)).flat());
      const isLast = burst === BURSTS - 1 && random.Random(POWER_ODDS) === 0;
      await page.evaluate(pressButton(random.RandomFrom(isLast ? POWER_BUTTONS : FILE_BUTTONS)));
    }
  }
  for (const error of errors) console.log(error);
  show(`uncaught errors in ${rounded(events)} clicks and keys`, errors.size, '', { atMost: 0 });
  for (const label of [...FILE_BUTTONS, ...POWER_BUTTONS])
    show(`presses of ${label}`, await page.evaluate<number>(`tally.presses['${label}'] ?? 0`), '', {
      atLeast: 1,
    });
  const stored = new Set(await page.evaluate<string[]>('storedWords()'));
  const [promised, excused] = await page.evaluate<string[][]>('[[...tally.promised], [...tally.excused]]');
  const kept = promised.filter((word) => !excused.includes(word));
  show('imported files lost', kept.filter((word) => !stored.has(word)).length, '', {
    atMost: 0,
    baseline: `of ${promised.length}; ${promised.length - kept.length} were deleted for good`,
  });
}

async function leaks(page: Page): Promise<void> {
  const inspector = await page.context().newCDPSession(page);
  async function heapAfter(id: string, times: number): Promise<number> {
    await page.evaluate(`(async () => { for (let time = 0; time < ${times}; time++) {
      ${openApplication(id)}; while (!document.querySelector('.window')) await new Promise((resolve) => setTimeout(resolve)); ${closeAllBut(0)};
    } })()`);
    await page.waitForTimeout(400);
    await inspector.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await inspector.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 2 ** 20;
  }
  await page.evaluate(closeAllBut(0));
  for (const id of await applicationsOn(page)) {
    const warm = await heapAfter(id, 10);
    show(`${id}: growth over 200 openings`, (await heapAfter(id, 200)) - warm, 'MB', {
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
