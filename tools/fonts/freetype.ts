import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

interface GlyphSlot {
  readonly bitmap: { width: number; rows: number; imagedata: ImageData | null };
  readonly bitmap_left: number;
  readonly bitmap_top: number;
  readonly advance: { x: number };
}

/** The part that we use. The package's exports hide its own types. */
interface Freetype {
  readonly FT_LOAD_FORCE_AUTOHINT: number;
  readonly FT_LOAD_RENDER: number;
  readonly FT_LOAD_TARGET_MONO: number;
  LoadFontFromBytes(bytes: Uint8Array): { family_name: string; style_name: string }[];
  SetFont(family: string, style: string): void;
  SetPixelSize(width: number, height: number): void;
  LoadGlyphs(codes: number[], flags: number): Map<number, GlyphSlot>;
}

export const modules: string = join(dirname(fileURLToPath(import.meta.url)), '../../node_modules');

/** The WebAssembly build of FreeType rasterises alike on every host, which the frame hashes rely on. */
export async function loadFreetype(): Promise<Freetype> {
  const folder = join(modules, 'freetype-wasm/dist');
  class ImageData {
    constructor(readonly data: Uint8ClampedArray) {}
  }
  // It was built for browsers and CommonJS, and expects their globals.
  Object.assign(globalThis, { ImageData, __dirname: folder, require: createRequire(import.meta.url) });
  const loader: { default: (options: object) => Promise<Freetype> } = await import(
    pathToFileURL(join(folder, 'freetype.js')).href
  );
  return loader.default({ wasmBinary: readFileSync(join(folder, 'freetype.wasm')) });
}
