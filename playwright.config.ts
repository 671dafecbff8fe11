import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/setup/browser.mjs';
import './tools/setup/raw-imports.mjs';

/** A page lives for a second or two, too short for most of V8's optimising to pay. Hot loops still get it. */
const OPTIMISE_LATE = '--js-flags=--invocation-count-for-maglev=10000 --invocation-count-for-turbofan=40000';
const launch = await launchOptions();

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/browser',
  fullyParallel: true,
  forbidOnly: true,
  // Tests wait for frames and timers, so it takes three to keep two cores busy.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [['dot'], ['json', { outputFile: 'test-results/browser.json' }]],
  use: {
    locale: 'ru-RU',
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 800 },
    launchOptions: { ...launch, args: [...(launch.args ?? []), OPTIMISE_LATE] },
  },
  webServer: {
    command: 'node dist/node/cli.js serve --port 0',
    // Playwright stores the named group in the environment, where it reads the base URL.
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
});
