import type { Point } from 'pc2005/graphabc';
import { type Block, type Diagram, arrowHead, cornersOf, isRound, outerText, textRows } from './diagram.ts';

/** Spaces that a viewer would drop or run together. */
const HAS_KEPT_SPACES = /^ | $| {2}/;

const escaped = (text: string): string =>
  text
    .replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd');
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

/** A standalone SVG, black on white. Each block carries the source offset and line of its statement. */
export function flowchartSvg({ title, width, height, blocks, arrows, labels }: Diagram): string {
  const lines = arrows
    .filter(({ points }) => points.length > 0)
    .map(
      ({ points }) =>
        `<polyline points="${listed(points)}" fill="none" stroke="#000"/><polygon points="${listed(arrowHead(points))}"/>`,
    );
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="-0.5 -0.5 ${width} ${height}" font-family="'Courier New', 'Liberation Mono', monospace" font-size="13" role="img">`,
    `<title>${escaped(title)}</title><rect x="-1" y="-1" width="${width + 1}" height="${height + 1}" fill="#fff"/>`,
    ...lines,
    ...blocks.map(blockSvg),
    ...outerText({ blocks, labels }).map(textAt),
    '</svg>\n',
  ].join('\n');
}
