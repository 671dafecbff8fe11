import type { Color } from './color.ts';
import { PATCH_AREA, Patches } from './patches.ts';
import type { Brush } from './style.ts';
import { type Box, MAX_SURFACE_SIDE, type Surface, intersection } from './surface.ts';

/** A box, with round corners if it has radii. */
export interface Outline extends Box {
  readonly radiusX?: number;
  readonly radiusY?: number;
}

/** A box is worth cutting out of what is still seen if it is such a share of the picture. */
const LEAST_COVER_SHARE = 1 / 32;
const MOST_SEEN_BOXES = 16;
/** Fewer drawings seldom come back to the same place. */
const LEAST_FOR_PATCHES = 256;

/** A stroke that waits to be made. It holds nothing that changes, so copies of a graph share it. */
export class Drawing {
  constructor(
    /** It reads no pixel but the one that it writes, unless it is a `Flood`. */
    readonly paint: (surface: Surface) => void,
    /** It paints nothing outside this. */
    readonly outline?: Outline,
    /** It hides all that lies within its outline. */
    readonly isSolid = false,
    /** It paints in this opaque colour alone. */
    readonly color?: Color,
    /** What it fills its outline with. */
    readonly brush?: Brush,
  ) {}
}

/** Where it paints depends on all that was drawn before, even under what is drawn later. */
export class Flood extends Drawing {}

export const areaOf = ({ left, top, right, bottom }: Box): number =>
  Math.max(right - left, 0) * Math.max(bottom - top, 0);

function overlaps(first: Box, second: Box): boolean {
  return (
    first.left < second.right &&
    second.left < first.right &&
    first.top < second.bottom &&
    second.top < first.bottom
  );
}

function isSame(first: Outline, second: Outline | undefined): boolean {
  return (
    first.left === second?.left &&
    first.top === second.top &&
    first.right === second.right &&
    first.bottom === second.bottom &&
    first.radiusX === second.radiusX &&
    first.radiusY === second.radiusY
  );
}

/** What is left of a box: above, below and on either side of a cover. */
function uncovered(box: Box, cover: Box): Box[] {
  if (!overlaps(box, cover)) return [box];
  const common = intersection(box, cover);
  return [
    { ...box, bottom: common.top },
    { ...box, top: common.bottom },
    { ...common, left: box.left, right: common.left },
    { ...common, left: common.right, right: box.right },
  ].filter(areaOf);
}

/**
 * The drawings in their order, but for those that later ones are found to hide: a frame under the next one's
 * background, or a ball under the white one that rubs it out.
 */
export function visibleAmong(surface: Surface, drawings: readonly Drawing[]): Drawing[] {
  const leastCover = surface.pixels.length * LEAST_COVER_SHARE;
  const solidsByCorner = new Map<number, Outline>();
  const visible: Drawing[] = [];
  let seen = [surface.bounds];
  for (let index = drawings.length - 1; index >= 0 && seen.length > 0; index--) {
    const { outline, isSolid } = drawings[index];
    if (outline) {
      const corner = outline.top * MAX_SURFACE_SIDE + outline.left;
      if (!seen.some((box) => overlaps(box, outline)) || isSame(outline, solidsByCorner.get(corner)))
        continue;
      if (isSolid) solidsByCorner.set(corner, outline);
      if (isSolid && !outline.radiusX && seen.length < MOST_SEEN_BOXES && areaOf(outline) >= leastCover)
        seen = seen.flatMap((box) => uncovered(box, outline));
    } else if (drawings[index] instanceof Flood) {
      seen = [surface.bounds];
      solidsByCorner.clear();
    }
    visible.push(drawings[index]);
  }
  return visible.reverse();
}

/** Makes drawings, in their order. */
export type Painting = (surface: Surface, drawings: readonly Drawing[]) => void;

/** Leaves out what would change nothing, such as that white ball once the one under it is left out. */
export function paintChanging(surface: Surface, drawings: readonly Drawing[]): void {
  if (drawings.length < LEAST_FOR_PATCHES) return drawings.forEach(({ paint }) => paint(surface));
  let patches: Patches | undefined;
  for (const { paint, outline, color } of drawings) {
    const isPlain = color !== undefined && outline && areaOf(outline) >= PATCH_AREA;
    if (isPlain && (patches ??= new Patches(surface)).haveOnly(color, outline)) continue;
    paint(surface);
    patches?.forgetChanged();
  }
  patches?.end();
}
