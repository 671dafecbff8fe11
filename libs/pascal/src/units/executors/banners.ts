import {
  type Box,
  type Color,
  type Graph,
  RGB,
  bsClear,
  clBlack,
  clBtnFace,
  clWhite,
  fsBold,
  fsNormal,
} from 'pc2005/graphabc';
import { wrapped } from '../graphabc/wrapping.ts';

export interface Verdict {
  readonly text: string;
  /** Absent for a plain note. */
  readonly isGood?: boolean;
}

interface Banners {
  readonly statement?: string;
  readonly footnote?: Verdict;
}

const PADDING = 8;
const MOST_LINES = 8;
/** It is kept free even without a footnote, so that the field does not move when the verdict comes. */
const FOOT_HEIGHT = 48;
const PAPER = RGB(255, 255, 225);
const GOOD = RGB(32, 128, 48);
const BAD = RGB(192, 32, 32);

function linesOf(graph: Graph, text: string, color: Color, style: number): string[] {
  graph.font = { color, size: 10, style, name: 'Arial' };
  return wrapped(graph, text, graph.WindowWidth() - 2 * PADDING).slice(0, MOST_LINES);
}

const heightOf = (graph: Graph, lines: readonly string[]): number =>
  lines.length * graph.TextHeight() + 2 * PADDING;

function paintStrip(graph: Graph, lines: readonly string[], top: number, background: Color): void {
  graph.surface.fill(0, top, graph.WindowWidth(), top + heightOf(graph, lines), background);
  graph.SetBrushStyle(bsClear);
  lines.forEach((line, row) => graph.TextOut(PADDING, top + PADDING + row * graph.TextHeight(), line));
}

/** The statement goes above and the footnote below; `paintField` is given the room between them. */
export function paintBanners(
  graph: Graph,
  { statement, footnote }: Banners,
  paintField: (area: Box) => void,
): void {
  const top = statement ? heightOf(graph, linesOf(graph, statement, clBlack, fsNormal)) : 0;
  const height = graph.WindowHeight();
  paintField({ left: 0, top, right: graph.WindowWidth(), bottom: height - FOOT_HEIGHT });
  if (statement) paintStrip(graph, linesOf(graph, statement, clBlack, fsNormal), 0, PAPER);
  if (!footnote) return;
  const isNote = footnote.isGood === undefined;
  const lines = linesOf(graph, footnote.text, isNote ? clBlack : clWhite, isNote ? fsNormal : fsBold);
  paintStrip(
    graph,
    lines,
    height - heightOf(graph, lines),
    isNote ? clBtnFace : footnote.isGood ? GOOD : BAD,
  );
}
