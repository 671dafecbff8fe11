import { deflateSync, zipSync } from 'fflate';
import { concatBytes, encodeText, equalBytes } from 'pc2005/base';
import { describe, expect, it } from 'vitest';
import { DOS_FOLDER_ATTRIBUTE, Host, Method, SPLIT_MARK, UnixType } from './format.ts';
import { listZip, unzip } from './read-zip.ts';
import { BAD_CHECKSUM, DATA_DESCRIPTOR, PASSWORD, SAMPLE_TEXT, ZIP64 } from './testing/samples.ts';
import { craft, file, list, noise, progressOf, read, write } from './testing/zips.ts';

const SAMPLE = [file('a.txt', SAMPLE_TEXT)];
const deflated = (bytes, fields = {}) =>
  craft([{ name: 'a.txt', bytes, packed: deflateSync(bytes), method: Method.deflated, ...fields }]);

describe('reading a zip', () => {
  it.each([
    ['zip64', ZIP64],
    ['a data descriptor', DATA_DESCRIPTOR],
    ['a comment', write(SAMPLE, { comment: 'hello' })],
  ])('reads an archive with %s, also behind a self-extractor or before padding', (_, zip) => {
    expect(read(zip)).toEqual(SAMPLE);
    expect(read(concatBytes([encodeText('MZ'), noise(1000), zip]))).toEqual(SAMPLE);
    expect(read(concatBytes([zip, new Uint8Array(100)]))).toEqual(SAMPLE);
  });

  it('reads an empty archive', () => {
    expect(list(zipSync({}))).toEqual({ comment: '', entries: [] });
  });

  it('is not misled by an end record inside the comment', () => {
    const comment = `PK\x05\x06${'\0'.repeat(18)}`;
    expect(list(write(SAMPLE, { comment }))).toMatchObject({ comment, entries: [{ path: 'a.txt' }] });
  });

  it('knows a folder by its slash or its attribute', () => {
    const zip = craft([
      { name: 'slash/' },
      { name: 'dos', dosAttributes: DOS_FOLDER_ATTRIBUTE },
      { name: 'unix', host: Host.unix, unixMode: UnixType.folder },
      { name: 'empty' },
    ]);
    expect(read(zip)).toStrictEqual([{ path: 'slash' }, { path: 'dos' }, { path: 'unix' }, file('empty')]);
  });

  it('finds every entry when the count has wrapped', () => {
    const zip = craft(Array.from({ length: 65_540 }, (_, index) => ({ name: `${index}` })));
    expect(list(zip).entries.length).toBe(65_540);
  });

  it('returns bytes that own their whole buffer', () => {
    const contents = [noise(10), noise(1000, 4), noise(300_000), noise(300_000, 4)];
    for (const { bytes } of read(Buffer.from(write(contents.map((bytes) => ({ path: 'a', bytes })))))) {
      expect(bytes.buffer.byteLength).toBe(bytes.length);
    }
  });

  it('reads the stored blocks of a deflate stream', () => {
    const bytes = noise(300_000);
    const [entry] = read(deflated(bytes, { packed: deflateSync(bytes, { level: 0 }) }));
    expect(equalBytes(entry.bytes, bytes)).toBe(true);
  });

  it.each([
    ['many files', () => craft(Array.from({ length: 5000 }, () => ({ name: 'a' })))],
    ['a stored file', () => craft([{ name: 'a', bytes: new Uint8Array(8e6) }])],
    ['a tightly packed file', () => deflated(new Uint8Array(30e6))],
  ])('yields often while unpacking %s', (_, make) => {
    const zip = make();
    const { count, isRising } = progressOf(unzip(zip, list(zip).entries));
    expect(count).toBeGreaterThan(25);
    expect(isRising).toBe(true);
  });

  it('yields often while listing', () => {
    const zip = craft(Array.from({ length: 5000 }, () => ({ name: 'a' })));
    expect(progressOf(listZip(zip)).count).toBeGreaterThan(25);
  });
});

describe('refusing a zip', () => {
  it('names the file whose checksum is wrong', () => {
    expect(() => read(BAD_CHECKSUM)).toThrow('"marks.txt" is damaged: its checksum');
  });

  it.each([1000, 500_000])('holds a file of %i bytes to its claimed size', (size) => {
    for (const claimed of [0, size - 1, size + 1, 2 ** 32 - 2]) {
      const zip = deflated(noise(size, 4), { size: claimed });
      expect(list(zip).entries[0].size).toBe(claimed);
      expect(() => read(zip)).toThrow('"a.txt" is damaged: its size');
    }
  });

  it('stops inflating as soon as the claimed size is passed', () => {
    const zip = deflated(new Uint8Array(20e6), { size: 10 });
    expect(() => unzip(zip, list(zip).entries).next()).toThrow('its size');
  });

  it.each([100, 100_000])('says so when %i bytes are not deflate', (size) => {
    const zip = deflated(noise(size), { packed: new Uint8Array(size).fill(0xff) });
    expect(() => read(zip)).toThrow('"a.txt" is damaged: its data');
  });

  it('does not wade through what follows the last block', () => {
    const packed = concatBytes([deflateSync(noise(10)), new Uint8Array(50e6)]);
    expect(() => read(deflated(noise(20), { packed }))).toThrow('its size');
  });

  it('tells other files from a zip that is cut off', () => {
    expect(() => list(new Uint8Array())).toThrow('not a zip');
    expect(() => list(encodeText(SAMPLE_TEXT))).toThrow('not a zip');
    expect(() => list(ZIP64.subarray(0, -1))).toThrow('cut off');
  });

  it('does not take a stored zip for the archive that was cut off around it', () => {
    const inner = craft([{ name: 'inner.txt' }]);
    const outer = craft([{ name: 'inner.zip', bytes: inner }]);
    for (let length = 4; length < outer.length; length++) {
      expect(() => list(outer.subarray(0, length))).toThrow('cut off');
    }
  });

  it('notices a list of files that disagrees with its count', () => {
    expect(() => list(craft([{ name: 'a' }], { count: 2 }))).toThrow('list of files is damaged');
  });

  it('names a file that needs a password', () => {
    expect(() => read(PASSWORD)).toThrow('"a.txt" is password-protected');
  });

  it.each([
    [9, 'Deflate64'],
    [12, 'bzip2'],
    [14, 'LZMA'],
    [77, 'method 77'],
  ])('names the unsupported method %i', (method, name) => {
    expect(() => read(craft([{ name: 'a.txt', method }]))).toThrow(`"a.txt" is compressed with ${name},`);
  });

  it('recognises the first and the last part of a split archive', () => {
    expect(() => list(concatBytes([SPLIT_MARK.write({}), ZIP64.subarray(0, 60)]))).toThrow('split');
    expect(() => list(craft([{ name: 'a' }], { disk: 2, directoryDisk: 2 }))).toThrow('split');
  });
});
