import { unzipSync } from 'fflate';
import { concatBytes } from 'pc2005/base';
import { describe, expect, it } from 'vitest';
import { readCentralHeader } from './central-header.ts';
import { findDirectory } from './find-directory.ts';
import { Flag, LOCAL_HEADER, Method, ZIP64_END } from './format.ts';
import { OPTIONS, file, list, noise, progressOf, write } from './testing/zips.ts';
import { endRecords, memberHeaders } from './write-records.ts';
import { writeZip } from './write-zip.ts';

const methods = (zip) => list(zip).entries.map(({ method }) => method);
const zeros = (size) => ({ path: 'zeros', bytes: new Uint8Array(size) });

describe('writing a zip', () => {
  it('writes files and folders that another reader understands', () => {
    const game = file('Игры/15.pas', 'begin end. '.repeat(5000));
    expect(unzipSync(write([{ path: 'Игры' }, game]))).toEqual({
      'Игры/': new Uint8Array(),
      'Игры/15.pas': game.bytes,
    });
  });

  it('flags names as UTF-8 and stamps the time', () => {
    const header = LOCAL_HEADER.read(write([file('я')]), 0);
    expect(header).toMatchObject({ flags: Flag.utf8, date: 0x3321, time: 0x43c7 });
  });

  it('survives a clock that is set before 1980', () => {
    const zip = write([file('a')], { time: { ...OPTIONS.time, year: 1970 } });
    expect(LOCAL_HEADER.read(zip, 0).date).toBe(0x0121);
  });

  it('stores what does not shrink', () => {
    const contents = [noise(1000), noise(100_000), noise(1000, 4), noise(100_000, 4)];
    const zip = write(contents.map((bytes) => ({ path: 'a', bytes })));
    expect(methods(zip)).toEqual([Method.stored, Method.stored, Method.deflated, Method.deflated]);
  });

  it('keeps the ratio by storing the least that will do', () => {
    const zip = write([zeros(1e6), zeros(50_000), zeros(20_000)], { greatestRatio: 100 });
    expect(methods(zip)).toEqual([Method.deflated, Method.deflated, Method.stored]);
  });

  it('records the true count of more than 65,535 entries', () => {
    const zip = write(Array.from({ length: 65_540 }, (_, index) => ({ path: `${index}` })));
    expect(findDirectory(zip).count).toBe(65_540);
    expect(list(zip).entries.length).toBe(65_540);
  });

  it('records offsets past 4 GB', () => {
    const offset = 5 * 2 ** 30;
    const member = { name: noise(1), isFolder: false, bytes: noise(3), crc: 0 };
    const { central } = memberHeaders(member, offset, { date: 0, time: 0 });
    expect(readCentralHeader(concatBytes(central), 0)).toMatchObject({ offset, size: 3, packedSize: 3 });
    const end = concatBytes(endRecords(1, offset, 100, new Uint8Array()));
    expect(ZIP64_END.read(end, 0).directoryOffset).toBe(offset);
  });

  it('refuses a name or a comment that does not fit its field', () => {
    expect(() => write([file('я'.repeat(40_000))])).toThrow('name too long');
    expect(() => write([], { comment: 'я'.repeat(40_000) })).toThrow('comment is too long');
  });

  it.each([
    ['many files', Array.from({ length: 5000 }, () => file('a'))],
    ['one large file', [zeros(2e6)]],
  ])('yields often while packing %s', (_, entries) => {
    const { count, isRising } = progressOf(writeZip(entries, OPTIONS));
    expect(count).toBeGreaterThan(100);
    expect(isRising).toBe(true);
  });
});
