const ROOT = '../disk/';
const TEXTS = import.meta.glob<string>(['../disk/**/*', '!**/*.bmp'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const PICTURES = import.meta.glob<string>('../disk/**/*.bmp', {
  eager: true,
  query: '?inline',
  import: 'default',
});

/** The files that come on the PC's disk: everything in this library's `disk` folder. */
export function shippedFiles(): { path: string; bytes: Uint8Array }[] {
  const encoder = new TextEncoder();
  const fromDataUrl = (url: string): Uint8Array =>
    Uint8Array.from(atob(url.split(',')[1]), (byte) => byte.charCodeAt(0));
  return [
    ...Object.entries(TEXTS).map(([path, text]) => ({ path, bytes: encoder.encode(text) })),
    ...Object.entries(PICTURES).map(([path, url]) => ({ path, bytes: fromDataUrl(url) })),
  ].map((file) => ({ ...file, path: file.path.slice(ROOT.length) }));
}
