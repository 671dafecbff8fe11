import { zipSync } from 'fflate';
import { concatBytes, encodeText } from 'pc2005/base';
import { describe, expect, it } from 'vitest';
import { checksum } from './checksum.ts';
import { EXTRA_HEADER, ExtraId, Flag, UNICODE_PATH } from './format.ts';
import { CP866_NAMES } from './testing/samples.ts';
import { craft, file, paths, read, singleByte, write } from './testing/zips.ts';

const through = (encoding, names) =>
  paths(craft(names.map((name) => ({ name: singleByte(name, encoding) }))));

function unicodePath(path, oldName) {
  const body = concatBytes([
    UNICODE_PATH.write({ version: 1, nameCrc: checksum(oldName) }),
    encodeText(path),
  ]);
  return concatBytes([EXTRA_HEADER.write({ id: ExtraId.unicodePath, length: body.length }), body]);
}

describe('names in a zip', () => {
  it('reads the CP866 that Russian Windows writes', () => {
    expect(read(CP866_NAMES)).toEqual([
      file('фон.txt', 'one'),
      file('сон.txt', 'two'),
      file('суть.txt', 'three'),
    ]);
  });

  it.each(['фон.txt', 'сон.txt', 'суть.txt', 'Ёжик', 'ёлка.bmp', 'тип/сад', 'эх', 'шут', 'я', '№1', 'ИГРА'])(
    'reads %s as CP866 even when it is alone',
    (name) => expect(through('ibm866', [name])).toEqual([name]),
  );

  it.each(['фон.txt', '§1.pas', '«Hello».pas', '№1', 'a—b', 'café', '日本語', '中', '😀'])(
    'reads %s as UTF-8 without the flag',
    (name) => expect(paths(craft([{ name }]))).toEqual([name]),
  );

  it.each([[['Курсовая.pas']], [['тест.txt']], [['игра.pas', 'папка/задача.pas', 'фон.bmp']]])(
    'reads %j as Windows-1251, which it clearly is',
    (names) => expect(through('windows-1251', names)).toEqual(names),
  );

  it('does not take a repeated folder name for more evidence', () => {
    const names = Array.from({ length: 50 }, (_, index) => `эх/${index}.txt`);
    expect(through('ibm866', names)).toEqual(names);
  });

  it('lets the flag decide, whatever the other names are', () => {
    const zip = craft([{ name: '䮭', flags: Flag.utf8 }, { name: singleByte('суть', 'ibm866') }]);
    expect(paths(zip)).toEqual(['䮭', 'суть']);
  });

  it('takes the Unicode Path field only while its checksum matches', () => {
    const extra = unicodePath('§1.pas', encodeText('_1.pas'));
    expect(paths(craft([{ name: '_1.pas', extra }]))).toEqual(['§1.pas']);
    expect(paths(craft([{ name: 'renamed.pas', extra }]))).toEqual(['renamed.pas']);
  });

  it.each(['§1.pas', '«Hello».pas', '\ufeffmark'])('keeps %s in new and released backups', (name) => {
    expect(paths(write([file(name)]))).toEqual([name]);
    expect(paths(zipSync({ [name]: new Uint8Array() }))).toEqual([name]);
  });

  it('mends only the slashes of a path', () => {
    const names = ['a\\b.txt', 'a\\', '../up', '/root', 'C:/x//'];
    expect(paths(craft(names.map((name) => ({ name }))))).toEqual(['a/b.txt', 'a', '../up', '/root', 'C:/x']);
  });
});
