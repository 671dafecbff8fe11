import { PACKED_SANS } from './fonts.generated.ts';
import { replaceSans } from './typeface.ts';

/** The site starts with only the glyphs that the games draw, so whatever draws others there calls this first. */
export function useWholeFont(): void {
  replaceSans(PACKED_SANS);
}
