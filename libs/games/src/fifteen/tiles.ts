import { BLANK } from 'pc2005/fifteen';
import { Graph, RGB, type Surface, bsClear, clBlack, fsBold, mix } from 'pc2005/graphabc';
import { shared } from 'pc2005/machine';

export const TILE_SIZE = 65;

const IVORY = { light: RGB(255, 252, 238), dark: RGB(228, 208, 164), ink: RGB(110, 36, 22) };
const RED = { light: RGB(226, 92, 70), dark: RGB(168, 40, 30), ink: RGB(255, 248, 226) };
const pictures: Surface[] = [];

function drawTile(tile: number): Surface {
  const graph = new Graph(TILE_SIZE, TILE_SIZE);
  graph.ClearWindow(clBlack);
  if (tile === BLANK) return graph.surface;
  const { light, dark, ink } = tile % 2 ? IVORY : RED;
  const layers = [mix(dark, clBlack, 0.35), mix(light, RGB(255, 255, 255), 0.5), dark];
  layers.forEach((color, layer) => {
    graph.SetPenColor(color);
    graph.SetBrushColor(color);
    const near = layer < 2 ? 1 : 3;
    const far = TILE_SIZE - (layer ? 3 : 1);
    graph.RoundRect(near, near, far, far, 10, 10);
  });
  for (let y = 5; y < TILE_SIZE - 5; y++) {
    graph.SetPenColor(mix(light, dark, (y >> 2) / 15));
    graph.Line(5, y, TILE_SIZE - 6, y);
  }
  graph.SetBrushStyle(bsClear);
  graph.font = { ...graph.font, size: 24, style: fsBold, color: ink };
  const label = String(tile);
  graph.TextOut(
    (TILE_SIZE - graph.TextWidth(label)) >> 1,
    ((TILE_SIZE - graph.TextHeight()) >> 1) - 1,
    label,
  );
  return graph.surface;
}

export function tilePicture(tile: number): Surface {
  return (pictures[tile] ??= shared(drawTile(tile)));
}
