import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { debugAt } from './debugging.ts';
import { PHONE, click, smallTargets, press, test } from './pc.ts';

test.use({ viewport: { width: 1280, height: 720 } });

const cell = (page, path) => page.locator(`.value-columns .datum[aria-label^="${path} = "]`);
const middleOf = async (locator) => {
  const { x, width } = await locator.boundingBox();
  return x + width / 2;
};

test('a sort is seen: its marker, the cells it reads, its swap and its var parameters', async ({ page }) => {
  await debugAt(
    page,
    4,
    `var a: array[1..4] of integer = (1, 9, 5, 7); j: integer;
    procedure Exchange(var x, y: integer); var t: integer;
    begin t := x; x := y; y := t end;
    begin for j := 1 to 3 do if a[j] > a[j + 1] then
      Exchange(a[j], a[j + 1]) end.`,
  );
  await expect(page.locator('.values [data-light=read]')).toHaveText(['9', '5']);
  expect(await middleOf(page.locator('.markers b'))).toBeCloseTo(await middleOf(cell(page, 'a[2]')), -1);
  await press(page, 'F7');
  await expect(page.locator('.entry-original')).toHaveText(['a[2]', 'a[3]']);
  await expect(page.locator('.values .arrows .head')).toHaveCount(2);
  await expect(page.locator('.cm-lit-statement')).toHaveText('t := x');
  expect(await seriousFaults(page)).toEqual([]);
  await click(page, 'Столбиками');
  await press(page, 'Shift+F7');
  await expect(page.locator('.values .arrows .head')).toHaveCount(0);
  await page.evaluate(() => {
    const flights = document.querySelector('.flights');
    window.flown = [];
    const note = ({ addedNodes }) => addedNodes.forEach((bar) => window.flown.push(bar.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(flights, { childList: true });
    // Steps that come faster than this are a running program, and move nothing.
    return new Promise((resolve) => setTimeout(resolve, 100));
  });
  await press(page, 'F8');
  await expect(page.locator('[data-look=bars] .datum')).toHaveText(['1', '5', '9', '7']);
  expect(await page.evaluate(() => window.flown)).toEqual(['5', '9']);
});

test('a million cells scroll, and a click on one goes to its write', async ({ page }) => {
  await debugAt(
    page,
    2_000_001,
    'var a: array of integer; i: integer; begin SetLength(a, 1000000); for i := 0 to High(a) do\na[i] := i\nend.',
  );
  await expect(cell(page, 'a[999999]')).toHaveAttribute('data-light', 'written');
  await page.locator('.sheet').evaluate((sheet) => sheet.scrollTo(0, 0));
  await expect(cell(page, 'a[0]')).toBeInViewport();
  await page.getByLabel('Перейти к индексу').fill('500000');
  await cell(page, 'a[500000]').click();
  await expect(cell(page, 'i')).toHaveText('500000');
  await expect(page.locator('.cm-lit-line')).toHaveText('a[i] := i');
  await page.locator('.sheet [tabindex="0"]').focus();
  await press(page, 'End ArrowLeft');
  await expect(cell(page, 'a[999998]')).toBeFocused();
});

const WIDE_TREE = `type P = ^T; T = record key: integer; left, right: P end; var root, own: P;
  function Tree(low, high: integer): P;
  begin
    if low > high then Exit(nil);
    New(Result); Result^.key := (low + high) div 2;
    Result^.left := Tree(low, Result^.key - 1); Result^.right := Tree(Result^.key + 1, high)
  end;`;

test('a pointer that leaps to a leaf out of sight leaves a node in the view', async ({ page }) => {
  // Only the tree's first rows fit.
  await page.setViewportSize({ width: 1280, height: 520 });
  await debugAt(
    page,
    10_000,
    `${WIDE_TREE} var leaf: P;
    begin
      root := Tree(1, 127);
      leaf := root; while leaf^.right <> nil do leaf := leaf^.right;
      own := root; while True do if own = root then own := leaf else own := root
    end.`,
  );
  const inSight = () =>
    page.locator('.node-box').evaluateAll((boxes) =>
      boxes.some((box) => {
        const { x, y, width, height } = box.getBoundingClientRect();
        return box.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      }),
    );
  for (let step = 1; step <= 6; step++) {
    await press(page, 'F7');
    await expect(page.locator('.debugger-status')).toContainText(`00${step}:`);
    await expect.poll(inSight).toBe(true);
  }
});

test('a wide tree opens on a node, and draws the others as they are scrolled to', async ({ page }) => {
  await debugAt(
    page,
    10_000,
    `${WIDE_TREE} var idle: integer; begin root := Tree(1, 127); repeat idle := 0 until False end.`,
  );
  const node = (key) => page.locator('.node').filter({ has: page.getByText(key, { exact: true }) });
  await expect(node('64')).toBeInViewport();
  expect(await page.locator('.node').count()).toBeLessThan(30);
  await page.locator('.heap').evaluate((heap) => {
    heap.scrollLeft = heap.scrollWidth;
    heap.scrollIntoView({ block: 'end' });
  });
  await expect(node('127')).toBeInViewport();
  await expect(node('64')).toHaveCount(0);
  await press(page, 'Shift+F7');
  await expect(node('127')).toBeInViewport();
});

test('a list has arrows, and any call shows its own locals and watches', async ({ page }) => {
  await debugAt(
    page,
    15,
    `type P = ^T; T = record key: integer; next: P end; var head: P;
    procedure Build(var link: P; n: integer);
    begin New(link); link^.key := n; if n > 1 then Build(link^.next, n - 1) end;
    begin Build(head, 4) end.`,
  );
  await expect(page.locator('.node-strip > :first-child .datum')).toHaveText(['4', '3', '2', '1']);
  await expect(page.locator('.heap .arrows .head')).toHaveCount(3);
  await page.getByLabel('Наблюдать').fill('n * 10');
  await press(page, 'Enter');
  await expect(cell(page, 'n * 10')).toHaveText('10');
  await page.locator('.frame-heading').nth(2).click();
  await expect(cell(page, 'n')).toHaveText('3');
  await expect(cell(page, 'n * 10')).toHaveText('30');
  await expect(page.locator('.entry-original')).toHaveText('head^.next');
  await page.goto('about:blank');
  await debugAt(
    page,
    3,
    `type Row = array[1..3] of byte; var g: array[1..9, 1..3] of byte; a: Row;
    procedure Fill(var b: Row); begin b[1] := 1; b[2] := 2; b[3] := 3 end;
    begin Fill(a) end.`,
  );
  await click(page, 'Проектор');
  await expect(cell(page, 'a[2]')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.frame .entry')).toHaveText('b a');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a large grid is seen whole, and a tap enlarges it round that cell', async ({ page }) => {
    await debugAt(page, 2, 'var g: array[1..15, 1..15] of byte; begin\ng[3, 13] := 7;\ng[1, 1] := 1\nend.');
    await expect(page.locator('.sheet .datum')).toHaveCount(225);
    expect(await smallTargets(page, '.values')).toEqual([]);
    const { x, y, width, height } = await cell(page, 'g[3, 13]').boundingBox();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.getByLabel('Уменьшить')).toBeVisible();
    expect(await smallTargets(page, '.values')).toEqual([]);
    await cell(page, 'g[3, 13]').tap();
    await expect(page.locator('.cm-lit-line')).toHaveText('g[3, 13] := 7;');
  });
});
