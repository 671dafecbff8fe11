import type { Report } from '../document/model.ts';

/** The library that writes it is large, and loads only now. */
export async function reportDocx(report: Report, onProgress?: (share: number) => void): Promise<Uint8Array> {
  const { writeDocx } = await import('./document.ts');
  return writeDocx(report, onProgress);
}
