import { type Encoding, concatBytes, decodeText, detectEncoding, encodeText } from 'pc2005/base';
import type { TextFormat } from '../storage/entry.ts';

export interface Encoded {
  readonly bytes: Uint8Array;
  /** The text did not fit the encoding, and is UTF-8 with a byte order mark instead. */
  readonly isWidened: boolean;
}

export const PLAIN_FORMAT: TextFormat = { encoding: 'utf-8', isMarked: false, lineEnd: '\n' };
export const DELPHI_FORMAT: TextFormat = { encoding: 'windows-1251', isMarked: false, lineEnd: '\r\n' };
export const ENCODING_NAMES: Readonly<Record<Encoding, string>> = {
  'utf-8': 'UTF-8',
  'utf-16le': 'UTF-16',
  'utf-16be': 'UTF-16 BE',
  'windows-1251': 'Windows-1251',
  ibm866: 'CP866',
};

const MARK = '\ufeff';
const LINE_END = /\r\r\n|\r\n?|\n/g;
const ASCII_SIZE = 128;
const BYTE_VALUES = 256;
const codePages = new Map<Encoding, Map<number, number>>();

function rawText(bytes: Uint8Array): string {
  return new TextDecoder(detectEncoding(bytes), { ignoreBOM: true }).decode(bytes);
}

const SNIFFED_BYTES = 4096;
// eslint-disable-next-line no-control-regex -- a text has few control characters but tabs, line and page ends, Escape and DOS's end of file
const ODD_CHARACTERS = /[\x00-\x08\x0e-\x19\x1c-\x1f]/g;
/** A DOS text may draw its arrows and suits with them. */
const MOST_ODD_SHARE = 0.05;

/** Whether a file can be edited as text without being damaged, going by its start. */
export function looksLikeText(bytes: Uint8Array): boolean {
  const start = rawText(bytes.subarray(0, SNIFFED_BYTES));
  const odd = start.match(ODD_CHARACTERS)?.length ?? 0;
  return odd <= start.length * MOST_ODD_SHARE;
}

function commonest(words: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort(([, first], [, second]) => second - first)[0]?.[0];
}

/**
 * What the bytes do not tell is taken from the format that the file was `known` to have. Without that,
 * plain ASCII with Windows line ends is taken for Windows-1251, which Delphi expects.
 */
export function formatOf(bytes: Uint8Array, known?: TextFormat): TextFormat {
  if (known && bytes.length === 0) return known;
  const text = rawText(bytes);
  const isMarked = text.startsWith(MARK);
  const lineEnd = commonest(text.match(LINE_END) ?? []) ?? known?.lineEnd;
  const detected = detectEncoding(bytes);
  const isAscii = detected === 'utf-8' && text.length === bytes.length;
  const encoding = isAscii ? (known?.encoding ?? (lineEnd === '\r\n' ? 'windows-1251' : detected)) : detected;
  return { encoding, isMarked, lineEnd: lineEnd ?? (encoding === 'utf-8' && !isMarked ? '\n' : '\r\n') };
}

/** Where a file mixes line ends, the lines before and after the change keep their own. */
function withLineEnds(text: string, lineEnd: string, previous = ''): string {
  const oldEnds = previous.match(LINE_END) ?? [];
  if (oldEnds.every((end) => end === lineEnd)) return text.replaceAll('\n', lineEnd);
  const oldLines = previous.replaceAll(MARK, '').split(LINE_END);
  const lines = text.split('\n');
  const shift = oldLines.length - lines.length;
  const firstChanged = lines.findIndex((line, index) => line !== oldLines[index]);
  const lastChanged = lines.findLastIndex((line, index) => line !== oldLines[index + shift]);
  function endOf(index: number): string {
    if (firstChanged < 0 || index < firstChanged) return oldEnds[index] ?? lineEnd;
    return (index >= lastChanged && oldEnds[index + shift]) || lineEnd;
  }
  const mixed = lines.map((line, index) => (index < lines.length - 1 ? line + endOf(index) : line)).join('');
  // A lone CR that comes to stand before an LF would swallow a line.
  return mixed.match(LINE_END)?.length === lines.length - 1 ? mixed : text.replaceAll('\n', lineEnd);
}

function codePage(encoding: Encoding): Map<number, number> {
  if (!codePages.has(encoding)) {
    const upperHalf = Uint8Array.from({ length: BYTE_VALUES - ASCII_SIZE }, (_, index) => ASCII_SIZE + index);
    const characters = new TextDecoder(encoding).decode(upperHalf);
    codePages.set(encoding, new Map([...upperHalf].map((byte, at) => [characters.charCodeAt(at), byte])));
  }
  return codePages.get(encoding)!;
}

function encodeSingleBytes(text: string, encoding: Encoding): Uint8Array | undefined {
  const page = codePage(encoding);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    const byte = unit < ASCII_SIZE ? unit : page.get(unit);
    if (byte === undefined) return undefined;
    bytes[at] = byte;
  }
  return bytes;
}

function encodeUtf16(text: string, isLittleEndian: boolean): Uint8Array {
  const view = new DataView(new ArrayBuffer(text.length * Uint16Array.BYTES_PER_ELEMENT));
  for (let at = 0; at < text.length; at++)
    view.setUint16(at * Uint16Array.BYTES_PER_ELEMENT, text.charCodeAt(at), isLittleEndian);
  return new Uint8Array(view.buffer);
}

function encodeIn(text: string, encoding: Encoding): Uint8Array | undefined {
  if (encoding === 'utf-8') return encodeText(text);
  if (encoding.startsWith('utf-16')) return encodeUtf16(text, encoding === 'utf-16le');
  return encodeSingleBytes(text, encoding);
}

/**
 * Lays out a text whose lines end in `\n`. Without a mark the encoding can only be guessed from the bytes,
 * so bytes that would be read back as another text do not fit either.
 */
export function encodeAs(text: string, format: TextFormat, previous?: Uint8Array): Encoded {
  const clean = text.replaceAll(MARK, '');
  const laidOut = withLineEnds(clean, format.lineEnd, previous && rawText(previous));
  const bytes = encodeIn(format.isMarked ? MARK + laidOut : laidOut, format.encoding);
  if (bytes && (format.isMarked || decodeText(bytes) === clean)) return { bytes, isWidened: false };
  return { bytes: concatBytes([encodeText(MARK), encodeText(laidOut)]), isWidened: true };
}

/** A program's text file as it is to replace `previous`: in that file's format, if it has one to keep. */
export function encodeLike(written: Uint8Array, format: TextFormat, previous?: Uint8Array): Encoded {
  const isPlain = format.encoding === 'utf-8' && !format.isMarked && format.lineEnd === '\n';
  if (isPlain) return { bytes: written, isWidened: false };
  return encodeAs(new TextDecoder().decode(written).replace(LINE_END, '\n'), format, previous);
}
