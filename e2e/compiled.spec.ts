import { expect } from '@playwright/test';
import { debugAt } from './debugging.ts';
import { diskWith, openProgram, press, replayOnCommandLine, report, storedText, test } from './pc.ts';

const SEARCH = `var i: integer; hash: int64;
begin
  for i := 1 to 30000000 do
    hash := hash * 31 + i mod 7;
  Writeln(hash);
  Readln
end.`;
const HASH = '1897840894326111361';

/** Counts the modules that have been made, and notes what the policy has refused. */
function watchWebAssembly(page) {
  return page.addInitScript(() => {
    window.seen = { instances: 0, refused: [] };
    addEventListener('securitypolicyviolation', ({ blockedURI }) => window.seen.refused.push(blockedURI));
    WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
      construct(Instance, args) {
        window.seen.instances++;
        return new Instance(...args);
      },
    });
  });
}

test("a long search is compiled under the page's policy, and its recording replays", async ({ page }) => {
  await watchWebAssembly(page);
  await diskWith(page, { 'Search.pas': SEARCH });
  await openProgram(page, 'run&file=Search.pas', '.xterm');
  await expect(page.locator('.xterm-rows')).toContainText(HASH);
  const { instances, refused } = await page.evaluate('seen');
  expect([instances > 1, refused]).toEqual([true, []]);
  const policy = await page.locator('meta[http-equiv=Content-Security-Policy]').getAttribute('content');
  expect(policy).toContain("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';");
  await press(page, 'Enter');
  await expect.poll(() => storedText(page)).toContain('press Enter');
  const { timeMs, state } = await report(page);
  const recording = /^keys 1[^]*/m.exec(await storedText(page))[0];
  expect(replayOnCommandLine(recording)).toMatchObject({ timeMs, state });
});

test('a search is interpreted if the back end cannot be downloaded', async ({ page }) => {
  await page.route('**/back-end-*.js', (route) => route.abort());
  await diskWith(page, { 'Search.pas': SEARCH.replace('30000000', '300000').replace('hash * 31', 'hash') });
  const asked = page.waitForRequest(/back-end/);
  await openProgram(page, 'run&file=Search.pas', '.xterm');
  await asked;
  await expect(page.locator('.xterm-rows')).toContainText('899998');
});

test('the debugger runs to the cursor over sixty million statements, and steps back', async ({ page }) => {
  await debugAt(page, 0, SEARCH);
  await page.locator('.cm-line', { hasText: 'Writeln(hash)' }).click();
  await press(page, 'F4');
  await expect(page.locator('.cm-lit-line')).toContainText('Writeln(hash)');
  await expect(page.locator('.values')).toContainText(HASH);
  await press(page, 'Shift+F7 Shift+F7');
  await expect(page.locator('.cm-lit-line')).toContainText('hash := hash * 31');
  await expect(page.locator('.debugger-status')).toContainText('Шаг 59 999 999:');
});
