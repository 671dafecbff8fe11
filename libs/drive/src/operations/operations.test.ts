import { describe, expect, it } from 'vitest';
import { copy, erase, makeFolder, move, purge, remove, rename, restore } from '../index.ts';
import { World, answering } from '../testing/world.ts';

async function diskWith(files) {
  const world = new World();
  const tab = await world.openTab();
  await tab.save(files);
  return { world, tab, drive: tab.drive };
}

describe('folders', () => {
  it('last while they are empty, or emptied', async () => {
    const { world, drive } = await diskWith({ 'A/B/a.txt': 'a' });
    await drive.perform(makeFolder('', ' Пустая '));
    await drive.perform(move(['A/B/a.txt'], ''));
    expect(await world.reopened()).toEqual({ 'A/': '', 'A/B/': '', 'a.txt': 'a', 'Пустая/': '' });
  });

  it('never share a name with a file', async () => {
    const { tab, drive } = await diskWith({ a: 'file', 'b/c': 'inside' });
    await expect(drive.perform(makeFolder('', 'A'))).rejects.toThrow('"A" is taken');
    await expect(drive.perform(rename('a', 'B'))).rejects.toThrow('"B" is taken');
    await tab.save({ 'a/x': 'under a file', b: 'onto a folder' });
    expect(tab.contents()).toMatchObject({
      a: 'file',
      'a (2)/x': 'under a file',
      'b/c': 'inside',
      'b (2)': 'onto a folder',
    });
  });

  it('can be respelled, with all that they hold', async () => {
    const { world, drive } = await diskWith({ 'lab/a.txt': 'a' });
    await drive.perform(rename('lab', 'LAB'));
    expect(await world.reopened()).toEqual({ 'LAB/': '', 'LAB/a.txt': 'a' });
  });

  it.each([
    [move(['A'], 'A/B'), 'into itself'],
    [move(['Pascal/Sample.pas'], 'A'), 'a part of PC 2005'],
    [remove(['Pascal']), 'a part of PC 2005'],
    [rename('A', 'a:b'), 'cannot contain'],
    [copy(['A/B/a.txt', 'gone.txt'], ''), 'no longer on the disk'],
    [copy(['A'], 'A/B/a.txt'), 'not a folder'],
  ])('refuse what cannot be done, and change nothing (%#)', async (operation, cause) => {
    const { tab, drive } = await diskWith({ 'A/B/a.txt': 'a' });
    await expect(drive.perform(operation)).rejects.toThrow(cause);
    expect(tab.contents()).toEqual({ 'A/': '', 'A/B/': '', 'A/B/a.txt': 'a' });
  });

  it('copy beside themselves and into themselves, shipped ones too', async () => {
    const { tab, drive } = await diskWith({ 'v1.2/a.txt': 'a' });
    expect(await drive.perform(copy(['v1.2'], ''))).toEqual(['v1.2 (2)']);
    await drive.perform(copy(['v1.2', 'Pascal'], 'v1.2'));
    expect(tab.contents()).toMatchObject({ 'v1.2/v1.2/a.txt': 'a', 'v1.2/Pascal/Unit.pas': 'unit U;\n' });
  });
});

describe('a name clash', () => {
  const files = { 'From/a.txt': 'new', 'To/a.txt': 'old' };

  it.each([
    ['replace', { 'To/a.txt': 'new' }, ['To/a.txt']],
    ['keep both', { 'To/a.txt': 'old', 'To/a (2).txt': 'new' }, []],
    ['skip', files, []],
  ])('is settled by "%s"', async (answer, expected, binned) => {
    const { tab, drive } = await diskWith(files);
    await drive.perform(move(['From/a.txt'], 'To'), answering(answer));
    expect([tab.contents(), tab.binned()]).toEqual([{ 'From/': '', 'To/': '', ...expected }, binned]);
  });

  it('with the same text, which could not be stored, does not cost the stored one', async () => {
    const { world, tab, drive } = await diskWith(files);
    world.refuses = (written) => written.some(({ path }) => path === 'To/a.txt');
    await tab.save({ 'To/a.txt': 'new' });
    await expect(drive.perform(move(['From/a.txt'], 'To'), answering('replace'))).rejects.toThrow('no room');
    expect(await world.reopened()).toMatchObject(files);
  });

  it('of folders merges them on "replace"', async () => {
    const { tab, drive } = await diskWith({
      'A/x': 'old',
      'A/y': 'kept',
      'From/A/x': 'new',
      'From/A/z': 'added',
    });
    await drive.perform(move(['From/A'], ''), answering('replace'));
    expect(tab.contents()).toEqual({ 'A/': '', 'A/x': 'new', 'A/y': 'kept', 'A/z': 'added', 'From/': '' });
  });

  it('is asked once for all, and cancelling undoes even what had no clash', async () => {
    const { tab, drive } = await diskWith({ 'A/1': 'a', 'A/2': 'a', 'A/3': 'a', 'B/2': 'b', 'B/3': 'b' });
    const moving = move(['A/1', 'A/2', 'A/3'], 'B');
    expect([await drive.perform(moving, { ask: async () => undefined }), tab.text('B/1')]).toEqual([
      undefined,
      undefined,
    ]);
    const asked = [];
    const ask = async ({ existing }, remaining) => (
      asked.push([existing.path, remaining]),
      { answer: 'replace', isForAll: true }
    );
    await drive.perform(moving, { ask });
    expect([asked, tab.text('B/3')]).toEqual([[['B/2', 1]], 'a']);
  });
});

describe('the Recycle Bin', () => {
  it('keeps a folder whole across a reload, and puts it back', async () => {
    const { world, drive } = await diskWith({ 'A/B/a.txt': 'a', 'other.txt': 'o' });
    await drive.perform(makeFolder('A', 'Empty'));
    await drive.perform(remove(['A', 'other.txt']));
    const later = await world.openTab();
    expect([later.contents(), later.binned()]).toEqual([{}, expect.arrayContaining(['A', 'other.txt'])]);
    await later.drive.perform(restore(later.drive.bin.latest()));
    expect(later.contents()).toEqual({
      'A/': '',
      'A/B/': '',
      'A/B/a.txt': 'a',
      'A/Empty/': '',
      'other.txt': 'o',
    });
  });

  it('makes the folder again that a file came from, or takes it from the bin first', async () => {
    const { tab, drive } = await diskWith({ 'A/a.txt': 'a', 'A/b.txt': 'b', 'A/c.txt': 'c' });
    const [a, b, folder] = await drive.perform(remove(['A/a.txt', 'A/b.txt', 'A']));
    await drive.perform(restore([a, folder]), { ask: () => expect.unreachable() });
    await drive.perform(erase(['A']));
    await drive.perform(restore([b]));
    expect(tab.contents()).toEqual({ 'A/': '', 'A/b.txt': 'b' });
  });

  it('holds the edit of a shipped file while the original shows', async () => {
    const { tab, drive } = await diskWith({ 'Pascal/Sample.pas': 'mine' });
    const items = await drive.perform(remove(['Pascal/Sample.pas']));
    expect([tab.text('Pascal/Sample.pas'), drive.isEdited('Pascal/Sample.pas')]).toEqual([
      'begin end.\n',
      false,
    ]);
    await drive.perform(restore(items));
    expect(tab.text('Pascal/Sample.pas')).toBe('mine');
  });

  it('can be emptied, and files erased, when nothing more can be written', async () => {
    const { world, tab, drive } = await diskWith({ 'a.txt': 'a', 'b.txt': 'b' });
    const items = await drive.perform(remove(['a.txt']));
    world.refuses = () => true;
    await tab.save({ 'b.txt': 'refused' });
    await drive.perform(purge(items));
    await drive.perform(erase(['b.txt']));
    expect([world.entries.size, tab.contents(), drive.failure]).toEqual([0, {}, undefined]);
  });
});
