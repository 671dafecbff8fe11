import { zipSync } from 'fflate';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { encodeText, fromBase64 } from 'pc2005/machine';
import { expect, it } from 'vitest';
import { packDisk, unpackZip } from './archive.ts';

it('opens a version 1 disk', () => {
  const zip = fromBase64(readFileSync(new URL('testing/disk-v1.zip.base64', import.meta.url), 'utf8'));
  expect(unpackZip(zip)).toEqual({
    isDisk: true,
    files: [{ path: 'Записи/игра.keys', bytes: encodeText('program fifteen\npress Right\n') }],
  });
});

it('reads back what it packs', () => {
  const files = [{ path: 'a/Б.bin', bytes: Uint8Array.of(0, 255) }];
  expect(unpackZip(packDisk(files)).files).toEqual(files);
});

it('refuses a newer disk, a damaged zip and a claim of a huge size', () => {
  expect(() => unpackZip(zipSync({ 'pc2005-disk.json': encodeText('{"version":2}') }))).toThrow('newer');
  const zip = Buffer.from(zipSync({ a: randomBytes(2 ** 21) }));
  expect(() => unpackZip(zip.subarray(0, 50))).toThrow('damaged');
  zip.writeUInt32LE(2 ** 30, zip.indexOf('PK\x01\x02') + 24);
  expect(() => unpackZip(zip)).toThrow('256 MB');
});
