const ROOT = '../disk/';

/** A module's path to what it gives. */
type Globbed = Readonly<Record<string, string>>;

export interface ShippedFile {
  readonly path: string;
  readonly bytes: Uint8Array;
}

/** Makes files of texts, and of pictures that are given as data URLs. */
export function unpack(texts: Globbed, pictures: Globbed): ShippedFile[] {
  const encoder = new TextEncoder();
  const fromDataUrl = (url: string): Uint8Array =>
    Uint8Array.from(atob(url.split(',')[1]), (byte) => byte.charCodeAt(0));
  return [
    ...Object.entries(texts).map(([path, text]) => ({ path, bytes: encoder.encode(text) })),
    ...Object.entries(pictures).map(([path, url]) => ({ path, bytes: fromDataUrl(url) })),
  ].map((file) => ({ ...file, path: file.path.slice(ROOT.length) }));
}
