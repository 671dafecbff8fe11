import CRC32 from 'crc-32';

/** The CRC-32 as a zip holds it, unsigned. `before` is that of the preceding bytes. */
export function checksum(bytes: Uint8Array, before = 0): number {
  return CRC32.buf(bytes, before) >>> 0;
}
