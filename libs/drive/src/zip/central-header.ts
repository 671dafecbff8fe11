import { checksum } from './checksum.ts';
import {
  CENTRAL_HEADER,
  DOS_FOLDER_ATTRIBUTE,
  EXTRA_HEADER,
  ExtraId,
  FULL_32,
  Flag,
  Host,
  UNICODE_PATH,
  UnixType,
  ZIP64_VALUE,
} from './format.ts';
import { damagedDirectory } from './problems.ts';

const UNICODE_PATH_VERSION = 1;

/** In the order in which a zip64 extra field holds those that overflowed. */
const WIDE_FIELDS = ['size', 'packedSize', 'offset'] as const;

/** What the central directory says of an entry. */
export interface CentralHeader {
  readonly length: number;
  readonly name: Uint8Array;
  /** Absent when the archive does not say how the name is encoded. */
  readonly utf8Name?: Uint8Array;
  readonly hasFolderAttribute: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  readonly crc: number;
  readonly size: number;
  readonly packedSize: number;
  /** Of the local header, as recorded. */
  readonly offset: number;
}

export function readCentralHeader(directory: Uint8Array, at: number): CentralHeader {
  const fields = CENTRAL_HEADER.read(directory, at);
  if (!fields) throw damagedDirectory();
  const nameStart = at + CENTRAL_HEADER.size;
  const extrasStart = nameStart + fields.nameLength;
  const extrasEnd = extrasStart + fields.extraLength;
  const end = extrasEnd + fields.commentLength;
  if (end > directory.length) throw damagedDirectory();

  const name = directory.subarray(nameStart, extrasStart);
  const extras = directory.subarray(extrasStart, extrasEnd);
  widen(fields, extras);
  return {
    length: end - at,
    name,
    utf8Name: fields.flags & Flag.utf8 ? name : unicodePath(name, extras),
    hasFolderAttribute: hasFolderAttribute(fields),
    isEncrypted: (fields.flags & Flag.encrypted) !== 0,
    method: fields.method,
    crc: fields.crc,
    size: fields.size,
    packedSize: fields.packedSize,
    offset: fields.offset,
  };
}

function findExtra(extras: Uint8Array, id: number): Uint8Array | undefined {
  for (let at = 0; ;) {
    const header = EXTRA_HEADER.read(extras, at);
    if (!header) return undefined;
    const start = at + EXTRA_HEADER.size;
    at = start + header.length;
    if (header.id === id) return extras.subarray(start, at);
  }
}

function widen(fields: Record<(typeof WIDE_FIELDS)[number], number>, extras: Uint8Array): void {
  const zip64 = findExtra(extras, ExtraId.zip64);
  if (!zip64) return;
  WIDE_FIELDS.filter((field) => fields[field] === FULL_32).forEach((field, index) => {
    const wide = ZIP64_VALUE.read(zip64, index * ZIP64_VALUE.size);
    if (!wide) throw damagedDirectory();
    fields[field] = wide.value;
  });
}

/** The checksum shows whether a tool that knows nothing of this field has renamed the entry since. */
function unicodePath(name: Uint8Array, extras: Uint8Array): Uint8Array | undefined {
  const extra = findExtra(extras, ExtraId.unicodePath);
  if (!extra) return undefined;
  const header = UNICODE_PATH.read(extra, 0);
  if (header?.version !== UNICODE_PATH_VERSION || header.nameCrc !== checksum(name)) return undefined;
  return extra.length > UNICODE_PATH.size ? extra.subarray(UNICODE_PATH.size) : undefined;
}

function hasFolderAttribute(fields: { host: number; unixMode: number; dosAttributes: number }): boolean {
  const hasMode = fields.host === Host.unix || fields.host === Host.macOs;
  const type = hasMode ? fields.unixMode & UnixType.mask : 0;
  return type === 0 ? (fields.dosAttributes & DOS_FOLDER_ATTRIBUTE) !== 0 : type === UnixType.folder;
}
