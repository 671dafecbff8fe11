import { expect } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import { FIRST_OUTPUT, SCRATCH_FILE, TEN_LINES } from '../tools/bench/ten-lines.ts';
import { retype } from './editing.ts';
import { openProgram, press, test } from './pc.ts';

const MOST_BYTES = { classic: 350_000, 'PascalABC.NET': 400_000 };
const MOST_EDITOR_BYTES = 160_000;
const NOT_FOR_CONSOLES =
  /\/(games|glossary-table|whole-font|picture-formats|file-dialog|disk-(?!Pascal-Samples))/;

/** What the page downloads into an empty cache, until the program's output shows. */
async function downloadsOf(page, open) {
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  const responses = [];
  const note = (response) => responses.push(response);
  page.on('response', note);
  await open();
  await expect(page.locator('.xterm-rows')).toContainText(FIRST_OUTPUT);
  page.off('response', note);
  const bodies = await Promise.all(responses.map((response) => response.body()));
  return {
    urls: responses.map((response) => response.url()),
    bytes: bodies.reduce((sum, body) => sum + gzipSync(body).length, 0),
  };
}

for (const [name, source] of Object.entries(TEN_LINES)) {
  test(`a ${name} console program downloads only what it needs`, async ({ page }) => {
    const edited = await downloadsOf(page, async () => {
      await openProgram(page, `pascal&file=${SCRATCH_FILE}`, '.cm-content');
      await retype(page, source);
      await press(page, 'F9');
    });
    const alone = await downloadsOf(page, () => openProgram(page, `run&file=${SCRATCH_FILE}`));
    const urls = [...edited.urls, ...alone.urls];
    expect(urls.filter((url) => NOT_FOR_CONSOLES.test(url))).toEqual([]);
    if (name === 'classic') expect(urls.filter((url) => url.includes('/unit-'))).toEqual([]);
    expect(alone.bytes).toBeLessThanOrEqual(MOST_BYTES[name]);
    expect(edited.bytes - alone.bytes).toBeLessThanOrEqual(MOST_EDITOR_BYTES);
  });
}
