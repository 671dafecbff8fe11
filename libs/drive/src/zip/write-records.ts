import type { DosTime } from './dos-time.ts';
import {
  CENTRAL_HEADER,
  DOS_FOLDER_ATTRIBUTE,
  END,
  EXTRA_HEADER,
  ExtraId,
  FULL_16,
  FULL_32,
  Flag,
  Host,
  LOCAL_HEADER,
  Method,
  UnixType,
  ZIP64_END,
  ZIP64_LOCATOR,
  ZIP64_VALUE,
} from './format.ts';
import { type Member, packedSize } from './pack-entry.ts';

const Version = { deflate: 20, zip64: 45 } as const;
const FOLDER_MODE = UnixType.folder | 0o755;
const FILE_MODE = UnixType.file | 0o644;
/** The signature and the length field itself. */
const ZIP64_END_UNCOUNTED = 12;

/** The header that goes before a member's data, and its twin for the central directory. */
export function memberHeaders(
  member: Member,
  offset: number,
  { date, time }: DosTime,
): { local: Uint8Array[]; central: Uint8Array[] } {
  const { name, bytes, isFolder } = member;
  const isWide = bytes.length >= FULL_32 || offset >= FULL_32;
  const sizes = [bytes.length, packedSize(member)];
  const localExtra = isWide ? zip64Extra(sizes) : [];
  const centralExtra = isWide ? zip64Extra([...sizes, offset]) : [];
  const fields = {
    versionMadeBy: Version.zip64,
    // Info-ZIP's unzip recodes the names from a DOS host even when they are flagged as UTF-8.
    host: Host.unix,
    versionNeeded: isWide ? Version.zip64 : Version.deflate,
    flags: Flag.utf8,
    method: member.deflated ? Method.deflated : Method.stored,
    time,
    date,
    crc: member.crc,
    packedSize: isWide ? FULL_32 : packedSize(member),
    size: isWide ? FULL_32 : bytes.length,
    nameLength: name.length,
    dosAttributes: isFolder ? DOS_FOLDER_ATTRIBUTE : 0,
    unixMode: isFolder ? FOLDER_MODE : FILE_MODE,
    offset: isWide ? FULL_32 : offset,
  };
  return {
    local: [LOCAL_HEADER.write({ extraLength: lengthOf(localExtra), ...fields }), name, ...localExtra],
    central: [
      CENTRAL_HEADER.write({ extraLength: lengthOf(centralExtra), ...fields }),
      name,
      ...centralExtra,
    ],
  };
}

/** Everything that follows the central directory. */
export function endRecords(
  count: number,
  directoryOffset: number,
  directorySize: number,
  comment: Uint8Array,
): Uint8Array[] {
  const end = END.write({
    countOnDisk: Math.min(count, FULL_16),
    count: Math.min(count, FULL_16),
    directorySize: Math.min(directorySize, FULL_32),
    directoryOffset: Math.min(directoryOffset, FULL_32),
    commentLength: comment.length,
  });
  if (count < FULL_16 && directoryOffset < FULL_32 && directorySize < FULL_32) return [end, comment];

  const wideEnd = ZIP64_END.write({
    remainingLength: ZIP64_END.size - ZIP64_END_UNCOUNTED,
    versionMadeBy: Version.zip64,
    host: Host.unix,
    versionNeeded: Version.zip64,
    countOnDisk: count,
    count,
    directorySize,
    directoryOffset,
  });
  const locator = ZIP64_LOCATOR.write({ endOffset: directoryOffset + directorySize, diskCount: 1 });
  return [wideEnd, locator, end, comment];
}

function zip64Extra(values: readonly number[]): Uint8Array[] {
  const body = values.map((value) => ZIP64_VALUE.write({ value }));
  return [EXTRA_HEADER.write({ id: ExtraId.zip64, length: lengthOf(body) }), ...body];
}

function lengthOf(parts: readonly Uint8Array[]): number {
  return parts.reduce((sum, part) => sum + part.length, 0);
}
