export function concatBytes(pieces: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(pieces.reduce((size, piece) => size + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

const LONG_WORD = BigInt64Array.BYTES_PER_ELEMENT;

/** Snapshots compare hundreds of megabytes, so it goes by long words as far as it can. */
export function equalBytes(first: Uint8Array, second: Uint8Array): boolean {
  if (first === second) return true;
  if (first.length !== second.length) return false;
  const isAligned = (first.byteOffset | second.byteOffset) % LONG_WORD === 0;
  const count = isAligned ? Math.floor(first.length / LONG_WORD) : 0;
  if (count > 0) {
    const words = new BigInt64Array(first.buffer, first.byteOffset, count);
    const others = new BigInt64Array(second.buffer, second.byteOffset, count);
    for (let at = 0; at < count; at++) if (words[at] !== others[at]) return false;
  }
  for (let at = count * LONG_WORD; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

const CHUNK = 8192;

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < bytes.length; at += CHUNK)
    binary += String.fromCharCode(...bytes.subarray(at, at + CHUNK));
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
