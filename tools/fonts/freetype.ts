import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import type Freetype from '../../node_modules/freetype-wasm/dist/freetype.js';

export const modules: string = join(dirname(fileURLToPath(import.meta.url)), '../../node_modules');

/** The WebAssembly build of FreeType rasterises alike on every host, which the frame hashes rely on. */
export async function loadFreetype(): ReturnType<typeof Freetype> {
  const folder = join(modules, 'freetype-wasm/dist');
  class ImageData {
    constructor(readonly data: Uint8ClampedArray) {}
  }
  // It was built for browsers and CommonJS, and expects their globals.
  Object.assign(globalThis, { ImageData, __dirname: folder, require: createRequire(import.meta.url) });
  const loader: { default: (options: object) => ReturnType<typeof Freetype> } = await import(
    pathToFileURL(join(folder, 'freetype.js')).href
  );
  return loader.default({ wasmBinary: readFileSync(join(folder, 'freetype.wasm')) });
}
