import { type Browser, type Page, chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchOptions } from '../setup/browser.mjs';

/** Serves the built site for as long as `use` takes. */
export async function withServer(use: (url: string) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', '--port', '0']);
  try {
    const [greeting] = await once(server.stdout, 'data');
    await use(/http\S+/.exec(String(greeting))![0]);
  } finally {
    server.kill();
  }
}

/** The same, with a browser. */
export function withSite(use: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  return withServer(async (url) => {
    const browser = await chromium.launch(await launchOptions());
    await use(browser, url).finally(() => browser.close());
  });
}

/** A fresh profile, in English, with some files imported into its drive. */
export async function pageWithFiles(
  browser: Browser,
  url: string,
  files: Parameters<Page['setInputFiles']>[1],
): Promise<Page> {
  const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en' });
  await page.goto(`${url}?lang=en&program=files`);
  await page.locator('.name').first().waitFor();
  await page.locator('input[type=file]:not([webkitdirectory])').setInputFiles(files);
  await page.getByText('Files imported').waitFor();
  return page;
}
