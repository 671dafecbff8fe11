import { type Color, Graph, RGB, bsClear, bsSolid, clBlack } from 'pc2005/graphabc';
import { COLUMNS, type Console, ROWS } from './console.ts';
import { CONSOLE_PALETTE } from './palette.ts';

const CELL_WIDTH = 8;
const CELL_HEIGHT = 16;

export function inkColor(ink: number): Color {
  const rgb = CONSOLE_PALETTE[ink & 15];
  return RGB(rgb >> 16, rgb >> 8, rgb);
}

/** The console as pixels, for frames and exports. */
export class ConsolePicture {
  readonly graph = new Graph(COLUMNS * CELL_WIDTH, ROWS * CELL_HEIGHT);
  private readonly shown = new Int32Array(COLUMNS * ROWS);

  update({ cells }: Console): void {
    const { graph, shown } = this;
    graph.font = { color: clBlack, size: 10, style: 0, name: 'Terminal' };
    for (let row = 0; row < ROWS; row++) {
      const start = row * COLUMNS;
      const line = cells.subarray(start, start + COLUMNS);
      if (line.every((cell, column) => cell === shown[start + column])) continue;
      // Glyphs overhang their cells, so a row is drawn whole and clipped: the result never depends on history.
      graph.Draw(0, row * CELL_HEIGHT, drawRow(line, graph).surface);
      shown.set(line, start);
    }
  }
}

function drawRow(cells: Int32Array, { font }: Graph): Graph {
  const strip = new Graph(COLUMNS * CELL_WIDTH, CELL_HEIGHT);
  cells.forEach((cell, column) => {
    strip.brush = { color: inkColor(cell >> 20), style: bsSolid };
    strip.FillRect(column * CELL_WIDTH, 0, (column + 1) * CELL_WIDTH, CELL_HEIGHT);
  });
  strip.SetBrushStyle(bsClear);
  cells.forEach((cell, column) => {
    strip.font = { ...font, color: inkColor(cell >> 16) };
    if ((cell & 0xffff) !== 32) strip.TextOut(column * CELL_WIDTH, 0, String.fromCharCode(cell));
  });
  return strip;
}
