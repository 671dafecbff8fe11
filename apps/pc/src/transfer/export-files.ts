import { baseName, folderOf, phrase } from 'pc2005/base';
import { type Drive, type ZipTime, packBackup, packItems, zipTimeOf } from 'pc2005/drive';
import type { Work } from 'pc2005/session';
import { withProgress } from '../shell/job.ts';
import type { AppWindow } from '../shell/window.ts';
import { download } from '../kit/download.ts';

const localTime = (): ZipTime => zipTimeOf(new Date());

async function downloadZip(name: string, packing: Work<Uint8Array[]>, owner?: AppWindow): Promise<void> {
  const parts = await withProgress(phrase('Упаковка', 'Packing'), packing, owner);
  if (parts) download(`${name}.zip`, parts);
}

export function downloadBackup(drive: Drive, owner?: AppWindow): Promise<void> {
  return downloadZip('pc2005-disk', packBackup(drive, localTime()), owner);
}

/** One file as it is; anything more as a zip. */
export async function downloadItems(
  drive: Drive,
  paths: readonly string[],
  owner?: AppWindow,
): Promise<void> {
  const [first] = paths;
  const file = paths.length === 1 && drive.read(first);
  if (file) return download(baseName(first), file.bytes);
  const name = baseName(paths.length === 1 ? first : folderOf(first)) || 'pc2005';
  return downloadZip(name, packItems(drive, paths, localTime()), owner);
}
