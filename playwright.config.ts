import { defineConfig } from '@playwright/test';
import { launchOptions } from './tools/setup/browser.mjs';
import './tools/setup/raw-imports.mjs';

export default defineConfig({
  testDir: 'e2e',
  testMatch: '*.spec.ts',
  outputDir: 'test-results/browser',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: [['dot'], ['json', { outputFile: 'test-results/browser.json' }]],
  use: {
    locale: 'ru-RU',
    serviceWorkers: 'block',
    viewport: { width: 1280, height: 800 },
    launchOptions: await launchOptions(),
  },
  webServer: {
    command: 'node dist/node/cli.js serve --port 0',
    // Playwright stores the named group in the environment, where it reads the base URL.
    wait: { stdout: /(?<playwright_test_base_url>http:\S+)/ },
  },
});
