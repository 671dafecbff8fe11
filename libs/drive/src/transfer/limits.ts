import { problem } from 'pc2005/base';

export const MAX_IMPORT_BYTES: number = 256 * 2 ** 20;
const MAX_IMPORT_FILES = 50_000;
/** A browser cannot read a larger file into one buffer. */
export const MAX_ZIP_BYTES = 2_000_000_000;
export const MAX_DEPTH = 100;

/** What one import may still take from other systems. */
export class Allowance {
  private bytes = MAX_IMPORT_BYTES;
  private files = MAX_IMPORT_FILES;

  /** Throws, and spends nothing, if there is not that much left. */
  spend(bytes: number, files: number): void {
    if (bytes > this.bytes || files > this.files) {
      throw problem(
        'за раз можно внести 256 МБ в 50 000 файлов',
        'one import is limited to 256 MB in 50,000 files',
      );
    }
    this.bytes -= bytes;
    this.files -= files;
  }
}
