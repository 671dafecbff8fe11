import { h } from './dom.ts';

const RELEASE_MS = 10_000;

export function download(name: string, content: Uint8Array | Uint8Array[]): void {
  const parts = [content].flat() as Uint8Array<ArrayBuffer>[];
  const href = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
}
