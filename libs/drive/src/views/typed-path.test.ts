import { expect, it } from 'vitest';
import { makeNewFile, typedAddress, typedToOpen, typedToSave } from '../index.ts';
import { World } from '../testing/world.ts';

const tab = await new World().openTab();
await tab.save({ 'Work/Lab.pas': '', 'Work/Old/a.txt': '', 'Work/odd.pas/b': '' });
const toSave = (typed, extensions = ['.pas']) => typedToSave(tab.drive, 'Work', typed, extensions);
const toOpen = (typed) => typedToOpen(tab.drive, 'Work', typed, ['.dpr', '.pas']);

it.each([
  ['new', 'Work/new.pas'],
  [' new. ', 'Work/new.pas'],
  ['lab 1.2', 'Work/lab 1.2.pas'],
  ['notes.txt', 'Work/notes.txt'],
  ['"README"', 'Work/README'],
  ['LAB', 'Work/Lab.pas'],
  ['old\\x', 'Work/Old/x.pas'],
  ['c:\\documents\\x', 'Documents/x.pas'],
  ['..\\..\\..\\x', 'x.pas'],
])('saves %j as %s', (typed, file) => {
  expect(toSave(typed)).toEqual({ file });
});

it('adds no extension for "all files"', () => {
  expect(toSave('README', [])).toEqual({ file: 'Work/README' });
});

it.each([
  ['a|b', 'cannot contain'],
  ['...', 'cannot be empty'],
  ['x'.repeat(199), 'limited to 200'],
  ['None\\x', 'no folder C:\\Work\\None'],
  ['None\\', 'no folder C:\\Work\\None'],
  ['Lab.pas\\x', 'no folder C:\\Work\\Lab.pas'],
  ['odd', 'is a folder'],
  ['a:\\x', 'no drive A:'],
])('refuses to save as %j', (typed, cause) => {
  expect(() => toSave(typed)).toThrow(cause);
});

it('opens a file with or without its extension, enters a folder, and takes a pattern', () => {
  expect(toOpen('lab')).toEqual({ file: 'Work/Lab.pas' });
  expect(toOpen('OLD')).toEqual({ folder: 'Work/Old' });
  expect(toOpen('old/*.txt')).toEqual({ folder: 'Work/Old', mask: '*.txt' });
  expect(() => toOpen('none')).toThrow('no file C:\\Work\\none');
});

it('takes an address from the shown folder first, then from the root', () => {
  expect(typedAddress(tab.drive, 'Work', 'old')).toEqual({ folder: 'Work/Old' });
  expect(typedAddress(tab.drive, 'Work/Old', 'work\\lab.pas')).toEqual({ file: 'Work/Lab.pas' });
  expect(typedAddress(tab.drive, 'Work', 'C:')).toEqual({ folder: '' });
  expect(() => typedAddress(tab.drive, '', 'none')).toThrow('C:\\none cannot be found');
});

it('makes Documents with its first file, but no other missing folder', async () => {
  const fresh = await new World().openTab();
  expect(await fresh.drive.perform(makeNewFile('documents', 'a.txt', new Uint8Array()))).toBe(
    'Documents/a.txt',
  );
  await expect(fresh.drive.perform(makeNewFile('Other', 'a.txt', new Uint8Array()))).rejects.toThrow(
    'no longer',
  );
});
