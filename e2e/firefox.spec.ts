import { expect, test } from '@playwright/test';
import { zipSync } from 'fflate';
import { writeFileSync } from 'node:fs';
import { launch } from 'puppeteer-core';
import { replayOnCommandLine, report, stored, storedFiles } from './pc.ts';

const executablePath = process.env.PC2005_FIREFOX;
const APPENDER = "var f: text; begin assign(f, 'log.txt'); append(f); writeln(f, 'two'); readln end.";

test.skip(!executablePath, 'Firefox is not installed');

test('Firefox plays, imports, runs, and shares its disk between two tabs', async ({ baseURL }, testInfo) => {
  const browser = await launch({ browser: 'firefox', executablePath });
  async function open(query, ready) {
    const page = await browser.newPage();
    await page.goto(`${baseURL}?lang=en&program=${query}`);
    await page.waitForSelector(ready);
    return page;
  }
  const textOf = (page, selector) =>
    expect.poll(() => page.$eval(selector, ({ textContent }) => textContent));
  try {
    const game = await open('fifteen', 'canvas');
    await game.keyboard.press('ArrowRight');
    await expect.poll(async () => (await storedFiles(game))[0]?.text).toContain('press Right');
    const [recording] = await storedFiles(game);
    expect(replayOnCommandLine(recording.text).frame).toBe((await report(game)).frame);

    const zip = testInfo.outputPath('Lab.zip');
    writeFileSync(zip, zipSync({ 'a.pas': Buffer.from(APPENDER), 'log.txt': Buffer.from('one\r\n') }));
    const files = await open('files', '.name');
    await (await files.$('input[type=file]')).uploadFile(zip);
    await textOf(files, '.files-status').toContain('Files imported: 2');

    const editor = await open('pascal&file=Lab/log.txt', '.cm-content');
    await open('run&file=Lab/a.pas', '.xterm');
    await stored(editor).toMatchObject({ 'Lab/log.txt': 'one\r\ntwo\r\n' });
    await editor.bringToFront();
    await textOf(editor, '.cm-content').toBe('onetwo');
  } finally {
    await browser.close();
  }
});
