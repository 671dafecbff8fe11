const ROOT = '../disk/';
const TEXTS = import.meta.glob<string>('../disk/**/*', { eager: true, query: '?raw', import: 'default' });

/** The files that come on the PC's disk: everything in this library's `disk` folder. */
export function shippedFiles(): { path: string; bytes: Uint8Array }[] {
  const encoder = new TextEncoder();
  return Object.entries(TEXTS).map(([path, text]) => ({
    path: path.slice(ROOT.length),
    bytes: encoder.encode(text),
  }));
}
