import { describe, expect, it } from 'vitest';
import { copyAs, makeFile, makeFolders, moveAs } from '../index.ts';
import { World, answering } from '../testing/world.ts';

const FILES = { 'a.txt': 'a', 'b.txt': 'b', 'Lab/c.txt': 'c' };
const routes = (...pairs) => pairs.map(([from, to]) => ({ from, to }));

async function disk() {
  const tab = await new World().openTab();
  await tab.save(FILES);
  return { tab, drive: tab.drive };
}

describe('routes', () => {
  it('copy and move under new names, a respelling included', async () => {
    const { tab, drive } = await disk();
    await drive.perform(copyAs(routes(['a.txt', 'lab/d.txt'])));
    await drive.perform(moveAs(routes(['a.txt', 'A.TXT'], ['b.txt', 'Lab/e.txt'])));
    expect(tab.contents()).toMatchObject({ 'A.TXT': 'a', 'Lab/d.txt': 'a', 'Lab/e.txt': 'b' });
    expect(drive.at('b.txt')).toBeUndefined();
  });

  it.each([copyAs, moveAs])('leave a skipped file, and bin a replaced one', async (operation) => {
    const { tab, drive } = await disk();
    const onto = operation(routes(['a.txt', 'b.txt']));
    expect(await drive.perform(onto, answering('skip'))).toEqual([]);
    expect(tab.contents()).toMatchObject(FILES);
    await drive.perform(onto, answering('replace'));
    expect(tab.contents()['b.txt']).toBe('a');
    expect(drive.bin.size).toBe(1);
  });

  it.each([
    [moveAs(routes(['a.txt', 'x'], ['b.txt', 'X'])), 'several files'],
    [moveAs(routes(['a.txt', 'b.txt'], ['b.txt', 'x'])), 'several files'],
    [moveAs(routes(['a.txt', 'x'], ['b.txt', 'x|y'])), 'cannot contain'],
    [moveAs(routes(['Lab', 'Lab/Inner'])), 'into itself'],
    [copyAs(routes(['a.txt', 'A.txt'])), 'onto itself'],
    [makeFolders(['New', 'lab']), 'already exists'],
    [makeFolders(['a.txt/Inner']), 'is a file'],
    [makeFile('None/x.txt'), 'no longer on the disk'],
  ])('change nothing when refused: %#', async (operation, cause) => {
    const { tab, drive } = await disk();
    const before = tab.contents();
    await expect(drive.perform(operation, answering('replace'))).rejects.toThrow(cause);
    expect(tab.contents()).toEqual(before);
  });
});

it('makes the folders on the way to a new one', async () => {
  const { drive } = await disk();
  await drive.perform(makeFolders(['lab/One/Two']));
  expect(drive.at('Lab/One/Two').path).toBe('Lab/One/Two');
});

it('makes an empty file, but never over another', async () => {
  const { tab, drive } = await disk();
  for (const name of ['A.txt', 'new.txt']) await drive.perform(makeFile(name));
  expect(tab.contents()).toMatchObject({ 'a.txt': 'a', 'new.txt': '' });
});
