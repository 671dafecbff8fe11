import { Inflate, inflateSync } from 'fflate';
import { equalBytes } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { checksum } from './checksum.ts';
import { LOCAL_HEADER, Method, type ZipEntry } from './format.ts';
import type { Pace } from './pace.ts';
import {
  damagedData,
  damagedHeader,
  passwordProtected,
  tooBigForMemory,
  unsupportedMethod,
  wrongChecksum,
  wrongSize,
} from './problems.ts';

export interface PackedEntry {
  readonly path: string;
  readonly isFolder: boolean;
  readonly size: number;
  /** The path as the archive spells it. */
  readonly name: Uint8Array;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly packedSize: number;
  readonly headerStart: number;
}

/** A stretch of a file's contents, and how many packed bytes it took. */
interface Piece {
  readonly bytes: Uint8Array;
  readonly packedSize: number;
}

/** Deflate cannot do better than 258 bytes from two bits. */
const GREATEST_EXPANSION = 1032;

const STORED_PIECE = 64 * 1024;
/** Small, because it may expand a thousand times in one call. */
const DEFLATED_PIECE = 1024;
/** Smaller still while the data does expand so: after an output of `LONG_OUTPUT` or more. */
const DENSE_PIECE = 128;
const LONG_OUTPUT = 16 * 1024;
/** Twice the longest stored block, which fflate holds back until it has all of it. */
const LONGEST_SILENCE = 128 * 1024;

/** A stream allocates some 400 KB, so a file within these sizes is inflated at once, into `scratch`. */
const SMALL_PACKED_SIZE = 8 * 1024;
const SMALL_SIZE = 128 * 1024;
const scratch = new Uint8Array(SMALL_SIZE + 1);

export function* unpackEntry(zip: Uint8Array, entry: PackedEntry, pace: Pace): Work<ZipEntry> {
  const { path, size } = entry;
  const packed = packedData(zip, entry);
  if (entry.isFolder) return { path };

  const pieces = piecesOf(packed, entry);
  const bytes = allocate(entry);
  let filled = 0;
  let crc = 0;
  for (const piece of pieces) {
    if (filled + piece.bytes.length > size) throw wrongSize(path);
    bytes.set(piece.bytes, filled);
    filled += piece.bytes.length;
    crc = checksum(piece.bytes, crc);
    if (pace.spend(piece.bytes.length + piece.packedSize)) yield pace.progress;
  }
  if (filled !== size) throw wrongSize(path);
  if (crc !== entry.crc) throw wrongChecksum(path);
  return { path, bytes };
}

/** The local header's sizes are not read: they are zero when a data descriptor follows the data. */
function packedData(zip: Uint8Array, { path, name, headerStart, packedSize }: PackedEntry): Uint8Array {
  const header = LOCAL_HEADER.read(zip, headerStart);
  if (!header) throw damagedHeader(path);
  const nameStart = headerStart + LOCAL_HEADER.size;
  const nameEnd = nameStart + header.nameLength;
  const start = nameEnd + header.extraLength;
  // No checksum covers a name, so only its second copy can show damage.
  const isSameName = equalBytes(zip.subarray(nameStart, nameEnd), name);
  if (!isSameName || start + packedSize > zip.length) throw damagedHeader(path);
  return zip.subarray(start, start + packedSize);
}

function piecesOf(packed: Uint8Array, { path, size, method, isEncrypted }: PackedEntry): Iterable<Piece> {
  if (isEncrypted) throw passwordProtected(path);
  if (method === Method.stored) {
    if (size !== packed.length) throw wrongSize(path);
    return storedPieces(packed);
  }
  if (method !== Method.deflated) throw unsupportedMethod(path, method);
  if (size > packed.length * GREATEST_EXPANSION) throw wrongSize(path);
  const isSmall = packed.length <= SMALL_PACKED_SIZE && size <= SMALL_SIZE;
  return isSmall ? [inflatedAtOnce(packed, size, path)] : inflatedPieces(packed, path);
}

function allocate({ path, size }: PackedEntry): Uint8Array {
  try {
    return new Uint8Array(size);
  } catch {
    throw tooBigForMemory(path);
  }
}

function* storedPieces(packed: Uint8Array): Generator<Piece> {
  for (let at = 0; at < packed.length; at += STORED_PIECE) {
    const bytes = packed.subarray(at, at + STORED_PIECE);
    yield { bytes, packedSize: bytes.length };
  }
}

function inflatedAtOnce(packed: Uint8Array, size: number, path: string): Piece {
  try {
    // fflate silently drops what does not fit, so a spare byte shows that there was more than claimed.
    return { bytes: inflateSync(packed, { out: scratch.subarray(0, size + 1) }), packedSize: packed.length };
  } catch {
    throw damagedData(path);
  }
}

function* inflatedPieces(packed: Uint8Array, path: string): Generator<Piece> {
  let bytes: Uint8Array = new Uint8Array();
  const stream = new Inflate((output) => (bytes = output));
  // Past the last block fflate keeps its input and copies it on every push, which would be quadratic.
  let silence = 0;
  let at = 0;
  while (at < packed.length && silence <= LONGEST_SILENCE) {
    const isDense = at === 0 || bytes.length >= LONG_OUTPUT;
    const input = packed.subarray(at, at + (isDense ? DENSE_PIECE : DEFLATED_PIECE));
    at += input.length;
    try {
      stream.push(input, at === packed.length);
    } catch {
      throw damagedData(path);
    }
    silence = bytes.length === 0 ? silence + input.length : 0;
    yield { bytes, packedSize: input.length };
  }
}
