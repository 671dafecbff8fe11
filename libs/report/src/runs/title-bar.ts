import { Graph, RGB, type Surface, clWhite, fsBold } from 'pc2005/graphabc';

const HEIGHT = 24;
const BLUE = RGB(0, 85, 229);
const TEXT_MARGIN = 8;
const FONT_SIZE = 10;

/** A form's picture is its client area alone, which on paper does not look like a window. */
export function withTitleBar(client: Surface, title: string): Surface {
  const graph = new Graph(client.width, HEIGHT);
  graph.ClearWindow(BLUE);
  graph.SetBrushColor(BLUE);
  graph.font = { ...graph.font, color: clWhite, size: FONT_SIZE, style: fsBold };
  graph.TextOut(TEXT_MARGIN, (HEIGHT - graph.TextHeight()) >> 1, title);
  const whole = new Graph(client.width, HEIGHT + client.height).surface;
  whole.pixels.set(graph.surface.pixels);
  whole.pixels.set(
    client.pixels.subarray(0, whole.pixels.length - graph.surface.pixels.length),
    graph.surface.pixels.length,
  );
  return whole;
}
