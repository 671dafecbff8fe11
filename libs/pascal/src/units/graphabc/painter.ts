import {
  type Box,
  type Brush,
  type Color,
  type Font,
  type Graph,
  MAX_SURFACE_SIDE,
  type Pen,
  type Point,
  psClear,
  psSolid,
} from 'pc2005/graphabc';
import { shared } from 'pc2005/machine';
import { type Gallery, imageOf } from './gallery.ts';
import { type Matrix, chained, isUpright, magnification, mapped, mappedBox, shift } from './matrix.ts';
import { dashesOf, isDashed, roundBoxPoints } from './outlines.ts';
import { type Image, emptyGraph, imageDrawing, layImage } from './pixels.ts';

export interface Tools {
  /** A width of 0 is one pixel at any scale. */
  readonly pen: Pen;
  readonly brush: Brush;
  readonly font: Font;
}

/** One call of a drawing routine. It holds nothing that changes, so it can be kept and made again anywhere. */
export class Stroke {
  constructor(
    readonly tools: Tools,
    readonly make: (painter: Painter) => void,
  ) {}
}

shared(Stroke.prototype);

export const linesOf = (text: string): string[] => text.split(/\r\n|[\r\n]/);

/** Makes strokes on a graph, in coordinates that a matrix takes to its pixels. */
export class Painter {
  constructor(
    readonly graph: Graph,
    private readonly matrix: Matrix,
    private readonly gallery?: Gallery,
  ) {}

  /** The graph's own tools stay as they were. */
  paint({ tools, make }: Stroke): void {
    const { graph } = this;
    const { pen, brush, font } = graph;
    const width = Math.max(Math.round(tools.pen.width * magnification(this.matrix)), 1);
    graph.pen = width === tools.pen.width ? tools.pen : { ...tools.pen, width };
    graph.brush = tools.brush;
    graph.font = tools.font;
    make(this);
    graph.pen = pen;
    graph.brush = brush;
    graph.font = font;
  }

  /** For lines and shapes that take long to work out. */
  later(make: Stroke['make']): void {
    const { matrix } = this;
    this.graph.deferShapes((graph) => make(new Painter(graph, matrix)));
  }

  pixel(point: Point, color: Color): void {
    const { x, y } = mapped(this.matrix, point);
    this.graph.SetPixel(x, y, color);
  }

  polyline(points: readonly Point[]): void {
    const { graph } = this;
    const corners = points.map((point) => mapped(this.matrix, point));
    if (!this.hasWideDashes) return graph.Polyline(corners);
    const { pen } = graph;
    const view = { left: 0, top: 0, right: graph.WindowWidth(), bottom: graph.WindowHeight() };
    graph.pen = { ...pen, style: psSolid, hasFlatEnds: true };
    for (const dash of dashesOf(corners, pen.style, pen.width, view)) graph.Polyline(dash);
    graph.pen = pen;
  }

  polygon(points: readonly Point[]): void {
    const { graph, hasWideDashes } = this;
    const { pen } = graph;
    if (hasWideDashes) graph.pen = { ...pen, style: psClear };
    graph.Polygon(points.map((point) => mapped(this.matrix, point)));
    graph.pen = pen;
    if (hasWideDashes) this.polyline([...points, ...points.slice(0, 1)]);
  }

  /** `width` and `height` are those of the ellipse that rounds the corners. */
  roundBox(box: Box, width: number, height: number): void {
    const { matrix } = this;
    if (!isUpright(matrix) || this.hasWideDashes)
      return this.polygon(
        roundBoxPoints({ ...box, right: box.right - 1, bottom: box.bottom - 1 }, width, height),
      );
    const { left, top, right, bottom } = mappedBox(matrix, box);
    this.graph.RoundRect(left, top, right, bottom, width * matrix.across.x, height * matrix.down.y);
  }

  /** One line, from its top left corner. */
  text(corner: Point, text: string): void {
    const { graph, matrix } = this;
    const { font, brush } = graph;
    const scale = matrix.across.x;
    if (isUpright(matrix) && scale > 0 && scale === matrix.down.y) {
      const { x, y } = mapped(matrix, corner);
      if (scale !== 1) graph.SetFontSize(font.size * scale);
      graph.TextOut(x, y, text);
      graph.font = font;
      return;
    }
    const width = Math.min(graph.TextWidth(text) + 1, MAX_SURFACE_SIDE);
    const label = Object.assign(emptyGraph(width, graph.TextHeight()), { font, brush });
    label.TextOut(0, 0, text);
    this.image(
      { surface: label.surface, isTranslucent: true },
      label.surface.bounds,
      shift(corner.x, corner.y),
    );
  }

  /** `placing` takes the picture's own coordinates to the drawing's. A picture that is gone leaves nothing. */
  picture(number: number, part: Box, placing: Matrix): void {
    const { gallery } = this;
    const picture = gallery?.find(number);
    if (!gallery || !picture) return;
    const image = imageOf(picture);
    const surface = gallery.stillSurfaceOf(picture);
    if (surface) this.graph.defer(imageDrawing({ ...image, surface }, part, chained(placing, this.matrix)));
    else this.image(image, part, placing);
  }

  private image(image: Image, part: Box, placing: Matrix): void {
    layImage(this.graph.surface, image, part, chained(placing, this.matrix));
  }

  private get hasWideDashes(): boolean {
    return this.graph.pen.width > 1 && isDashed(this.graph.pen.style);
  }
}
