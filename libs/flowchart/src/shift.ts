import type { Point } from 'pc2005/graphabc';
import type { Block, Diagram } from './diagram.ts';

export type Drawing = Pick<Diagram, 'blocks' | 'arrows' | 'labels'>;

/** The drawing in another place. Blocks that have `names` take those as their text. */
export function shifted(drawing: Drawing, shift: Point, names?: ReadonlyMap<Block, string>): Drawing {
  const movedPoint = ({ x, y }: Point): Point => ({ x: x + shift.x, y: y + shift.y });
  const movedBlock = (block: Block): Block => ({
    ...block,
    lines: names?.has(block) ? [names.get(block)!] : block.lines,
    left: block.left + shift.x,
    top: block.top + shift.y,
    right: block.right + shift.x,
    bottom: block.bottom + shift.y,
  });
  const blocks = new Map(drawing.blocks.map((block) => [block, movedBlock(block)]));
  return {
    blocks: [...blocks.values()],
    arrows: drawing.arrows.map(({ from, to, points, joint }) => ({
      joint,
      from: blocks.get(from)!,
      to: blocks.get(to)!,
      points: points.map(movedPoint),
    })),
    labels: drawing.labels.map((label) => ({ ...label, ...movedPoint(label) })),
  };
}

export function merged(drawings: readonly Drawing[]): Drawing {
  return {
    blocks: drawings.flatMap(({ blocks }) => blocks),
    arrows: drawings.flatMap(({ arrows }) => arrows),
    labels: drawings.flatMap(({ labels }) => labels),
  };
}
