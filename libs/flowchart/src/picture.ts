import { problem } from 'pc2005/base';
import {
  type Box,
  type Font,
  Graph,
  MAX_SURFACE_SIDE,
  type Point,
  type Surface,
  bsClear,
  clBlack,
  textHeight,
  textWidth,
  useWholeFont,
} from 'pc2005/graphabc';
import { encodeBilevelPng } from 'pc2005/media';
import {
  type Block,
  CHARACTER,
  type Diagram,
  type Label,
  arrowHeads,
  cornersOf,
  isRound,
  outerText,
  textRows,
} from './diagram.ts';
import { SCREEN_FACE, lineWidth, stretchesOf } from './lettering.ts';
import { PAGE_UNITS_PER_MM } from './paper.ts';

interface Size {
  readonly scale: number;
  readonly width: number;
  readonly height: number;
}

/** Pixels to a unit. A page's gives 254 to the inch, with the largest letters that the fonts have. */
const SCALES = { page: 2.5, usual: 2, least: 1 };
/** In points. A wide text takes the first that fits its block. */
const SANS_SIZES = [24, 20, 18, 16, 14];
const POINTS_PER_SCALE = 9.6;
const CORNER_DIAMETER = 40;
/** Some programs refuse a picture of more than `usualPixels`, so only the least scale may pass that. */
const MAX_PNG = { side: 65_000, usualPixels: 80_000_000, pixels: 250_000_000 };

/** Draws one rectangle of a diagram's pixels. */
class Painter {
  readonly graph: Graph;

  constructor(
    private readonly scale: number,
    private readonly tile: Box,
  ) {
    this.graph = new Graph(tile.right - tile.left, tile.bottom - tile.top);
    this.graph.SetPenWidth(scale);
  }

  paint(diagram: Diagram): Surface {
    const { graph } = this;
    graph.SetBrushColor(clBlack);
    for (const arrow of diagram.arrows.filter(({ points }) => this.isNear(points))) {
      graph.Polyline(this.inPixels(arrow.points));
      for (const head of arrowHeads(arrow)) graph.Polygon(this.inPixels(head));
    }
    graph.SetBrushStyle(bsClear);
    for (const block of diagram.blocks) if (this.isNear(cornersOf(block))) this.block(block);
    for (const label of outerText(diagram).filter((text) => this.isNear([text]))) {
      graph.font = this.fontFor([label.text], (label.text.length + 1) * CHARACTER.width);
      this.text(label, 0);
    }
    this.centred(diagram.caption ?? []);
    return graph.surface;
  }

  private isNear(points: readonly Point[]): boolean {
    const { scale, tile } = this;
    return (
      points.some(({ y }) => (y + 2 * CHARACTER.height) * scale > tile.top) &&
      points.some(({ y }) => (y - CHARACTER.height) * scale < tile.bottom)
    );
  }

  private inPixels(points: readonly Point[]): Point[] {
    const { scale, tile } = this;
    return points.map(({ x, y }) => ({ x: x * scale - tile.left, y: y * scale - tile.top }));
  }

  private block(block: Block): void {
    const { graph } = this;
    const corners = this.inPixels(cornersOf(block));
    const [first, , third] = corners;
    const diameter = CORNER_DIAMETER * this.scale;
    if (isRound(block)) graph.RoundRect(first.x, first.y, third.x, third.y, diameter, diameter);
    else graph.Polygon(corners);
    this.centred(textRows(block));
  }

  private centred(rows: readonly Label[]): void {
    const { graph } = this;
    const lines = rows.map(({ text }) => text);
    const longest = lines.reduce((most, { length }) => Math.max(most, length), 0);
    graph.font = this.fontFor(lines, (longest + 1) * CHARACTER.width);
    for (const row of rows) this.text(row, lineWidth(row.text, graph.font) / 2);
  }

  private text(label: Label, back: number): void {
    const [{ x, y }] = this.inPixels([label]);
    const { graph } = this;
    const usual = graph.font;
    let left = x - back;
    for (const { text, font } of stretchesOf(label.text, usual)) {
      graph.font = font;
      graph.TextOut(left, y + (CHARACTER.height * this.scale - textHeight(font)) / 2, text);
      left += textWidth(font, text);
    }
    graph.font = usual;
  }

  private fontFor(lines: readonly string[], width: number): Font {
    const { scale, graph } = this;
    if (scale === SCALES.least) return { ...graph.font, ...SCREEN_FACE };
    const fonts = SANS_SIZES.filter((size) => size <= scale * POINTS_PER_SCALE).map((size) => ({
      ...graph.font,
      size,
    }));
    return (
      fonts.find((font) => lines.every((line) => lineWidth(line, font) <= width * scale)) ?? fonts.at(-1)!
    );
  }
}

function paint(diagram: Diagram, scale: number, tile: Box): Surface {
  useWholeFont();
  return new Painter(scale, tile).paint(diagram);
}

/** The largest size in pixels that `fits`. */
function sizeOf({ width, height, isPage }: Diagram, fits: (size: Size) => boolean): Size | undefined {
  return [...(isPage ? [SCALES.page] : []), SCALES.usual, SCALES.least]
    .map((scale) => ({ scale, width: Math.ceil(width * scale), height: Math.ceil(height * scale) }))
    .find(fits);
}

/** The diagram in pixels, at twice its size where that fits, and a page at 254 to the inch. For a file, `flowchartPng` is far quicker. */
export function flowchartPicture(diagram: Diagram): Surface {
  const size = sizeOf(diagram, ({ width, height }) => Math.max(width, height) <= MAX_SURFACE_SIDE);
  if (!size)
    throw problem(
      `схема больше ${MAX_SURFACE_SIDE} точек; сохраните её как SVG`,
      `the diagram is over ${MAX_SURFACE_SIDE} pixels; save it as SVG`,
    );
  return paint(diagram, size.scale, { left: 0, top: 0, right: size.width, bottom: size.height });
}

const fitsViewers = ({ scale, width, height }: Size): boolean =>
  Math.max(width, height) <= MAX_PNG.side &&
  width * height <= (scale === SCALES.least ? MAX_PNG.pixels : MAX_PNG.usualPixels);

/** A PNG of a bit for each pixel, which knows its size on paper. It is painted in tiles, so it may be far larger than a `Surface`. */
export function flowchartPng(diagram: Diagram): Uint8Array {
  const size = sizeOf(diagram, fitsViewers);
  if (!size)
    throw problem(
      'схема слишком велика для одной картинки; сохраните её по листам или как SVG',
      'the chart is too large for one picture; save it as pages or as SVG',
    );
  const { scale, width, height } = size;
  return encodeBilevelPng({ width, height, pixelsPerMm: scale * PAGE_UNITS_PER_MM }, (tile) =>
    paint(diagram, scale, tile),
  );
}
