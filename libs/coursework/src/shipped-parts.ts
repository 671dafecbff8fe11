// For the browser, `tools/build/disk-on-demand.ts` replaces this file with parts that download their files.
import { partOf } from './folders.ts';
import { shippedFiles } from './shipped-files.ts';
import type { ShippedFile } from './unpack.ts';

interface ShippedPart {
  readonly folder: string;
  load(): Promise<ShippedFile[]>;
}

const files = shippedFiles();

export const SHIPPED_PARTS: readonly ShippedPart[] = [...new Set(files.map(({ path }) => partOf(path)))].map(
  (folder) => ({ folder, load: async () => files.filter(({ path }) => partOf(path) === folder) }),
);
