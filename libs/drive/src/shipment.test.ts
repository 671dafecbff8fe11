import { encodeText } from 'pc2005/base';
import { expect, it } from 'vitest';
import { Drive, OpenFile, Shipment, passingStorage, remove } from './index.ts';
import { FULL } from './testing/world.ts';

const FOLDERS = ['Lessons', 'Pascal/Samples', 'Pascal/Shelf/Snake'];

function shipping(fails = () => false) {
  let ids = 0;
  const storage = Promise.resolve(passingStorage(FULL.phrase, async () => undefined));
  const drive = new Drive({ storage, pocket: {}, now: () => 0, newId: () => `${++ids}` });
  const asked = [];
  const parts = FOLDERS.map((folder) => ({
    folder,
    async load() {
      asked.push(folder);
      if (fails()) throw new TypeError('Failed to fetch');
      return [{ path: `${folder}/a.txt`, bytes: encodeText(folder) }];
    },
  }));
  const arrived = () => FOLDERS.filter((folder) => drive.read(`${folder}/a.txt`));
  return { drive, asked, arrived, shipment: new Shipment(drive, parts) };
}

it.each([
  [['Documents'], []],
  [['pascal/SAMPLES/inner'], ['Pascal/Samples']],
  [['Pascal'], ['Pascal/Samples', 'Pascal/Shelf/Snake']],
  [undefined, FOLDERS],
])('brings only the parts in and around %j, once', async (folders, wanted) => {
  const { shipment, asked, arrived } = shipping();
  await shipment.load(folders);
  await shipment.load(folders);
  expect([asked, arrived()]).toEqual([wanted, wanted]);
});

it('asks again for a part that failed to come', async () => {
  let isOffline = true;
  const { shipment, arrived } = shipping(() => isOffline);
  await expect(shipment.load(['Lessons'])).rejects.toThrow('Failed to fetch');
  isOffline = false;
  await shipment.load(['Lessons']);
  expect(arrived()).toEqual(['Lessons']);
});

it("keeps the user's emptied folder before all has come, and never takes a shipped one for theirs", async () => {
  const { shipment, drive } = shipping();
  await shipment.load(['Documents']);
  for (const path of ['Documents/Lab/b.txt', 'Pascal/b.txt'])
    new OpenFile(drive, path).write(encodeText('b'));
  await drive.perform(remove(['Documents/Lab/b.txt']));
  expect(drive.at('Documents/Lab')).toBeDefined();
  await shipment.load();
  expect(drive.at('Pascal').entry).toBeUndefined();
});
