import fc from 'fast-check';
import { expect, it } from 'vitest';
import { quoted, splitArguments, splitCommand, startOfLastWord } from './arguments.ts';

it.each([
  ['cd..', 'cd', '..'],
  ['CD\\Pascal', 'CD', '\\Pascal'],
  [' dir/w', 'dir', '/w'],
  ['dir.pas', 'dir.pas', ''],
  ['"my lab.pas" 5', 'my lab.pas', ' 5'],
  ['Samples\\Guess', 'Samples\\Guess', ''],
])('finds the command in %s', (line, name, tail) => expect(splitCommand(line)).toEqual([name, tail]));

it('tells switches from paths', () => {
  const { words, rest, switches } = splitArguments(' /S/q "/s" /Demos', ['/s', '/q']);
  expect([words, rest, [...switches]]).toEqual([['/s', '/Demos'], '/s /Demos', ['/s', '/q']]);
});

it('keeps the spaces of a name typed without quotes, or with one', () => {
  expect(splitArguments(' my  lab.pas ').rest).toBe('my  lab.pas');
  expect(splitArguments('a "my  lab').words).toEqual(['a', 'my  lab']);
});

it('gives back any names that were quoted', () => {
  const name = fc.string({ unit: fc.constantFrom(...'aЯ .*\\/'), minLength: 1 });
  fc.assert(
    fc.property(fc.array(name, { minLength: 1 }), (names) => {
      const line = names.map(quoted).join(' ');
      expect(splitArguments(line).words).toEqual(names);
      expect(line.slice(startOfLastWord(line))).toBe(quoted(names.at(-1)));
    }),
  );
});

it('loses no character of any line but its quotes and spaces', () =>
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'cd./\\" \n') }), (line) => {
      const [name, tail] = splitCommand(line);
      const bare = (text) => text.replace(/[\s"]/g, '');
      expect(bare(name + splitArguments(tail).words.join(''))).toBe(bare(line));
    }),
  ));
