// For the browser, `tools/build/units-on-demand.ts` gives the checker this file in place of `form-support.ts`.
import type { FormSupport } from './form-support.ts';

let downloaded: FormSupport | undefined;

/** Goes with the download of the unit Forms. */
export async function downloadFormSupport(): Promise<void> {
  downloaded = (await import('./form-support.ts')).formSupport();
}

export function formSupport(): FormSupport {
  if (!downloaded) throw new Error('a form was met before the unit Forms');
  return downloaded;
}
