import { decodeText } from 'pc2005/base';

/** A length stands before the file in the data of most classes. */
const LENGTH_BYTES = 4;
/** How BMP, JPEG and PNG files start. */
const SIGNATURES = ['BM', '\xff\xd8', '\x89P'];

/**
 * The file in a picture's data, if it is of a kind that we read.
 * `Glyph.Data` is a length and the file; `Picture.Data` has the name of a class before them.
 */
export function pictureIn(data: Uint8Array): Uint8Array | undefined {
  const afterName = data[0] + 1;
  const hasName = /^T\w+$/.test(decodeText(data.subarray(1, afterName)));
  const starts = hasName ? [afterName + LENGTH_BYTES, afterName] : [LENGTH_BYTES];
  const start = starts.find((at) => SIGNATURES.includes(String.fromCharCode(data[at], data[at + 1])));
  return start === undefined ? undefined : data.subarray(start);
}
