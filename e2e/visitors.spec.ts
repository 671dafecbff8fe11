import { expect } from '@playwright/test';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import sirv from 'sirv';
import { seriousFaults } from './axe.ts';
import { activeWindow, click, openProgram, press, start, state, test } from './pc.ts';

const WINDOWS = {
  fifteen: 'canvas',
  tictactoe: 'canvas',
  files: '.name',
  bin: '.item-list',
  player: '.cm-content',
  pascal: '.cm-content',
  console: '.xterm',
  lessons: '.lesson-list',
  'lessons&lesson=3': '.lesson .figure',
  'lessons&lesson=9': '.lesson input',
  'debugger&file=Pascal/Fifteen/Tiles.pas': '.debugger',
  display: '.monitor',
  welcome: '.welcome canvas',
  command: '.run-box',
  help: '.help',
  nothing: '.dialog',
};

for (const [query, ready] of Object.entries(WINDOWS)) {
  test(`axe finds nothing serious in ${query}`, async ({ page }) => {
    await openProgram(page, query, ready);
    expect(await seriousFaults(page)).toEqual([]);
  });
}

test('axe finds nothing serious in the Start menu, or in a menu', async ({ page }) => {
  await openProgram(page, 'fifteen');
  await page.locator('.start-button').click();
  await page.locator('.all-programs').click();
  expect(await seriousFaults(page)).toEqual([]);
});

test('F6 leads out of a terminal, and the keyboard alone starts a game', async ({ page }) => {
  await openProgram(page, 'console', '.xterm');
  await press(page, 'F6 Enter');
  await expect(page.getByRole('menuitem', { name: 'Пятнашки' })).toBeFocused();
  await press(page, 'Enter');
  await expect(activeWindow(page)).toHaveAccessibleName('Пятнашки');
  await press(page, 'ArrowRight');
  await expect(activeWindow(page).locator('.unseen [role=status]')).toContainText('13, 14, пусто, 15');
});

test('a held Enter does not run through the start screen', async ({ page }) => {
  await openProgram(page, 'tictactoe');
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('Enter');
  await expect.poll(() => state(page)).toMatchObject({ screen: 'game', turn: 'X' });
});

test('the classic theme is remembered, the screensaver runs, and the PC shuts down', async ({ page }) => {
  await openProgram(page, 'display');
  await page.getByLabel('Классическая тема').check();
  await click(page, 'Применить');
  await page.getByRole('tab', { name: 'Заставка' }).click();
  await page.getByRole('button', { name: 'Просмотр' }).press('Enter');
  await expect(page.locator('.screensaver canvas')).toHaveAttribute('width', '640');
  expect(await page.locator('.screensaver canvas').boundingBox()).toMatchObject(page.viewportSize());
  await press(page, 'KeyA');
  await start(page, 'Выключение');
  await expect(page.locator('.window')).toHaveCount(0);
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'classic');
});

test('a crash shows a box and leaves the game running', async ({ context }) => {
  const page = await context.newPage();
  await openProgram(page, 'fifteen');
  await page.evaluate(() => reportError(new Error('broken')));
  await expect(activeWindow(page)).toContainText('broken');
  await press(page, 'Enter ArrowRight');
  expect((await state(page)).moves).toBe(1);
});

test.describe('hosting', () => {
  test.use({ serviceWorkers: 'allow' });

  test('works under a sub-path, through an update, and then offline', async ({ page }) => {
    const site = sirv('dist/site');
    let updated = false;
    const server = createServer((request, response) => {
      request.url = request.url.replace(/^\/course\/pc/, '');
      if (!updated) return site(request, response);
      // A new release, in which none of the old files remain.
      const worker = readFileSync('dist/site/service-worker.js', 'utf8').replace(
        /^.*/,
        'const BUILD = { version: "new", files: [] };',
      );
      return request.url === '/service-worker.js'
        ? response.setHeader('Content-Type', 'text/javascript').end(worker)
        : response.writeHead(404).end();
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const root = `http://127.0.0.1:${server.address().port}/course/pc/`;
    const strangers = [];
    page.on(
      'request',
      (request) =>
        request.url().startsWith(root) || request.url().startsWith('data:') || strangers.push(request.url()),
    );
    try {
      await page.goto(`${root}?program=fifteen`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
      updated = true;
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      await start(page, 'Командная строка');
      await expect(page.locator('.xterm')).toBeVisible();
    } finally {
      server.close().closeAllConnections();
    }
    await page.goto(`${root}?program=run&file=Pascal/Fifteen/Fifteen.dpr`);
    await expect(page.locator('.screen-text')).toContainText('Ходов: 0');
    expect(strangers).toEqual([]);
  });
});

test('the server gives nothing outside its folder', async ({ request }) => {
  for (const path of ['..%2fnode%2fcli.js', '%2e%2e%2f%2e%2e%2fpackage.json', '..%5c..%5cpackage.json'])
    expect((await request.get(`./${path}`)).status()).toBe(404);
});
