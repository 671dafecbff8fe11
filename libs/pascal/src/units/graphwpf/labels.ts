import { type Color, type Font, bsClear, textHeight, textWidth } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { Canvas } from '../graphabc/canvas.ts';
import { type PointRecord, type RectangleRecord, boxOf } from '../graphabc/drawing.ts';
import { Gallery } from '../graphabc/gallery.ts';
import { chained, mappedBox, shift, turn } from '../graphabc/matrix.ts';
import { Painter, linesOf } from '../graphabc/painter.ts';
import { withTools } from './strokes.ts';

/** `Face` in Texts.pas. The size is in pixels, and `FontStyle` is numbered as the rasteriser's styles are. */
type Face = [name: string, size: number, style: number, color: Color];

const POINTS_IN_PIXEL = 3 / 4;
/** `Alignment` goes along three rows of three. */
const PLACES_IN_ROW = 3;
/** No window is high enough for more. */
const MOST_LINES = 1000;

function fontOf([name, size, style, color]: Face, scale = 1): Font {
  return { name, size: size * scale * POINTS_IN_PIXEL || 0, style, color, isEven: true };
}

function sizeOf(font: Font, lines: readonly string[]): PointRecord {
  const width = lines.reduce((widest, line) => Math.max(widest, textWidth(font, line)), 0);
  return [width, lines.length * textHeight(font)];
}

/** Mathematical coordinates leave the letters their size, and turn them anticlockwise. */
function drawLabel(
  vm: Vm,
  rectangle: RectangleRecord,
  text: string,
  face: Face,
  alignment: number,
  angle: number,
): void {
  const { matrix } = vm.spend(DRAWING_COST.shape).spendOnText(text.length).use(Canvas);
  const isMathematical = matrix.down.y < 0;
  const font = fontOf(face, isMathematical ? 1 : matrix.down.y);
  const lines = linesOf(text).slice(0, MOST_LINES);
  const [width, height] = sizeOf(font, lines);
  const shareX = (alignment % PLACES_IN_ROW) / 2;
  const shareY = Math.floor(alignment / PLACES_IN_ROW) / 2;
  const { left, top, right, bottom } = mappedBox(matrix, boxOf(rectangle));
  const anchor = shift(left + (right - left) * shareX, top + (bottom - top) * shareY);
  if (![anchor.origin.x, anchor.origin.y, angle].every(Number.isFinite)) return;
  const placing = angle === 0 ? anchor : chained(turn(isMathematical ? -angle : angle), anchor);
  withTools(vm, { font, brush: { color: font.color, style: bsClear } }, (graph) => {
    const painter = new Painter(graph, placing, vm.use(Gallery));
    lines.forEach((line, row) =>
      painter.text({ x: -width * shareX, y: row * textHeight(font) - height * shareY }, line),
    );
  });
}

export const LABELS_NATIVES = {
  PaintLabel: native(drawLabel),
  SizeOfLabel: native((vm, text: string, face: Face) => {
    vm.spend(DRAWING_COST.corner).spendOnText(text.length);
    return sizeOf(fontOf(face), linesOf(text));
  }),
};
