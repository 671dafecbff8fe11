import { END, FULL_16, LOCAL_HEADER, SPLIT_MARK, ZIP64_END, ZIP64_LOCATOR } from './format.ts';
import { cutOff, damagedDirectory, notZip, splitArchive } from './problems.ts';

/** Where the central directory lies in the file. */
export interface Directory {
  readonly start: number;
  readonly end: number;
  /** What to add to a recorded offset: the length of a self-extractor that was put in front. */
  readonly shift: number;
  /** As recorded, so it may have wrapped. */
  readonly count: number;
  readonly comment: Uint8Array;
}

interface Candidate extends Directory {
  readonly isSplit: boolean;
}

/** Searches backwards, past a comment or padding, for an end record that belongs to this archive. */
export function findDirectory(zip: Uint8Array): Directory {
  const last = zip.length - END.size;
  let rejected: Candidate | undefined;
  for (let at = last; at >= Math.max(0, last - FULL_16); at--) {
    const candidate = readCandidate(zip, at);
    if (candidate && isOwn(zip, candidate)) return candidate;
    rejected ??= candidate;
  }
  if (rejected?.isSplit || SPLIT_MARK.startsAt(zip, 0)) throw splitArchive();
  if (rejected && !isNested(zip, rejected)) throw damagedDirectory();
  throw LOCAL_HEADER.startsAt(zip, 0) || END.startsAt(zip, 0) ? cutOff() : notZip();
}

function isOwn(zip: Uint8Array, candidate: Candidate): boolean {
  return !candidate.isSplit && candidate.shift >= 0 && !isNested(zip, candidate);
}

/** When an archive is cut off, a zip stored inside it could pass for a self-extractor's. */
function isNested(zip: Uint8Array, { shift }: Candidate): boolean {
  return shift > 0 && LOCAL_HEADER.startsAt(zip, 0);
}

function readCandidate(zip: Uint8Array, at: number): Candidate | undefined {
  const plain = END.read(zip, at);
  if (!plain) return undefined;
  const commentStart = at + END.size;
  const commentEnd = commentStart + plain.commentLength;
  if (commentEnd > zip.length) return undefined;

  const locator = ZIP64_LOCATOR.read(zip, at - ZIP64_LOCATOR.size);
  // The recorded offset is wrong behind a self-extractor, so the usual place is tried first.
  const places = locator ? [at - ZIP64_LOCATOR.size - ZIP64_END.size, locator.endOffset] : [];
  const end = places.find((place) => ZIP64_END.startsAt(zip, place)) ?? at;
  const record = ZIP64_END.read(zip, end) ?? plain;
  const start = end - record.directorySize;
  return {
    start,
    end,
    shift: start - record.directoryOffset,
    count: record.count,
    comment: zip.subarray(commentStart, commentEnd),
    isSplit: record.disk !== 0 || record.directoryDisk !== 0,
  };
}
