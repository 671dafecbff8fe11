import AxeBuilder from '@axe-core/playwright';

export async function seriousFaults(page) {
  // Every rule runs. Otherwise axe would also describe each element that passes,
  // and open a second page for other origins' frames, of which there are none.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  const { violations } = await axe.analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
