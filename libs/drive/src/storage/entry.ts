import type { Encoding } from 'pc2005/base';

/** How a text is laid out in bytes. */
export interface TextFormat {
  readonly encoding: Encoding;
  /** Whether it starts with a byte order mark. */
  readonly isMarked: boolean;
  readonly lineEnd: string;
}

/** Where a recording comes from. */
export interface Origin {
  /** Names the run that wrote it last, so that another tab can ask whether that still goes on. */
  readonly run: string;
  /** Where its program keeps its files. */
  readonly folder?: string;
}

interface Deletion {
  /** The id of what the user deleted: this entry, or a folder above it. */
  readonly item: string;
  readonly time: number;
}

/** A file or a folder as it is stored. Its id lasts through renaming, moving and the Recycle Bin. */
export interface Entry {
  readonly id: string;
  readonly path: string;
  /** Absent for a folder. Never changed in place. */
  readonly bytes?: Uint8Array;
  /** Changes with every write, but not with a move. */
  readonly revision: string;
  readonly modified: number;
  /** What its text was last written in, for when the bytes are too few or too plain to tell. */
  readonly format?: TextFormat;
  /** A recording of a game that was neither over nor closed. */
  readonly unfinished?: boolean;
  readonly origin?: Origin;
  /** Present in the Recycle Bin, where `path` is the place that it came from. */
  readonly deleted?: Deletion;
}

/** The time and fresh names, lent by the host. */
export interface Stamps {
  /** Milliseconds since 1970. */
  now(): number;
  /** Unlike any other, in any tab. */
  newId(): string;
}

export function newEntry(stamps: Stamps, path: string, bytes?: Uint8Array): Entry {
  const id = stamps.newId();
  return { id, path, bytes, revision: id, modified: stamps.now() };
}
