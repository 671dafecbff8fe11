const LONG_WORD = BigInt64Array.BYTES_PER_ELEMENT;
const AT_ONCE = 4;

/** Whether all are zero. It takes half the time of comparing them with zeros. They must start at a long word. */
export function isBlank(bytes: Uint8Array): boolean {
  const count = Math.floor(bytes.length / (LONG_WORD * AT_ONCE)) * AT_ONCE;
  const words = new BigInt64Array(bytes.buffer, bytes.byteOffset, count);
  for (let at = 0; at < count; at += AT_ONCE)
    if (words[at] !== 0n || words[at + 1] !== 0n || words[at + 2] !== 0n || words[at + 3] !== 0n)
      return false;
  return bytes.subarray(count * LONG_WORD).every((byte) => byte === 0);
}
