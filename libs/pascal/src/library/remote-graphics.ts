// For the browser, `tools/build/units-on-demand.ts` gives the compiler this file in place of the picture decoders.
import type { Surface } from 'pc2005/graphabc';

let decode: typeof decodePicture | undefined;

/** Goes with the download of each unit that draws. */
export async function downloadGraphics(): Promise<void> {
  const graphics = await import('./graphics.ts');
  graphics.useWholeFont();
  decode = graphics.decodePicture;
}

/** The compiler looks at pictures only in a form's file, by when the Forms unit is here. */
export function decodePicture(name: string, bytes: Uint8Array): Surface {
  if (!decode) throw new Error(`${name} was met before any graphic unit`);
  return decode(name, bytes);
}
