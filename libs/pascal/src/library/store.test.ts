import { PartAwaited, withParts } from 'pc2005/base';
import { expect, test } from 'vitest';
import { remoteCards } from './remote-cards.ts';
import { UnitStore } from './store.ts';

function shop(broken = '') {
  const asked = [];
  const cards = remoteCards().map((card) => ({
    ...card,
    async content() {
      asked.push(card.name);
      if (card.name === broken) throw new TypeError('Failed to fetch');
      return { name: card.name };
    },
  }));
  return { asked, store: new UnitStore(cards), card: (name) => cards.find((card) => card.name === name) };
}

test('a unit downloads once, at the same time as all that it uses, and nothing else does', async () => {
  const { asked, store, card } = shop();
  expect(() => store.unit(card('Grids'))).toThrow(PartAwaited);
  const first = [...asked];
  expect(first).toEqual(expect.arrayContaining(['Grids', 'Forms', 'Classes', 'Widgets']));
  expect(await withParts(() => store.unit(card('Grids')))).toEqual({ name: 'Grids' });
  expect(store.unit(card('Forms'))).toEqual({ name: 'Forms' });
  expect(asked).toEqual(first);
  for (const name of ['Graph', 'GraphABC', 'Chart', 'CRT']) expect(asked).not.toContain(name);
});

test('a download that fails is an error with the name of the unit, and other units still come', async () => {
  const { store, card } = shop('Classes');
  await expect(withParts(() => store.unit(card('Forms')))).rejects.toThrow(
    /unit Classes could not be downloaded/,
  );
  expect(await withParts(() => store.unit(card('CRT')))).toEqual({ name: 'CRT' });
});

test('a card knows the names that a forgotten uses would bring', () => {
  expect(shop().card('CRT').names).toContain('clrscr');
});
