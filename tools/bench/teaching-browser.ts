import type { Browser, Page } from '@playwright/test';
import { encodeText } from 'pc2005/base';
import { encodeLink, printScript } from 'pc2005/session';
import { percentile, rounded, show } from './measure.ts';
import { withSite } from './site.ts';

const STEP_BACK_MS = 50;
const WHO_CHANGED_MS = 1000;
const STEPS_BACK = 60;
const PATIENCE_MS = 120_000;
const PANES = ['Values', 'Screen', 'Trace', 'Flowchart'];

/** It has a row of cells, a grid, a list, calls and output, so that every view has something to draw. */
const SORTING = `type PNode = ^TNode; TNode = record value: integer; next: PNode end;
var a: array[1..200] of integer; grid: array[1..15, 1..15] of integer; i, j: integer; head, p: PNode;
procedure Swap(var x, y: integer);
var t: integer;
begin
  t := x;
  x := y;
  y := t
end;
begin
  for i := 1 to 12 do begin New(p); p^.value := i; p^.next := head; head := p end;
  while true do
  begin
    for i := 1 to 200 do a[i] := Random(1000);
    for i := 1 to 199 do
    begin
      for j := 1 to 200 - i do
        if a[j] > a[j + 1] then
          Swap(a[j], a[j + 1]);
      Inc(grid[i mod 15 + 1, i div 15 + 1]);
      Writeln('pass ', i)
    end
  end
end.`;
/** The picture of the heap is full, and each call changes which nodes it has. */
const TREE = `type P = ^T; T = record key: integer; left, right: P end;
var root: P;
procedure Add(var node: P; key: integer);
begin
  if node = nil then begin New(node); node^.key := key; node^.left := nil; node^.right := nil end
  else if key < node^.key then Add(node^.left, key)
  else if key > node^.key then Add(node^.right, key)
end;
begin
  while true do Add(root, Random(200000))
end.`;
const MILLION = `var a: array[1..1000000] of integer; i: integer;
begin
  for i := 1 to 1000000 do
    a[i] := i;
  i := 1;
  Writeln(a[i])
end.`;
/** Just before the last statement but one: two statements for each cell, the loop's entry, and `i := 1`. */
const MILLION_FILLED = 2_000_002;

/** From the event's own time stamp until the status bar has changed, and the page is laid out anew. */
const TIME_MOVES = `for (const type of ['keydown', 'click', 'input']) addEventListener(type, (event) => (window.began = event.timeStamp), true);
  new MutationObserver(() => requestAnimationFrame(() => {
    document.body.getBoundingClientRect();
    window.report?.(performance.now() - began);
  })).observe(document.querySelector('.debugger-status'), { childList: true });`;

async function openAt(browser: Browser, url: string, source: string, position: number): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: 'block' });
  page.setDefaultTimeout(PATIENCE_MS);
  const files = [{ path: 'main.pas', bytes: encodeText(source) }];
  const text = printScript({ program: 'main.pas', seed: 0, options: {}, steps: [], files });
  await page.goto(`${url}?program=debugger&lang=en#${encodeLink({ text, position })}`);
  await page.getByText(`Step ${position.toLocaleString('en')}:`).waitFor();
  await page.locator('.timeline[aria-busy=false]').waitFor();
  await page.locator('.trace-grid[aria-busy=false]').waitFor();
  await page.evaluate(TIME_MOVES);
  return page;
}

async function timeOf(page: Page, act: () => Promise<void>): Promise<number> {
  await page.evaluate('void (window.delay = new Promise((resolve) => (window.report = resolve)))');
  await act();
  return page.evaluate<number>('delay');
}

async function stepsBack(page: Page): Promise<number[]> {
  const delays: number[] = [];
  while (delays.length < STEPS_BACK) delays.push(await timeOf(page, () => page.keyboard.press('Shift+F7')));
  return delays;
}

async function measureSteps(name: string, page: Page): Promise<void> {
  const open = await stepsBack(page);
  for (const pane of PANES) {
    await page.getByRole('menuitem', { name: 'View' }).click();
    await page.getByRole('menuitemcheckbox', { name: pane }).click();
  }
  const alone = await stepsBack(page);
  for (const [label, share] of [
    ['median', 0.5],
    ['p95', 0.95],
  ] as const)
    show(`browser: step back ${name}, ${label}`, percentile(open, share), 'ms', {
      atMost: STEP_BACK_MS,
      baseline: `the listing alone: ${rounded(percentile(alone, share))} ms`,
    });
  await page.close();
}

async function measureWhoChanged(page: Page): Promise<void> {
  const found = await timeOf(page, () => page.locator('.values [aria-label="a[1] = 1"]').click());
  await page.getByText('Step 1: main.pas:4').waitFor();
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  const replayed = await timeOf(page, () => timeline.fill(String(MILLION_FILLED)));
  show('browser: who changed a[1] of a million', found, 'ms', {
    atMost: WHO_CHANGED_MS,
    baseline: `seeking back to the end: ${rounded(replayed)} ms`,
  });
}

export function measureInBrowser(): Promise<void> {
  return withSite(async (browser, url) => {
    await measureSteps('at step 1,000', await openAt(browser, url, SORTING, 1000));
    await measureSteps('at 5 million', await openAt(browser, url, SORTING, 5_000_000));
    await measureSteps('in a large tree', await openAt(browser, url, TREE, 5_000_000));
    const million = await openAt(browser, url, MILLION, MILLION_FILLED);
    await measureWhoChanged(million);
    await measureSteps('in a million cells', million);
  });
}
