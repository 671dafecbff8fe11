import { type Box, type Color, type Graph, RGB, bsClear, bsSolid, mix, psSolid } from 'pc2005/graphabc';

export function fill(graph: Graph, { left, top, right, bottom }: Box, color: Color): void {
  graph.surface.fill(left, top, right, bottom, color);
}

export function gradient(graph: Graph, box: Box, from: Color, to: Color): void {
  const last = Math.min(box.bottom, graph.WindowHeight());
  for (let y = Math.max(box.top, 0); y < last; y++) {
    fill(graph, { ...box, top: y, bottom: y + 1 }, mix(from, to, (y - box.top) / (box.bottom - box.top)));
  }
}

export function inset({ left, top, right, bottom }: Box, by: number): Box {
  return { left: left + by, top: top + by, right: right - by, bottom: bottom - by };
}

export function outline(graph: Graph, box: Box, color: Color, rounding = 0): void {
  graph.pen = { color, width: 1, style: psSolid };
  graph.SetBrushStyle(bsClear);
  graph.RoundRect(box.left, box.top, box.right, box.bottom, rounding, rounding);
}

export function writeLines(graph: Graph, left: number, top: number, lines: readonly string[]): void {
  graph.SetBrushStyle(bsClear);
  lines.forEach((line, index) => graph.TextOut(left, top + index * graph.TextHeight(), line));
  graph.SetBrushStyle(bsSolid);
}

/** Breaks text at spaces and line ends so that it fits a width. */
export function wrap(graph: Graph, text: string, width: number): string[] {
  return text.split(/\r\n|[\r\n]/).flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(' ')) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && graph.TextWidth(joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    return lines;
  });
}

export function paintButton(graph: Graph, box: Box, caption: string, focused: boolean): void {
  gradient(graph, inset(box, 1), RGB(255, 255, 255), RGB(236, 235, 229));
  fill(graph, { ...inset(box, 1), top: box.bottom - 3 }, RGB(214, 208, 197));
  outline(graph, box, RGB(0, 60, 116), 6);
  if (focused) outline(graph, inset(box, 1), RGB(140, 174, 235));
  const left = (box.left + box.right - graph.TextWidth(caption)) >> 1;
  writeLines(graph, left, (box.top + box.bottom - graph.TextHeight()) >> 1, [caption]);
}
