import type { Graph } from 'pc2005/graphabc';

/** Breaks a line at spaces. A box of no width is a point, and has room for anything. */
export function wrapped(graph: Graph, line: string, width: number): string[] {
  if (width <= 0) return [line];
  const [first, ...words] = line.split(' ');
  const rows = [first];
  for (const word of words) {
    const longer = `${rows.at(-1)} ${word}`;
    if (graph.TextWidth(longer) <= width) rows[rows.length - 1] = longer;
    else rows.push(word);
  }
  return rows;
}
