import fc from 'fast-check';
import { PhrasedError, phrase } from 'pc2005/base';
import { encodeLink } from 'pc2005/session';
import { expect, it } from 'vitest';
import { readCommandLine } from './command-line.ts';

const SHORTCUTS = [
  { id: 'fifteen', title: phrase('Пятнашки', 'Fifteen') },
  { id: 'files', title: phrase('Мой компьютер', 'My Computer') },
  { id: 'console', title: phrase('Командная строка', 'Command Prompt') },
  { id: 'pascal', title: phrase('Паскаль', 'Pascal') },
];
const bytes = new Uint8Array();
const ITEMS = [
  { path: '' },
  { path: 'My Work' },
  { path: 'My Work/Sum.pas', bytes },
  { path: 'a.txt', bytes },
];
const drive = { at: (wanted) => ITEMS.find(({ path }) => path.toLowerCase() === wanted.toLowerCase()) };
const read = (line) => readCommandLine(line, SHORTCUTS, drive);

it.each([
  [' CMD.exe ', 'console', {}],
  ['мой компьютер', 'files', {}],
  ['fifteen /deal:original /SEED=5', 'fifteen', { deal: 'original', seed: '5' }],
  ['C:\\', 'files', { folder: '' }],
  ['explorer "c:\\my work"', 'files', { folder: 'My Work' }],
  ['C:\\My Work\\sum', 'run', { file: 'My Work/Sum.pas' }],
  ['pascal My Work/Sum.pas', 'pascal', { file: 'My Work/Sum.pas' }],
  ['a.txt', undefined, { file: 'a.txt' }],
])('reads %s', (line, id, parameters) => {
  expect(read(line)).toEqual({ id, parameters });
});

it('opens a pasted link', () => {
  const link = encodeLink({ text: 'program fifteen\n', position: 0 });
  expect(read(`https://example.org/pc/#${link}`)).toEqual({ id: 'player', parameters: { link } });
});

it('names what it cannot find, and the nearest program', () => {
  expect(() => read('fiften')).toThrow('did you mean "fifteen"?');
  expect(() => read('pascal b.pas')).toThrow('there is no file b.pas');
});

it('answers any line with a wish or a worded error', () => {
  const piece = fc.constantFrom('cmd', 'constructor', ' ', '/', '\\', '..', '#', ':', '"', 'a.txt', 'я');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      try {
        return 'parameters' in read(pieces.join(''));
      } catch (error) {
        return error instanceof PhrasedError;
      }
    }),
  );
});
