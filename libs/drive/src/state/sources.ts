import { decodeText, extensionOf } from 'pc2005/machine';
import { isPascal } from 'pc2005/session';

/** Whether the compiler reads it: Pascal, or a form. */
export function isSource(path: string): boolean {
  return isPascal(path) || extensionOf(path) === '.dfm';
}

/** A quick guess, for choosing a folder's main program without compiling it all. */
export function looksLikeUnit(source: Uint8Array): boolean {
  return /^\s*unit\s/im.test(decodeText(source));
}
