import { unzipSync, zipSync } from 'fflate';
import { type DiskFile, PhrasedError, decodeText, encodeText, problem } from 'pc2005/machine';
import { DISK_VERSION } from './stored-file.ts';

const MANIFEST = 'pc2005-disk.json';
export const MAX_IMPORT_BYTES: number = 256 * 2 ** 20;
export const MAX_IMPORT_FILES = 10_000;

export function importTooBig(): Error {
  return problem(
    'за раз можно внести 256 МБ в 10 000 файлов',
    'one import is limited to 256 MB in 10,000 files',
  );
}

export function packDisk(files: readonly DiskFile[]): Uint8Array {
  const manifest = encodeText(JSON.stringify({ version: DISK_VERSION }));
  return zipSync(
    Object.fromEntries([...files.map(({ path, bytes }) => [path, bytes]), [MANIFEST, manifest]]),
  );
}

/** Windows writes Russian names in CP866, which the library hands over byte for byte. */
function entryPath(name: string): string {
  const isRaw = /[\x80-\xbf]/.test(name) && !/[\u0100-\uffff]/.test(name);
  return isRaw ? decodeText(Uint8Array.from(name, (character) => character.charCodeAt(0))) : name;
}

/** The files in a zip, and whether it is a disk that this PC wrote. Sizes are checked before inflating. */
export function unpackZip(zip: Uint8Array): { files: DiskFile[]; isDisk: boolean } {
  let [size, count] = [0, 0];
  try {
    const { [MANIFEST]: manifest, ...entries } = unzipSync(zip, {
      filter({ name, originalSize }) {
        if ((size += originalSize) > MAX_IMPORT_BYTES || ++count > MAX_IMPORT_FILES) throw importTooBig();
        return !/[\\/]$|^__MACOSX\//.test(name);
      },
    });
    if (manifest && JSON.parse(decodeText(manifest)).version > DISK_VERSION) {
      throw problem(
        'этот диск записан более новой версией PC 2005',
        'this disk was written by a newer PC 2005',
      );
    }
    return {
      files: Object.entries(entries).map(([name, bytes]) => ({ path: entryPath(name), bytes })),
      isDisk: !!manifest,
    };
  } catch (error) {
    throw error instanceof PhrasedError
      ? error
      : problem('архив повреждён или это не zip', 'the archive is damaged, or is not a zip');
  }
}
