import { type Box, type Graph, RGB, clBtnFace, clWhite, fsBold } from 'pc2005/graphabc';
import { DEFAULT_FONT } from './control.ts';
import { fill, gradient, inset, outline, paintButton, wrap, writeLines } from './paint.ts';

export interface MessageBox {
  readonly title: string;
  readonly text: string;
}

const FONT = { ...DEFAULT_FONT, size: 10 };
const TITLE_HEIGHT = 26;
const MARGIN = 16;
const BUTTON = { width: 76, height: 24 };

export function layOut(graph: Graph, { text }: MessageBox): { frame: Box; ok: Box; lines: string[] } {
  graph.font = FONT;
  const lines = wrap(graph, text, Math.min(graph.WindowWidth(), 520) - 2 * MARGIN - 8);
  const width = lines.reduce((widest, line) => Math.max(widest, graph.TextWidth(line)), 110) + 2 * MARGIN;
  const height = TITLE_HEIGHT + lines.length * graph.TextHeight() + BUTTON.height + 3 * MARGIN;
  const [left, top] = [(graph.WindowWidth() - width) >> 1, (graph.WindowHeight() - height) >> 1];
  const okLeft = left + ((width - BUTTON.width) >> 1);
  const okBottom = top + height - MARGIN + 2;
  return {
    frame: { left, top, right: left + width, bottom: top + height },
    ok: { left: okLeft, top: okBottom - BUTTON.height, right: okLeft + BUTTON.width, bottom: okBottom },
    lines,
  };
}

/** Drawn into the program's own picture, so that replays and exports show it. */
export function paintMessageBox(graph: Graph, message: MessageBox): void {
  const { frame, ok, lines } = layOut(graph, message);
  const titleBar = { ...inset(frame, 1), bottom: frame.top + TITLE_HEIGHT };
  fill(graph, inset(frame, 1), RGB(0, 85, 229));
  gradient(graph, { ...titleBar, bottom: frame.top + 8 }, RGB(61, 149, 255), RGB(0, 85, 229));
  outline(graph, frame, RGB(0, 25, 150), 6);
  fill(graph, { ...inset(frame, 3), top: titleBar.bottom }, clBtnFace);
  writeLines(graph, frame.left + MARGIN, titleBar.bottom + MARGIN, lines);
  paintButton(graph, ok, 'OK');
  outline(graph, inset(ok, 1), RGB(140, 174, 235));
  graph.font = { ...FONT, color: clWhite, style: fsBold };
  writeLines(graph, frame.left + 8, frame.top + 6, [message.title]);
}
