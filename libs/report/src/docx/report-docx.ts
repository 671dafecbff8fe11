import type { Report } from '../document/model.ts';

/** The library that writes it is large, and loads only now. */
export async function reportDocx(report: Report): Promise<Uint8Array> {
  const { writeDocx } = await import('./document.ts');
  return writeDocx(report);
}
