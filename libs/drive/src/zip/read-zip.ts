import { decodeText } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { type CentralHeader, readCentralHeader } from './central-header.ts';
import { withForwardSlashes, withoutTrailingSlashes } from './entry-path.ts';
import { findDirectory } from './find-directory.ts';
import { FULL_16, type ZipEntry } from './format.ts';
import { EncodingGuess, type NameEncoding, decodeName, isUtf8 } from './name-encoding.ts';
import { Pace } from './pace.ts';
import { damagedDirectory } from './problems.ts';
import { type PackedEntry, unpackEntry } from './unpack-entry.ts';

export interface ListedEntry extends PackedEntry {
  readonly path: string;
  readonly isFolder: boolean;
  /** As the archive claims it. `unzip` returns exactly so many bytes, or fails. */
  readonly size: number;
}

export interface ZipListing {
  readonly comment: string;
  readonly entries: readonly ListedEntry[];
}

/** Costs are in bytes handled. */
const LISTING_STEP = 8 * 1024;
const UNPACKING_STEP = 64 * 1024;
const ENTRY_COST = 2 * 1024;

/** One pass reads the headers and finds the names' encoding, and another decodes them. */
const LISTING_PASSES = 2;

/** Reads the central directory alone, so that the claimed sizes can be checked before anything is inflated. */
export function* listZip(zip: Uint8Array): Work<ZipListing> {
  const { start, end, shift, count, comment } = findDirectory(zip);
  const directory = zip.subarray(start, end);
  const pace = new Pace(directory.length * LISTING_PASSES, LISTING_STEP);
  const guess = new EncodingGuess();
  const headers = yield* readHeaders(directory, guess, pace);
  if (!isRightCount(count, headers.length)) throw damagedDirectory();

  const { encoding } = guess;
  const entries: ListedEntry[] = [];
  for (const header of headers) {
    entries.push(listedEntry(header, encoding, shift));
    if (pace.spend(header.length)) yield pace.progress;
  }
  return { comment: isUtf8(comment) ? decodeName(comment, 'utf8') : decodeText(comment), entries };
}

/** Unpacks any of the entries that `listZip` found, checking the size and checksum of each. */
export function* unzip(zip: Uint8Array, entries: readonly ListedEntry[]): Work<ZipEntry[]> {
  const cost = entries.reduce((sum, { size, packedSize }) => sum + ENTRY_COST + size + packedSize, 0);
  const pace = new Pace(cost, UNPACKING_STEP);
  const unpacked: ZipEntry[] = [];
  for (const entry of entries) {
    unpacked.push(yield* unpackEntry(zip, entry, pace));
    if (pace.spend(ENTRY_COST)) yield pace.progress;
  }
  return unpacked;
}

function* readHeaders(directory: Uint8Array, guess: EncodingGuess, pace: Pace): Work<CentralHeader[]> {
  const headers: CentralHeader[] = [];
  let at = 0;
  while (at < directory.length) {
    const header = readCentralHeader(directory, at);
    at += header.length;
    headers.push(header);
    if (!header.utf8Name) guess.add(header.name);
    if (pace.spend(header.length)) yield pace.progress;
  }
  return headers;
}

function listedEntry(header: CentralHeader, encoding: NameEncoding, shift: number): ListedEntry {
  const { name, utf8Name, isEncrypted, method, crc, packedSize } = header;
  const path = withForwardSlashes(utf8Name ? decodeName(utf8Name, 'utf8') : decodeName(name, encoding));
  // A stray attribute must not lose a file's contents.
  const isFolder = path.endsWith('/') || (header.hasFolderAttribute && header.size === 0);
  return {
    path: withoutTrailingSlashes(path),
    isFolder,
    size: isFolder ? 0 : header.size,
    name,
    isEncrypted,
    method,
    crc,
    packedSize,
    headerStart: header.offset + shift,
  };
}

/** Past 65,535 entries, a writer without zip64 lets the count wrap or leaves it full. */
function isRightCount(recorded: number, found: number): boolean {
  return recorded === found || recorded === (found & FULL_16) || recorded === Math.min(found, FULL_16);
}
