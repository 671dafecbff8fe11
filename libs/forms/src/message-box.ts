import { type Box, type Graph, RGB, clBtnFace, clWhite, fsBold } from 'pc2005/graphabc';
import { DEFAULT_FONT } from './control.ts';
import { fill, gradient, inset, outline, paintButton, wrap, writeLines } from './paint.ts';

export interface MessageBox {
  readonly title: string;
  readonly text: string;
  readonly buttons: readonly string[];
}

const FONT = { ...DEFAULT_FONT, size: 10 };
const TITLE_HEIGHT = 26;
const MARGIN = 16;
const MOST_LINES = 25;
const BUTTON = { width: 76, height: 24, gap: 6 };

/** `room` is the form's size; a box that needs more gets it in `screen`. */
export function layOut(
  graph: Graph,
  { title, text, buttons }: MessageBox,
  room: Box,
): { screen: Box; frame: Box; buttons: Box[]; lines: string[] } {
  graph.font = FONT;
  const widest = Math.min(Math.max(room.right, 276), 520) - 2 * MARGIN - 8;
  const lines = wrap(graph, text.slice(0, 4000), widest).slice(0, MOST_LINES);
  const row = buttons.length * (BUTTON.width + BUTTON.gap) - BUTTON.gap;
  const width =
    Math.min(
      Math.max(
        110,
        row,
        graph.TextWidth(title) + title.length,
        ...lines.map((line) => graph.TextWidth(line)),
      ),
      800,
    ) +
    2 * MARGIN;
  const height = TITLE_HEIGHT + lines.length * graph.TextHeight() + BUTTON.height + 3 * MARGIN;
  const screen = { ...room, right: Math.max(room.right, width), bottom: Math.max(room.bottom, height) };
  const left = (screen.right - width) >> 1;
  const top = (screen.bottom - height) >> 1;
  const bottom = top + height - MARGIN + 2;
  const boxes = buttons.map((_, index) => {
    const start = left + ((width - row) >> 1) + index * (BUTTON.width + BUTTON.gap);
    return { left: start, top: bottom - BUTTON.height, right: start + BUTTON.width, bottom };
  });
  return { screen, frame: { left, top, right: left + width, bottom: top + height }, buttons: boxes, lines };
}

/** Drawn into the program's own picture, so that replays and exports show it. */
export function paintMessageBox(graph: Graph, message: MessageBox, room: Box): void {
  const { frame, buttons, lines } = layOut(graph, message, room);
  const titleBar = { ...inset(frame, 1), bottom: frame.top + TITLE_HEIGHT };
  fill(graph, inset(frame, 1), RGB(0, 85, 229));
  gradient(graph, { ...titleBar, bottom: frame.top + 8 }, RGB(61, 149, 255), RGB(0, 85, 229));
  outline(graph, frame, RGB(0, 25, 150), 6);
  fill(graph, { ...inset(frame, 3), top: titleBar.bottom }, clBtnFace);
  writeLines(graph, frame.left + MARGIN, titleBar.bottom + MARGIN, lines);
  buttons.forEach((box, index) => paintButton(graph, box, message.buttons[index], index === 0));
  graph.font = { ...FONT, color: clWhite, style: fsBold };
  writeLines(graph, frame.left + 8, frame.top + 6, [message.title]);
}
