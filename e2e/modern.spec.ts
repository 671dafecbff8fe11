import { expect } from '@playwright/test';
import { seriousFaults } from './axe.ts';
import { debugAt } from './debugging.ts';
import { code, editorWith } from './editing.ts';
import { press, test } from './pc.ts';

const cell = (page, path) => page.locator(`.value-columns .datum[aria-label^="${path} = "]`);

test('the debugger draws collections, leaves a lazy sequence alone, and steps into a lambda', async ({
  page,
}) => {
  await debugAt(
    page,
    3,
    `##
    var ages := Dict(('Ann', 7), ('Bob', 9));
    var odds := Lst(1, 2, 3).Where(n -> n.IsOdd);
    var all := Lst(4, 5);
    all.AddRange(odds);`,
  );
  await expect(cell(page, "ages['Bob']")).toHaveText('9');
  await expect(cell(page, 'odds')).toHaveText('вычисляется при переборе');
  await press(page, 'F7');
  await expect(page.locator('.frame-heading').first()).toContainText('(n -> n.IsOdd)(1)');
  expect(await seriousFaults(page)).toEqual([]);
  await press(page, 'F10');
  await expect(cell(page, 'all[3]')).toHaveText('3');
});

test('completion after a dot knows the type of a chain and of a lambda’s parameter', async ({ page }) => {
  await editorWith(page, { 'a.pas': "##\nvar words := Arr('ab', 'cd');\n" });
  await code(page).focus();
  await press(page, 'Control+End');
  const offers = page.locator('.cm-tooltip-autocomplete li');
  await page.keyboard.type('words.Where(w -> w.StartsW');
  await expect(offers).toHaveText(['StartsWith(part: string): boolean']);
  await press(page, 'Tab');
  await page.keyboard.type("('a')).ToLis");
  await expect(offers).toHaveText(['ToList: List<string>']);
  await press(page, 'ArrowDown');
  await expect(page.locator('.cm-completionInfo')).toHaveText('Новый список из элементов.');
  await page.keyboard.type("t; Print($'{words.Pairw");
  await expect(offers.first()).toContainText('Pairwise');
});
