import { Deflate, deflateSync } from 'fflate';
import { encodeText } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { checksum } from './checksum.ts';
import { withForwardSlashes, withoutTrailingSlashes } from './entry-path.ts';
import { FULL_16, type ZipEntry } from './format.ts';
import type { Pace } from './pace.ts';
import { nameTooLong } from './problems.ts';

/** An entry that is ready to be written. */
export interface Member {
  readonly name: Uint8Array;
  readonly isFolder: boolean;
  readonly bytes: Uint8Array;
  readonly crc: number;
  /** Absent when the bytes are stored as they are. */
  deflated?: Deflated;
}

interface Deflated {
  readonly parts: readonly Uint8Array[];
  readonly size: number;
}

const NO_BYTES = new Uint8Array();
const PIECE = 16 * 1024;
/** Each call to deflate allocates some 170 KB, and a shorter file would save less than its headers take. */
const SHORTEST_DEFLATED = 128;
/** The usual level 6 searches four times as long in repetitive data, and saves little more. */
const LEVEL = 5;
/** A hash table of 128 KB, where a stream would take 2 MB for each file. */
const STREAM_MEMORY_LEVEL = 4;

export function packedSize({ bytes, deflated }: Member): number {
  return deflated?.size ?? bytes.length;
}

export function* packEntry(entry: ZipEntry, pace: Pace): Work<Member> {
  const { bytes = NO_BYTES } = entry;
  const name = nameOf(entry);
  const parts: Uint8Array[] = [];
  const deflate = deflater(bytes.length, parts);
  let crc = 0;
  for (let at = 0; at < bytes.length; at += PIECE) {
    const piece = bytes.subarray(at, at + PIECE);
    crc = checksum(piece, crc);
    deflate?.(piece, at + piece.length === bytes.length);
    if (pace.spend(piece.length)) yield pace.progress;
  }
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  const deflated = deflate && size < bytes.length ? { parts, size } : undefined;
  return { name, isFolder: !entry.bytes, bytes, crc, deflated };
}

function nameOf({ path, bytes }: ZipEntry): Uint8Array {
  const name = encodeText(withoutTrailingSlashes(withForwardSlashes(path)) + (bytes ? '' : '/'));
  if (name.length > FULL_16) throw nameTooLong(path);
  return name;
}

/** Deflates the pieces of a file of the given size into `parts`. */
function deflater(
  size: number,
  parts: Uint8Array[],
): ((piece: Uint8Array, isLast: boolean) => void) | undefined {
  if (size < SHORTEST_DEFLATED) return undefined;
  if (size <= PIECE) return (piece) => parts.push(deflateSync(piece, { level: LEVEL }));
  const stream = new Deflate({ level: LEVEL, mem: STREAM_MEMORY_LEVEL }, (part) => parts.push(part));
  return (piece, isLast) => stream.push(piece, isLast);
}
