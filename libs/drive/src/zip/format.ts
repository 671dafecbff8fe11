import { Layout } from './layout.ts';

export interface ZipEntry {
  readonly path: string;
  /** Absent for a folder. */
  readonly bytes?: Uint8Array;
}

/** The greatest value of a field. In a count, size or offset it means "see the zip64 record". */
export const FULL_16 = 0xffff;
export const FULL_32 = 0xffffffff;

export const Method = { stored: 0, deflated: 8 } as const;
export const Flag = { encrypted: 0x0001, utf8: 0x0800 } as const;
export const Host = { unix: 3, macOs: 19 } as const;
export const ExtraId = { zip64: 0x0001, unicodePath: 0x7075 } as const;

export const DOS_FOLDER_ATTRIBUTE = 0x10;
export const UnixType = { mask: 0o170000, folder: 0o040000, file: 0o100000 } as const;

const SHARED_FIELDS = {
  versionNeeded: 2,
  flags: 2,
  method: 2,
  time: 2,
  date: 2,
  crc: 4,
  packedSize: 4,
  size: 4,
  nameLength: 2,
  extraLength: 2,
} as const;

/** Followed by the name, the extra fields and the data. */
export const LOCAL_HEADER = new Layout(SHARED_FIELDS, 0x04034b50);

/** One entry of the central directory. Followed by the name, the extra fields and a comment. */
export const CENTRAL_HEADER = new Layout(
  {
    versionMadeBy: 1,
    host: 1,
    ...SHARED_FIELDS,
    commentLength: 2,
    disk: 2,
    internalAttributes: 2,
    dosAttributes: 2,
    unixMode: 2,
    offset: 4,
  },
  0x02014b50,
);

export const EXTRA_HEADER = new Layout({ id: 2, length: 2 });

/** One of the values in a zip64 extra field. */
export const ZIP64_VALUE = new Layout({ value: 8 });

/** Followed by the name in UTF-8. */
export const UNICODE_PATH = new Layout({ version: 1, nameCrc: 4 });

/** Follows the central directory when a value does not fit `END`. */
export const ZIP64_END = new Layout(
  {
    remainingLength: 8,
    versionMadeBy: 1,
    host: 1,
    versionNeeded: 2,
    disk: 4,
    directoryDisk: 4,
    countOnDisk: 8,
    count: 8,
    directorySize: 8,
    directoryOffset: 8,
  },
  0x06064b50,
);

/** Stands between `ZIP64_END` and `END`. */
export const ZIP64_LOCATOR = new Layout({ endDisk: 4, endOffset: 8, diskCount: 4 }, 0x07064b50);

/** Followed by the archive's comment. */
export const END = new Layout(
  {
    disk: 2,
    directoryDisk: 2,
    countOnDisk: 2,
    count: 2,
    directorySize: 4,
    directoryOffset: 4,
    commentLength: 2,
  },
  0x06054b50,
);

/** Opens the first part of a split archive. */
export const SPLIT_MARK = new Layout({}, 0x08074b50);
