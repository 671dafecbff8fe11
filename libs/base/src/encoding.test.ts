import { describe, expect, it } from 'vitest';
import { decodeText } from './encoding.ts';

describe('decodeText', () => {
  const text = "writeln('Привет, мир');\nend.";
  const singleByte = (name, source = text) => {
    const table = new TextDecoder(name).decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
    return Uint8Array.from(source, (character) =>
      character < '\x80' ? character.charCodeAt(0) : table.indexOf(character),
    );
  };
  it.each([
    ['UTF-8 with a mark and CRLF', Buffer.from(`\ufeff${text.replace('\n', '\r\n')}`)],
    ['UTF-16 with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 without a mark', Buffer.from(text, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
    ['Windows-1251', singleByte('windows-1251')],
    ['CP866', singleByte('ibm866')],
  ])('reads %s', (_, bytes) => expect(decodeText(bytes)).toBe(text));

  it.each([
    ['ibm866', '╔══════╗\n║ Меню ║\n╚══════╝'],
    ['ibm866', "writeln('┌───┬───┐')"],
    ['windows-1251', 'ДЛИННОЕ ИМЯ, ПОДДАННЫЙ'],
    ['ibm866', "write('█')"],
    ['ibm866', "write('│', x, '│')"],
    ['windows-1251', "write('Сума і добуток є')"],
    ['windows-1251', "if c in ['ы', 'Ы', 'ц', 'Ц'] then"],
    ['windows-1251', 'ААААА'],
  ])('tells a frame from capitals in %s: %s', (name, sample) =>
    expect(decodeText(singleByte(name, sample))).toBe(sample),
  );
});
