// The pieces that several controls are drawn from.
import { type Box, type Color, type Point, RGB, clBlack, clWhite } from 'pc2005/graphabc';
import { boxAt, heightOf, inset, middleOf, widthOf } from './geometry.ts';
import type { Painter } from './painter.ts';
import { ARROW, MARK_EDGE, SHADOW, TICK } from './theme.ts';

export type Direction = 'left' | 'right' | 'up' | 'down';

export const MARK_SIDE = 13;
const BUTTON_EDGE = RGB(0, 60, 116);
const BUTTON_ROUNDING = 6;

export function paintButtonFace(painter: Painter, box: Box, isFocused: boolean, isDown = false): void {
  const face = inset(box, 1);
  if (isDown) painter.gradient(face, RGB(209, 204, 193), RGB(234, 233, 227));
  else {
    painter.gradient(face, clWhite, RGB(236, 235, 229));
    painter.fill({ ...face, top: box.bottom - 3 }, RGB(214, 208, 197));
  }
  painter.outline(box, BUTTON_EDGE, BUTTON_ROUNDING);
  if (isFocused) painter.outline(face, RGB(140, 174, 235));
}

/** A solid triangle, `size` pixels from its base to its tip. */
export function paintArrow(
  painter: Painter,
  middle: Point,
  direction: Direction,
  size: number,
  color: Color,
): void {
  const isFromTip = direction === 'up' || direction === 'left';
  for (let step = 0; step < size; step++) {
    const reach = isFromTip ? step : size - 1 - step;
    const along = step - (size >> 1);
    const strip =
      direction === 'up' || direction === 'down'
        ? boxAt(middle.x - reach, middle.y + along, 2 * reach + 1, 1)
        : boxAt(middle.x + along, middle.y - reach, 1, 2 * reach + 1);
    painter.fill(strip, color);
  }
}

/** The pale blue of a scroll bar's thumb and arrows. */
export function paintKnob(painter: Painter, box: Box, isEnabled = true): void {
  if (isEnabled) painter.gradient(inset(box, 1), RGB(214, 225, 253), RGB(185, 203, 248));
  else painter.fill(inset(box, 1), RGB(238, 237, 229));
  painter.outline(box, isEnabled ? RGB(160, 181, 225) : RGB(220, 218, 205), 4);
}

export function paintArrowButton(painter: Painter, box: Box, direction: Direction, isEnabled = true): void {
  paintKnob(painter, box, isEnabled);
  const size = Math.min(widthOf(box), heightOf(box)) > 11 ? 4 : 3;
  paintArrow(painter, middleOf(box), direction, size, isEnabled ? ARROW : SHADOW);
}

/** Within a mark's square at this corner. */
export function paintTick(painter: Painter, { x, y }: Point, color: Color): void {
  const points = [
    { x: x + 4, y: y + 7 },
    { x: x + 6, y: y + 9 },
    { x: x + 10, y: y + 4 },
  ];
  painter.polyline(points, color, 2);
}

export function paintCheckMark(painter: Painter, corner: Point, isChecked: boolean, isGrayed = false): void {
  const box = boxAt(corner.x, corner.y, MARK_SIDE, MARK_SIDE);
  painter.shape(box, MARK_EDGE, clWhite, 0);
  if (isGrayed) painter.fill(inset(box, 3), TICK);
  else if (isChecked) paintTick(painter, corner, TICK);
}

export function paintRadioMark(painter: Painter, corner: Point, isChecked: boolean): void {
  const box = boxAt(corner.x, corner.y, MARK_SIDE, MARK_SIDE);
  painter.shape(box, MARK_EDGE, clWhite, Infinity);
  if (!isChecked) return;
  const dot = inset(box, 4);
  painter.withOwnTools((graph, { x, y }) => {
    graph.pen = { ...graph.pen, color: TICK, width: 2 };
    graph.SetBrushColor(TICK);
    graph.Ellipse(dot.left + x, dot.top + y, dot.right + x, dot.bottom + y);
  });
}

/** Paints a sample of a colour, if there is one, at the start of a row. Gives the rest of the row. */
export function besideSwatch(painter: Painter, row: Box, color: Color | undefined): Box {
  if (color === undefined) return row;
  const side = heightOf(row);
  painter.shape(inset({ ...row, right: row.left + side }, 1), clBlack, color, 0);
  return { ...row, left: row.left + side + 2 };
}

/** A groove: a dark line with a light one beside it. */
export function paintGroove(painter: Painter, line: Box): void {
  painter.fill(line, SHADOW);
  const isUpright = widthOf(line) === 1;
  painter.fill(
    boxAt(line.left + Number(isUpright), line.top + Number(!isUpright), widthOf(line), heightOf(line)),
    clWhite,
  );
}
