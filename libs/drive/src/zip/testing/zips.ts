import { concatBytes, encodeText } from 'pc2005/base';
import { finish } from 'pc2005/session';
import { checksum } from '../checksum.ts';
import { CENTRAL_HEADER, END, LOCAL_HEADER } from '../format.ts';
import { listZip, unzip } from '../read-zip.ts';
import { writeZip } from '../write-zip.ts';

export const OPTIONS = {
  time: { year: 2005, month: 9, day: 1, hours: 8, minutes: 30, seconds: 15 },
  comment: '',
  greatestRatio: Infinity,
};

export const write = (entries, options = {}) =>
  concatBytes(finish(writeZip(entries, { ...OPTIONS, ...options })));
export const list = (zip) => finish(listZip(zip));
export const paths = (zip) => list(zip).entries.map(({ path }) => path);
export const read = (zip) => finish(unzip(zip, list(zip).entries));
export const file = (path, text = '') => ({ path, bytes: encodeText(text) });

/** Bytes that are the same on every run. Fewer values make them more compressible. */
export function noise(length, values = 256) {
  let state = 2005;
  return new Uint8Array(length).map(() => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (state >>> 24) % values;
  });
}

export function singleByte(text, encoding) {
  const alphabet = new TextDecoder(encoding).decode(new Uint8Array(256).map((_, byte) => byte));
  return Uint8Array.from(text, (character) => alphabet.indexOf(character));
}

/** A zip with no flags and no zip64, in which any header field can be given. */
export function craft(entries, endFields = {}) {
  const body = [];
  const directory = [];
  let offset = 0;
  for (const entry of entries) {
    const { bytes = new Uint8Array(), packed = bytes, extra = new Uint8Array() } = entry;
    const name = typeof entry.name === 'string' ? encodeText(entry.name) : entry.name;
    const fields = {
      crc: checksum(bytes),
      size: bytes.length,
      packedSize: packed.length,
      nameLength: name.length,
      extraLength: extra.length,
      offset,
      ...entry,
    };
    body.push(LOCAL_HEADER.write(fields), name, extra, packed);
    directory.push(CENTRAL_HEADER.write(fields), name, extra);
    offset += LOCAL_HEADER.size + name.length + extra.length + packed.length;
  }
  const listed = concatBytes(directory);
  const count = entries.length;
  const end = { count, countOnDisk: count, directoryOffset: offset, directorySize: listed.length };
  return concatBytes([concatBytes(body), listed, END.write({ ...end, ...endFields })]);
}

export function progressOf(work) {
  const steps = [...work];
  const isRising = steps.every((step, index) => step >= (steps[index - 1] ?? 0) && step <= 1);
  return { count: steps.length, isRising };
}
