import { h } from './dom.ts';

const RELEASE_MS = 10_000;

export function download(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(
    new Blob([bytes as Uint8Array<ArrayBuffer>], { type: 'application/octet-stream' }),
  );
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), RELEASE_MS);
}
