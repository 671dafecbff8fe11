import { type Drive, OpenFile } from 'pc2005/drive';
import type { DiskFile } from 'pc2005/machine';

/** Writes a file whole. What it replaces is not kept. */
export function putFile(drive: Drive, { path, bytes }: DiskFile): void {
  const file = new OpenFile(drive, path);
  file.write(bytes);
  file.close();
}
