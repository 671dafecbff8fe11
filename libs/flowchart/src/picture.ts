import { problem } from 'pc2005/base';
import {
  Graph,
  MAX_SURFACE_SIDE,
  type Point,
  type Surface,
  bsClear,
  clBlack,
  useWholeFont,
} from 'pc2005/graphabc';
import { type Diagram, arrowHead, cornersOf, isRound, textRows } from './diagram.ts';

/** The diagram in pixels, at twice its size where that fits. */
export function flowchartPicture({ width, height, blocks, arrows, labels }: Diagram): Surface {
  const scale = Math.min(Math.floor(MAX_SURFACE_SIDE / Math.max(width, height)), 2);
  if (scale < 1)
    throw problem(
      `схема больше ${MAX_SURFACE_SIDE} точек; сохраните её как SVG`,
      `the diagram is over ${MAX_SURFACE_SIDE} pixels; save it as SVG`,
    );
  const graph = new Graph(width * scale, height * scale);
  const scaled = (points: readonly Point[]): Point[] =>
    points.map(({ x, y }) => ({ x: x * scale, y: y * scale }));
  graph.SetPenWidth(scale);
  useWholeFont();
  graph.font = { ...graph.font, size: scale === 2 ? 18 : 10, name: scale === 2 ? 'Arial' : 'Courier New' };
  graph.SetBrushColor(clBlack);
  for (const { points } of arrows.filter((arrow) => arrow.points.length > 0)) {
    graph.Polyline(scaled(points));
    graph.Polygon(scaled(arrowHead(points.at(-1)!)));
  }
  graph.SetBrushStyle(bsClear);
  for (const block of blocks) {
    if (isRound(block))
      graph.RoundRect(
        block.left * scale,
        block.top * scale,
        block.right * scale,
        block.bottom * scale,
        40 * scale,
        40 * scale,
      );
    else graph.Polygon(scaled(cornersOf(block)));
    for (const { x, y, text } of textRows(block))
      graph.TextOut(x * scale - graph.TextWidth(text) / 2, y * scale + scale, text);
  }
  for (const { x, y, text } of labels) graph.TextOut(x * scale, y * scale, text);
  return graph.surface;
}
