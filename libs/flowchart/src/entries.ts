// A connector that a line comes in by must not look like a way out.
import type { Box, Point } from 'pc2005/graphabc';
import { type Arrow, boxOfLabel, outerText, stretchBoxes } from './diagram.ts';
import { CLEARANCE, CONNECTOR_SIZE } from './paper.ts';
import type { Drawing } from './shift.ts';

const distance = ({ x, y }: Point, { left, top, right, bottom }: Box): number =>
  Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));

/** A connector that hangs under its line moves up to the line's level, where there is room. */
export function levelled(entry: Arrow, panel: Drawing): Arrow {
  const { from, points } = entry;
  const [start, corner, onward] = points;
  if (start.y !== from.top || onward?.y !== corner.y || onward.x <= corner.x) return entry;
  const radius = CONNECTOR_SIZE / 2;
  const others = panel.arrows.filter((arrow) => arrow !== entry).flatMap(stretchBoxes);
  const obstacles = [
    ...panel.blocks.filter((block) => block !== from),
    ...outerText(panel).map(boxOfLabel),
    ...others,
  ];
  if (obstacles.some((box) => distance(corner, box) < radius + CLEARANCE)) return entry;
  return {
    ...entry,
    from: { ...from, top: corner.y - radius, bottom: corner.y + radius },
    points: [{ x: from.right, y: corner.y }, ...points.slice(2)],
  };
}

/** Gives the line a head where it runs from the side into another, and so shows which way it goes. */
export function pointed(entry: Arrow, { arrows }: Drawing): Arrow {
  const { points, to } = entry;
  const upright = arrows
    .filter((arrow) => arrow !== entry && arrow.to === to)
    .flatMap(stretchBoxes)
    .filter(({ top, bottom }) => top < bottom);
  const joint = points.findIndex(
    (point, at) =>
      at > 0 && point.x !== points[at - 1].x && upright.some((box) => distance(point, box) === 0),
  );
  return joint > 0 && joint < points.length - 1 ? { ...entry, joint } : entry;
}
