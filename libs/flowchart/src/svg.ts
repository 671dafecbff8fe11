import type { Point } from 'pc2005/graphabc';
import {
  type Arrow,
  type Block,
  type Diagram,
  arrowHeads,
  cornersOf,
  isRound,
  outerText,
  textRows,
} from './diagram.ts';
import { PAGE_UNITS_PER_MM } from './paper.ts';
import { escaped } from './xml.ts';

/** Spaces that a viewer would drop or run together. */
const HAS_KEPT_SPACES = /^ | $| {2}/;

const listed = (points: readonly Point[]): string => points.map(({ x, y }) => `${x},${y}`).join(' ');
const textAt = ({ x, y, text }: Point & { text: string }): string =>
  `<text x="${x}" y="${y + 12}"${HAS_KEPT_SPACES.test(text) ? ' xml:space="preserve"' : ''}>${escaped(text)}</text>`;

function blockSvg(block: Block): string {
  const { left, top, right, bottom, at } = block;
  const paint = 'fill="#fff" stroke="#000"';
  const outline = isRound(block)
    ? `<rect x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" rx="${Math.min((bottom - top) / 2, 20)}" ${paint}/>`
    : `<polygon points="${listed(cornersOf(block))}" ${paint}/>`;
  return `<g text-anchor="middle"${at ? ` data-start="${at.start}" data-line="${at.line}"` : ''}>${outline}${textRows(block).map(textAt).join('')}</g>`;
}

function arrowSvg(arrow: Arrow): string {
  const heads = arrowHeads(arrow).map((head) => `<polygon points="${listed(head)}"/>`);
  return `<polyline points="${listed(arrow.points)}" fill="none" stroke="#000"/>${heads.join('')}`;
}

/** A standalone SVG, black on white. Each block carries the source offset and line of its statement. */
export function flowchartSvg({ title, width, height, blocks, arrows, labels, caption }: Diagram): string {
  // A finished figure keeps its size in whatever document it is put into.
  const sized = (units: number): string => (caption ? `${units / PAGE_UNITS_PER_MM}mm` : String(units));
  const lines = arrows.filter(({ points }) => points.length > 0).map(arrowSvg);
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${sized(width)}" height="${sized(height)}" viewBox="-0.5 -0.5 ${width} ${height}" font-family="'Courier New', 'Liberation Mono', monospace" font-size="13" role="img">`,
    `<title>${escaped(title)}</title><rect x="-1" y="-1" width="${width + 1}" height="${height + 1}" fill="#fff"/>`,
    ...lines,
    ...blocks.map(blockSvg),
    ...outerText({ blocks, labels }).map(textAt),
    ...(caption ? [`<g text-anchor="middle">${caption.map(textAt).join('')}</g>`] : []),
    '</svg>\n',
  ].join('\n');
}
