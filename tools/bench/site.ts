import { type Browser, chromium } from '@playwright/test';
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
