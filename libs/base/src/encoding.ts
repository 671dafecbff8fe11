export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1251' | 'ibm866';

function utf16Kind(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  // Without a mark, UTF-16 shows by its high bytes: 0 for Latin, 4 for Cyrillic.
  const sample = bytes.subarray(0, 400);
  const high = [0, 0];
  sample.forEach((byte, index) => (high[index & 1] += Number(byte === 0 || byte === 4)));
  if (high[1] > sample.length / 4 && high[1] > high[0]) return 'utf-16le';
  return high[0] > sample.length / 4 ? 'utf-16be' : undefined;
}

/** How much a decoding looks like Russian text or a DOS frame. */
function plausibility(text: string): number {
  const count = (pattern: RegExp): number => text.match(pattern)?.length ?? 0;
  const frames = count(/([─═█▀▄░▒▓])(?=\1\1)/g) + count(/(?:──|══)[┐┘┤┬┴┼╗╝╣╦╩╬]/g);
  // A game may have no sign but the block that it draws with, which is a lone Ы, Ь or і in Windows-1251.
  const loneBlocks = count(/ [█▄▓│║]+(?= )/g);
  // Read as Windows-1251, a line of a frame is a row of one of these letters, which no word has.
  const falseLetters = count(/([НД])(?=\1\1)/g);
  const letters = count(/[а-яё]/gi) + count(/[оеаинтср]/gi) / 2 - count(/[а-я][А-Я]/g);
  return letters + (frames + loneBlocks - falseLetters) * 2;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return true;
  } catch {
    // A mark outweighs a few damaged bytes.
    return bytes[0] === 0xef && bytes[1] === 0xbb;
  }
}

/** The encoding that a text file's bytes are most likely in. `prefersDos` decides where they suit both code pages alike. */
export function detectEncoding(bytes: Uint8Array, prefersDos = false): Encoding {
  const utf16 = utf16Kind(bytes);
  if (utf16) return utf16;
  if (isUtf8(bytes)) return 'utf-8';
  function score(encoding: Encoding): number {
    const text = new TextDecoder(encoding).decode(bytes);
    return plausibility(text.replace(/[ -~\s]+/g, ' ').slice(0, 20_000));
  }
  const lead = score('ibm866') - score('windows-1251');
  return lead > 0 || (lead === 0 && prefersDos) ? 'ibm866' : 'windows-1251';
}

/** Reads UTF-8, UTF-16, Windows-1251 or CP866, whichever the bytes are, and makes every line end `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(detectEncoding(bytes))
    .decode(bytes)
    .replace(/\r\r\n|\r\n?/g, '\n')
    .replaceAll('\ufeff', '');
}

export function encodeText(text: string): Uint8Array<ArrayBuffer> {
  return new TextEncoder().encode(text);
}
