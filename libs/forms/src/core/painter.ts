import {
  type Box,
  type Color,
  type Font,
  type Graph,
  type Point,
  type Surface,
  bsClear,
  bsSolid,
  intersection,
  mix,
  psSolid,
  textHeight,
  textWidth,
} from 'pc2005/graphabc';
import { boxAt, shifted, widthOf } from './geometry.ts';
import { fitting } from './measure.ts';
import { DEFAULT_FONT } from './theme.ts';

/** As Delphi numbers them. */
export const Alignment = { left: 0, right: 1, centre: 2 } as const;

/** Draws in the coordinates of one box of a picture, and nowhere outside a clip. */
export class Painter {
  font: Font = DEFAULT_FONT;

  constructor(
    private readonly graph: Graph,
    private readonly origin: Point = { x: 0, y: 0 },
    private clip: Box = graph.surface.bounds,
  ) {}

  get lineHeight(): number {
    return textHeight(this.font);
  }

  /** The part that can be seen. */
  get visible(): Box {
    return shifted(this.clip, { x: -this.origin.x, y: -this.origin.y });
  }

  /** A painter whose corner is at a point of this one's. */
  from(corner: Point): Painter {
    return new Painter(this.graph, this.placed(corner), this.clip);
  }

  clipped(box: Box, paint: () => void): void {
    const { clip, graph } = this;
    this.clip = intersection(clip, shifted(box, this.origin));
    graph.surface.clipTo(this.clip);
    if (this.clip.left < this.clip.right && this.clip.top < this.clip.bottom) paint();
    graph.surface.clipTo(clip);
    this.clip = clip;
  }

  fill(box: Box, color: Color): void {
    const { left, top, right, bottom } = shifted(box, this.origin);
    this.graph.surface.fill(left, top, right, bottom, color);
  }

  /** From top to bottom. */
  gradient(box: Box, from: Color, to: Color): void {
    const { top, bottom } = intersection(box, this.visible);
    for (let y = top; y < bottom; y++)
      this.fill({ ...box, top: y, bottom: y + 1 }, mix(from, to, (y - box.top) / (box.bottom - box.top)));
  }

  outline(box: Box, color: Color, rounding = 0): void {
    this.shape(box, color, undefined, rounding);
  }

  /** A box whose corners are rounded by a circle of this size; `Infinity` makes an ellipse. */
  shape(box: Box, edge: Color, inside: Color | undefined, rounding: number): void {
    this.useTools(edge, 1, inside);
    this.withOwnTools((graph, { x, y }) =>
      graph.RoundRect(box.left + x, box.top + y, box.right + x, box.bottom + y, rounding, rounding),
    );
  }

  /** One colour at the left and the top, another at the right and the bottom. */
  bevel(box: Box, light: Color, dark: Color): void {
    this.fill({ ...box, bottom: box.top + 1 }, light);
    this.fill({ ...box, right: box.left + 1 }, light);
    this.fill({ ...box, top: box.bottom - 1 }, dark);
    this.fill({ ...box, left: box.right - 1 }, dark);
  }

  polyline(points: readonly Point[], color: Color, width = 1): void {
    this.useTools(color, width);
    this.graph.Polyline(points.map((point) => this.placed(point)));
  }

  polygon(points: readonly Point[], edge: Color, inside: Color): void {
    this.useTools(edge, 1, inside);
    this.graph.Polygon(points.map((point) => this.placed(point)));
  }

  /** For a drawing that sets its own pen and brush, and adds the origin itself. */
  withOwnTools(draw: (graph: Graph, origin: Point) => void): void {
    draw(this.graph, this.origin);
  }

  picture(surface: Surface, part: Box, box: Box, skipped?: Color): void {
    this.graph.surface.blit(surface, part, shifted(box, this.origin), skipped);
  }

  /** The letters that the clip cuts are written apart, so that the rest still count as shown. */
  text(left: number, top: number, text: string, color = this.font.color): void {
    const { graph, font } = this;
    const { x, y } = this.placed({ x: left, y: top });
    const whole = fitting(font, text, this.clip.right - x);
    graph.font = { ...font, color };
    graph.SetBrushStyle(bsClear);
    graph.TextOut(x, y, whole);
    if (whole !== text) graph.TextOut(x + textWidth(font, whole), y, text[whole.length]);
  }

  lines(left: number, top: number, lines: readonly string[]): void {
    lines.forEach((line, row) => this.text(left, top + row * this.lineHeight, line));
  }

  /** One line, halfway down a box. */
  caption(box: Box, text: string, alignment: number = Alignment.left, color?: Color): void {
    const spare = widthOf(box) - textWidth(this.font, text);
    const left = box.left + ([0, spare, spare >> 1][alignment] ?? 0);
    this.text(left, (box.top + box.bottom - this.lineHeight) >> 1, text, color);
  }

  /** The dotted frame of what has the focus. */
  dotted({ left, top, right, bottom }: Box, color: Color): void {
    const seen = intersection({ left, top, right, bottom }, this.visible);
    for (let x = seen.left; x < seen.right; x += 2)
      for (const y of [top, bottom - 1]) this.fill(boxAt(x, y, 1, 1), color);
    for (let y = seen.top; y < seen.bottom; y += 2)
      for (const x of [left, right - 1]) this.fill(boxAt(x, y, 1, 1), color);
  }

  private useTools(edge: Color, width: number, inside?: Color): void {
    this.graph.pen = { color: edge, width, style: psSolid };
    this.graph.brush = { color: inside ?? edge, style: inside === undefined ? bsClear : bsSolid };
  }

  private placed({ x, y }: Point): Point {
    return { x: x + this.origin.x, y: y + this.origin.y };
  }
}
