import type { DiskFile } from 'pc2005/machine';

/** The version of the browser's database, and of the disk in a zip. */
export const DISK_VERSION = 1;

/** Files are stored by id, not by path, so two tabs that pick one name keep both files. */
export interface StoredFile extends DiskFile {
  readonly id: string;
  /** Changes with every write. */
  readonly revision: string;
  readonly modified: number;
  /** A recording whose window was never closed. */
  readonly unfinished?: boolean;
}

export function uniqueId(): string {
  const random = crypto.getRandomValues(new Uint32Array(2));
  return [Date.now(), ...random].map((part) => part.toString(36)).join('-');
}
