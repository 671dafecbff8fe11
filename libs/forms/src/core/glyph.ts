import { type Box, type Point, clGray, clWhite, mix } from 'pc2005/graphabc';
import type { Control } from './control.ts';
import { boxAt } from './geometry.ts';
import type { Painter } from './painter.ts';

/** How far a disabled glyph fades into its background. */
const FADING = 0.6;

/** The first of the `count` glyphs that stand side by side in a control's picture. */
export function glyphBox({ picture }: Control, count = 1): Box | undefined {
  return (
    picture && boxAt(0, 0, Math.floor(picture.surface.width / Math.max(count, 1)), picture.surface.height)
  );
}

/** A glyph leaves out the colour of its bottom left pixel. */
export function paintGlyph(painter: Painter, control: Control, part: Box, { x, y }: Point): void {
  const { surface } = control.picture!;
  const skipped = control.seeThrough ?? surface.get(0, surface.height - 1);
  if (control.holds('enabled'))
    return painter.picture(surface, part, boxAt(x, y, part.right, part.bottom), skipped);
  for (let row = 0; row < part.bottom; row++)
    for (let column = 0; column < part.right; column++) {
      const color = surface.get(column, row);
      if (color !== skipped)
        painter.fill(boxAt(x + column, y + row, 1, 1), mix(mix(color, clGray, FADING), clWhite, FADING / 2));
    }
}
