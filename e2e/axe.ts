import AxeBuilder from '@axe-core/playwright';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The builder's own axe, minified. Left alone, it would send a page the long form twice for every check. */
const besideBuilder = createRequire(import.meta.resolve('@axe-core/playwright'));
const AXE_SOURCE = readFileSync(besideBuilder.resolve('axe-core/axe.min.js'), 'utf8');
const ALREADY_THERE = 'undefined';

export async function seriousFaults(page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE_SOURCE);
  // Every rule runs. Otherwise axe would also describe each element that passes,
  // and open a second page for other origins' frames, of which there are none.
  const axe = new AxeBuilder({ page, axeSource: ALREADY_THERE })
    .options({ resultTypes: ['violations'] })
    .setLegacyMode();
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
