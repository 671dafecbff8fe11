// Windows' DrawText.
import { Ruler, withoutMnemonic, wrap } from 'pc2005/forms';
import { type Box, type Graph } from 'pc2005/graphabc';

const FLAGS = {
  centre: 1,
  right: 2,
  middle: 4,
  bottom: 8,
  wordBreak: 0x10,
  singleLine: 0x20,
  expandTabs: 0x40,
  noClip: 0x100,
  measureOnly: 0x400,
  noPrefix: 0x800,
  ellipsis: 0x8000,
} as const;
const ELLIPSIS = '...';

type Has = (flag: keyof typeof FLAGS) => boolean;

function shortened(ruler: Ruler, line: string, width: number): string {
  return ruler.width(line) <= width ? line : ruler.fitting(line, width - ruler.width(ELLIPSIS)) + ELLIPSIS;
}

function linesOf(ruler: Ruler, text: string, width: number, has: Has): string[] {
  const shown = has('noPrefix') ? text : withoutMnemonic(text);
  const lines = has('singleLine')
    ? [shown.replace(/[\r\n]/g, '')]
    : wrap(ruler.font, shown, has('wordBreak') ? width : Infinity);
  return has('ellipsis') ? lines.map((line) => shortened(ruler, line, width)) : lines;
}

const shiftFor = (spare: number, isCentred: boolean, isAtEnd: boolean): number =>
  isCentred ? spare >> 1 : isAtEnd ? spare : 0;

/** Gives the box, fitted to the text if it was only to be measured, and how far below its top the text ends. */
export function drawTextInBox(
  graph: Graph,
  text: string,
  box: Box,
  flags: number,
): { box: Box; height: number } {
  const has: Has = (flag) => (flags & FLAGS[flag]) !== 0;
  const ruler = new Ruler(graph.font, has('expandTabs'));
  const width = box.right - box.left;
  const lines = linesOf(ruler, text, width, has);
  const lineHeight = graph.TextHeight();
  const height = lines.length * lineHeight;
  if (has('measureOnly'))
    return { box: { ...box, right: box.left + ruler.widest(lines), bottom: box.top + height }, height };
  // Windows moves only a single line down.
  const down = has('singleLine') ? shiftFor(box.bottom - box.top - height, has('middle'), has('bottom')) : 0;
  const before = graph.surface.clipTo(has('noClip') ? undefined : box);
  lines.forEach((line, row) => {
    const x = box.left + shiftFor(width - ruler.width(line), has('centre'), has('right'));
    const y = box.top + down + row * lineHeight;
    for (const piece of ruler.piecesOf(line)) graph.TextOut(x + piece.left, y, piece.text);
  });
  graph.surface.clipTo(before);
  return { box, height: down + height };
}
