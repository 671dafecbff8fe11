import { phrase } from 'pc2005/base';
import {
  type Box,
  LETTER_WIDTH,
  LINE_HEIGHT,
  type Scene,
  type Shape,
  type Tone,
  segment,
  stepping,
} from './scene.ts';
import { type Body, atMost, fail, notEmpty, toned } from './source.ts';

const MOST_NODES = 100;
const NODE_HEIGHT = 24;
const LEVEL_HEIGHT = 58;
const PADDING = 6;
const GAP = 6;

interface Node {
  readonly text: string;
  readonly tone?: Tone;
  /** Written above it, where the line from its parent ends. */
  readonly edge?: string;
  readonly indent: number;
  readonly children: Node[];
}

function readTree(body: Body): Node {
  atMost(body, notEmpty(body, body.lines).length, MOST_NODES);
  const path: Node[] = [];
  for (const line of body.lines) {
    const [own, edge] = line.text.split('->').reverse();
    const indent = line.text.search(/\S/);
    const node = { ...toned(own.trim()), edge: edge?.trim(), indent, children: [] };
    if (path.length > 0 && indent <= path[0].indent)
      fail(line, 'корень у дерева один: сдвиньте эту строку вправо', 'a tree has one root: indent this line');
    while (path.length > 0 && path.at(-1)!.indent >= indent) path.pop();
    path.at(-1)?.children.push(node);
    path.push(node);
  }
  return path[0];
}

const boxWidth = ({ text }: Node): number => Math.max(text.length * LETTER_WIDTH + 2 * PADDING, NODE_HEIGHT);
const childrenWidth = ({ children }: Node): number =>
  children.reduce((sum, child) => sum + roomFor(child), 0);
const roomFor = (node: Node): number =>
  Math.max(boxWidth(node) + GAP, (node.edge?.length ?? 0) * LETTER_WIDTH, childrenWidth(node));
const levelsOf = ({ children }: Node): number => 1 + Math.max(0, ...children.map(levelsOf));

/** Adds a node and all below it to `shapes`, in the room that starts at `left`. */
function place(node: Node, left: number, y: number, shapes: Shape[]): Box {
  const width = boxWidth(node);
  const middle = Math.round(left + roomFor(node) / 2);
  let childLeft = left + (roomFor(node) - childrenWidth(node)) / 2;
  for (const child of node.children) {
    const below = place(child, childLeft, y + LEVEL_HEIGHT, shapes);
    const x = below.x + below.width / 2;
    const end = { x, y: below.y - (child.edge ? LINE_HEIGHT : 0) };
    shapes.push({ kind: 'stroke', path: segment({ x: middle, y: y + NODE_HEIGHT }, end), style: 'thin' });
    if (child.edge)
      shapes.push({ kind: 'label', x, y: end.y + LINE_HEIGHT / 2, text: child.edge, isSmall: true });
    childLeft += roomFor(child);
  }
  const { text, tone } = node;
  const box: Box = { kind: 'box', x: middle - width / 2, y, width, height: NODE_HEIGHT, text, tone };
  shapes.push(box);
  return box;
}

const told = ({ text, children }: Node): string =>
  children.length > 0 ? `${text} (${children.map(told).join(', ')})` : text;

function treeScene(root: Node): Scene {
  const shapes: Shape[] = [];
  place(root, 0, 0, shapes);
  return {
    width: roomFor(root),
    height: (levelsOf(root) - 1) * LEVEL_HEIGHT + NODE_HEIGHT,
    shapes,
    description: phrase(`Дерево: ${told(root)}`, `A tree: ${told(root)}`),
  };
}

export function treeFigure(steps: readonly Body[]): Scene {
  const roots = steps.map(readTree);
  return stepping(steps.length, (step) => ({ ...treeScene(roots[step]), caption: steps[step].caption }));
}
