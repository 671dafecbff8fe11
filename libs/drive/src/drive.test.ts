import { encodeText, toBase64 } from 'pc2005/base';
import { describe, expect, it } from 'vitest';
import { Drive, OpenFile, TextFile, makeFolder, passingStorage, remove, rename } from './index.ts';
import { FULL, World } from './testing/world.ts';

const view = (tab, path) => new TextFile(tab.drive, path, () => undefined);

function type(file, text) {
  file.edit(text);
  file.save();
}

async function twoTabs(files = { 'a.txt': 'old' }) {
  const world = new World();
  const first = await world.openTab();
  await first.save(files);
  return [world, first, await world.openTab()];
}

describe('a view', () => {
  it('follows another view of its tab in the same turn', async () => {
    const [, tab] = await twoTabs();
    const [one, other] = [view(tab, 'a.txt'), view(tab, 'A.TXT')];
    type(one, 'new');
    expect([other.text, other.status, tab.text('a.txt')]).toEqual(['new', 'storing', 'new']);
  });

  it('follows another tab, and its next edit forks nothing', async () => {
    const [world, first, second] = await twoTabs();
    const [one, other] = [view(first, 'a.txt'), view(second, 'a.txt')];
    type(one, 'one');
    await world.settle();
    type(other, `${other.text} two`);
    await world.settle();
    expect([one.text, one.status, await world.reopened()]).toEqual([
      'one two',
      'stored',
      { 'a.txt': 'one two' },
    ]);
  });

  it('follows its file into a renamed folder, with an edit that is on its way', async () => {
    const [world, first, second] = await twoTabs({ 'A/a.txt': 'old' });
    const file = view(second, 'A/a.txt');
    second.isAsleep = true;
    await first.drive.perform(rename('A', 'B'));
    type(file, 'new');
    await world.settle();
    expect([file.path, await world.reopened()]).toEqual(['B/a.txt', { 'B/': '', 'B/a.txt': 'new' }]);
  });

  it('says that its file is deleted, and makes it again when it is edited', async () => {
    const [world, first, second] = await twoTabs();
    const file = view(second, 'a.txt');
    await first.drive.perform(remove(['a.txt']));
    await world.settle();
    expect([file.status, file.text]).toEqual(['deleted', 'old']);
    type(file, 'new');
    await world.settle();
    expect([await world.reopened(), first.binned()]).toEqual([{ 'a.txt': 'new' }, ['a.txt']]);
  });

  it('keeps unsaved edits on screen, says that the file has changed, and saves both', async () => {
    const [world, tab] = await twoTabs();
    const file = view(tab, 'a.txt');
    file.edit('mine');
    await tab.save({ 'a.txt': 'theirs' });
    expect([file.text, file.status]).toEqual(['mine', 'diverged']);
    file.save();
    await file.stored();
    expect(await world.reopened()).toEqual({ 'a.txt': 'theirs', 'a (2).txt': 'mine' });
    expect(tab.notices).toEqual([{ kind: 'conflict', path: 'a.txt', copy: 'a (2).txt' }]);
  });

  it('catches up when its unsaved edits are undone', async () => {
    const [, tab] = await twoTabs();
    const file = view(tab, 'a.txt');
    file.edit('mine');
    await tab.save({ 'a.txt': 'theirs' });
    file.edit('old');
    expect([file.text, file.status]).toEqual(['theirs', 'stored']);
  });
});

describe('two tabs that write at once', () => {
  it.each([
    ['a stored file', 'a.txt', 'a (2).txt'],
    ['a new file', 'b.txt', 'b (2).txt'],
    ['a shipped file', 'Pascal/Sample.pas', 'Pascal/Sample (2).pas'],
  ])('keep both texts of %s, and say so', async (_, path, copy) => {
    const [world, first, second] = await twoTabs();
    const [one, other] = [view(first, path), view(second, path)];
    type(one, 'one');
    type(other, 'other');
    await world.settle();
    expect(await world.reopened()).toMatchObject({ [path]: 'one', [copy]: 'other' });
    expect([one.path, other.path, other.text]).toEqual([path, copy, 'other']);
    expect([first.notices, second.notices]).toEqual([[], [{ kind: 'conflict', path, copy }]]);
  });

  it('have no conflict over the same text or the same folder', async () => {
    const [world, first, second] = await twoTabs({});
    for (const tab of [first, second]) tab.write('A/a.txt', 'same');
    await world.settle();
    expect([await world.reopened(), second.notices]).toEqual([{ 'A/': '', 'A/a.txt': 'same' }, []]);
  });

  it('keep an edit of a file that the other has just deleted', async () => {
    const [world, first, second] = await twoTabs();
    second.isAsleep = true;
    await first.drive.perform(remove(['a.txt']));
    await second.save({ 'a.txt': 'new' });
    expect([await world.reopened(), second.notices]).toEqual([
      { 'a.txt': 'new' },
      [{ kind: 'revived', path: 'a.txt' }],
    ]);
  });
});

describe('storing', () => {
  it('is acknowledged only after the commit', async () => {
    const [world, tab] = await twoTabs();
    world.isManual = true;
    const file = view(tab, 'a.txt');
    type(file, 'new');
    let isAcknowledged = false;
    void file.stored().then(() => (isAcknowledged = true));
    while (!isAcknowledged) {
      expect(tab.drive.isAtRisk || file.status === 'stored').toBe(true);
      await world.openGate();
    }
    tab.crash();
    expect([tab.drive.isAtRisk, await world.reopened()]).toEqual([false, { 'a.txt': 'new' }]);
  });

  it('that is refused says why, keeps the text, and succeeds once there is room', async () => {
    const [world, tab] = await twoTabs();
    world.refuses = () => true;
    const file = view(tab, 'a.txt');
    type(file, 'new');
    await expect(file.stored()).rejects.toThrow('no room');
    expect([file.status, tab.text('a.txt'), tab.drive.failure]).toEqual(['refused', 'new', FULL.phrase]);
    world.refuses = () => false;
    await file.stored();
    expect([tab.drive.failure, await world.reopened()]).toEqual([undefined, { 'a.txt': 'new' }]);
  });

  it('of a small file is not held up by a large one that does not fit', async () => {
    const [world, tab] = await twoTabs({});
    world.refuses = (written) => written.some(({ bytes }) => bytes.length > 10);
    await tab.save({ 'large.txt': 'x'.repeat(11), 'small.txt': 'x' });
    expect([tab.drive.safetyOf('large.txt'), await world.reopened()]).toEqual([
      'refused',
      { 'small.txt': 'x' },
    ]);
  });

  it('leaves no copy of a shipped file that is typed back to its original', async () => {
    const [world, tab] = await twoTabs({ 'Pascal/Sample.pas': 'mine' });
    await tab.save({ 'Pascal/Sample.pas': 'begin end.\n' });
    expect([world.entries.size, tab.notices]).toEqual([0, []]);
  });

  it('never claims to have saved where nothing lasts, though everything works', async () => {
    let ids = 0;
    const storage = Promise.resolve(passingStorage(FULL.phrase, async () => undefined));
    const drive = new Drive({ storage, pocket: {}, now: () => 0, newId: () => `${++ids}` });
    await drive.perform(makeFolder('', 'A'));
    const file = new OpenFile(drive, 'A/a.txt');
    file.write(encodeText('text'));
    await expect(file.stored()).rejects.toThrow('no room');
    expect([drive.read('A/a.txt').bytes.length, file.safety, drive.isAtRisk]).toEqual([4, 'passing', true]);
  });
});

describe('a page that closes with writes pending', () => {
  it('hands them to the next one, which forgets them only once they are stored', async () => {
    const [world, tab] = await twoTabs();
    tab.write('a.txt', 'new');
    tab.leave();
    world.refuses = () => true;
    expect([await world.reopened(), world.pocket.size]).toEqual([{ 'a.txt': 'new' }, 1]);
    world.refuses = () => false;
    expect([await world.reopened(), world.pocket.size]).toEqual([{ 'a.txt': 'new' }, 0]);
  });

  it('has the next one tell of a file that is new', async () => {
    const [world, tab] = await twoTabs();
    for (const path of ['a.txt', 'b.txt']) tab.write(path, 'left');
    tab.leave();
    expect((await world.openTab()).notices).toEqual([{ kind: 'recovered', path: 'b.txt' }]);
  });

  it('does not overwrite what another tab wrote since, and makes one copy for two next pages', async () => {
    const [world, first, second] = await twoTabs();
    first.write('a.txt', 'left');
    first.leave();
    await second.save({ 'a.txt': 'later' });
    world.newTab();
    await world.openTab();
    expect(await world.reopened()).toEqual({ 'a.txt': 'later', 'a (2).txt': 'left' });
  });
});

describe('a version 1 disk', () => {
  const record = (id, path, text) => ({ id, path, bytes: encodeText(text), revision: `r${id}`, modified: 5 });

  it('opens whole, with real folders and a number for each name that it had twice', async () => {
    const world = new World([
      record('1', 'Work', 'a file with the name of a folder'),
      record('2', 'Work/a.txt', 'first'),
      record('3', 'work/A.txt', 'second'),
      record('4', 'Pascal/Sample.pas', 'edited'),
    ]);
    const whole = {
      'Work/': '',
      'Work (2)': 'a file with the name of a folder',
      'Work/a.txt': 'first',
      'Work/A (2).txt': 'second',
      'Pascal/Sample.pas': 'edited',
    };
    world.refuses = () => true;
    expect(await world.reopened()).toEqual(whole);
    world.refuses = () => false;
    const tab = await world.openTab();
    await tab.drive.perform(remove(['Work/a.txt', 'Work/A (2).txt']));
    expect(Object.keys(await world.reopened()).sort()).toEqual(['Pascal/Sample.pas', 'Work (2)', 'Work/']);
  });

  it('leaves a folder its name when the journal has a write inside it', async () => {
    const world = new World([record('1', 'Work', 'file'), record('2', 'Work/a.txt', 'stored')]);
    const left = { id: '2', path: 'Work/a.txt', bytes: btoa('last'), revision: 'x', modified: 9 };
    world.pocket.set('journal-1', JSON.stringify([left]));
    expect(await world.reopened()).toEqual({ 'Work/': '', 'Work/a.txt': 'last', 'Work (2)': 'file' });
  });

  it('keeps both texts when an old tab outlived the upgrade', async () => {
    const world = new World([record('1', 'a.txt', 'stored')]);
    await (await world.openTab()).save({ 'a.txt': 'new tab' });
    const left = { id: '1', path: 'a.txt', bytes: btoa('old tab'), revision: 'x', modified: 1e9 };
    world.pocket.set('journal-1', JSON.stringify([left]));
    expect(await world.reopened()).toEqual({ 'a.txt': 'new tab', 'a (2).txt': 'old tab' });
  });

  it('takes the later writes from its journal', async () => {
    const world = new World([record('1', 'a.txt', 'stored'), record('2', 'b.txt', 'stored')]);
    const left = (id, path, text, modified) => ({
      id,
      path,
      bytes: toBase64(encodeText(text)),
      revision: text,
      modified,
    });
    const journal = [
      left('1', 'a.txt', 'last', 9),
      left('1', 'a.txt', 'later', 7),
      left('2', 'b.txt', 'stale', 4),
      left('3', 'c.txt', 'new', 6),
    ];
    world.pocket.set('journal-1', JSON.stringify(journal));
    await world.openTab();
    expect([world.pocket.size, await world.reopened()]).toEqual([
      0,
      { 'a.txt': 'last', 'b.txt': 'stored', 'c.txt': 'new' },
    ]);
  });
});
