import { type Browser, chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { launchOptions } from '../setup/browser.mjs';

/** Serves the built site and opens a browser for as long as `use` takes. */
export async function withSite(use: (browser: Browser, url: string) => Promise<void>): Promise<void> {
  const server = spawn(process.execPath, ['dist/node/cli.js', 'serve', '--port', '0']);
  try {
    const [greeting] = await once(server.stdout, 'data');
    const browser = await chromium.launch(await launchOptions());
    await use(browser, /http\S+/.exec(String(greeting))![0]).finally(() => browser.close());
  } finally {
    server.kill();
  }
}
