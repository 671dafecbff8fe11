import { type ShippedFile, unpack } from './unpack.ts';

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
export function shippedFiles(): ShippedFile[] {
  return unpack(TEXTS, PICTURES);
}
