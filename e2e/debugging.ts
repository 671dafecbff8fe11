import { expect } from '@playwright/test';
import { encodeLink, printScript } from 'pc2005/session';

export async function debugAt(page, position, source) {
  const text = printScript({
    program: 'a.pas',
    seed: 0,
    options: {},
    steps: [],
    files: [{ path: 'a.pas', bytes: new TextEncoder().encode(source) }],
  });
  await page.goto(`/?program=debugger#${encodeLink({ text, position })}`);
  await expect(page.locator('.debugger-status')).toContainText(`Шаг ${position.toLocaleString('ru')}:`);
}
