// A file for draw.io, whose lines are tied to their blocks, so that it survives editing.
import type { Box, Point } from 'pc2005/graphabc';
import {
  type Arrow,
  type Block,
  CHARACTER,
  type Diagram,
  HEXAGON_POINT,
  type Label,
  SLANT,
  type Shape,
  boxOfLabel,
  numberLabel,
} from './diagram.ts';
import { escaped } from './xml.ts';

const STYLES: Readonly<Record<Shape, string>> = {
  terminator: 'rounded=1;absoluteArcSize=1;arcSize=40',
  connector: 'ellipse',
  process: 'rounded=0',
  decision: 'rhombus',
  data: `shape=parallelogram;perimeter=parallelogramPerimeter;fixedSize=1;size=${SLANT}`,
  predefined: 'shape=process;backgroundOutline=1;fixedSize=1;size=8',
  preparation: `shape=hexagon;perimeter=hexagonPerimeter2;fixedSize=1;size=${HEXAGON_POINT}`,
  loopStart: `shape=loopLimit;size=${SLANT}`,
  loopEnd: `shape=loopLimit;size=${SLANT};flipV=1`,
};
/** Without `html=1`, draw.io takes a value as plain text. */
const TYPE = 'fontFamily=Courier New;fontSize=13';
const LOOSE_TEXT = `text;align=left;verticalAlign=top;spacing=0;spacingTop=-2;${TYPE}`;
const LINE = 'edgeStyle=orthogonalEdgeStyle;rounded=0;endArrow=block;endFill=1';
const LAYER = '1';

const valueOf = (lines: readonly string[]): string => lines.map(escaped).join('&#10;');

function vertex(id: string, lines: readonly string[], style: string, box: Box, parent = LAYER): string {
  const { left, top, right, bottom } = box;
  const geometry = `<mxGeometry x="${left}" y="${top}" width="${right - left}" height="${bottom - top}" as="geometry"/>`;
  return `<mxCell id="${id}" value="${valueOf(lines)}" style="${style}" vertex="1" parent="${parent}">${geometry}</mxCell>`;
}

/** Its number is its child, and moves with it. */
function blockCells(block: Block, id: string): string[] {
  const own = vertex(id, block.lines, `${STYLES[block.shape]};${TYPE}`, block);
  const number = numberLabel(block);
  if (!number) return [own];
  const box = boxOfLabel({ ...number, x: number.x - block.left, y: number.y - block.top });
  return [own, vertex(`${id}n`, [number.text], `${LOOSE_TEXT};connectable=0`, box, id)];
}

/** Where a line meets a block, in shares of its size. Those of a shape that is turned over come out wrong, so its lines find their own. */
function port(side: 'exit' | 'entry', { shape, left, top, right, bottom }: Block, { x, y }: Point): string {
  if (shape === 'loopEnd') return '';
  return `;${side}X=${(x - left) / (right - left)};${side}Y=${(y - top) / (bottom - top)}`;
}

/** The points where a line turns. */
function bendsOf(points: readonly Point[]): Point[] {
  const distinct = points.filter(({ x, y }, at) => x !== points[at - 1]?.x || y !== points[at - 1].y);
  return distinct
    .slice(1, -1)
    .filter((_, at) => distinct[at].x !== distinct[at + 2].x && distinct[at].y !== distinct[at + 2].y);
}

function lineCell({ from, to, points }: Arrow, id: string, ids: ReadonlyMap<Block, string>): string {
  const style = `${LINE}${port('exit', from, points[0])}${port('entry', to, points.at(-1)!)}`;
  const bends = bendsOf(points).map(({ x, y }) => `<mxPoint x="${x}" y="${y}"/>`);
  const geometry = `<mxGeometry relative="1" as="geometry"><Array as="points">${bends.join('')}</Array></mxGeometry>`;
  return `<mxCell id="${id}" style="${style}" edge="1" parent="${LAYER}" source="${ids.get(from)}" target="${ids.get(to)}">${geometry}</mxCell>`;
}

/** A label is its line's child, placed from the line's start. */
function answerCell(labels: readonly Label[], { points: [start] }: Arrow, line: string): string {
  const offset = `<mxPoint x="${labels[0].x - start.x}" y="${labels[0].y - start.y}" as="offset"/>`;
  const value = valueOf(labels.map(({ text }) => text));
  return `<mxCell id="${line}a" value="${value}" style="edgeLabel;align=left;verticalAlign=top;spacing=0;spacingTop=-2;${TYPE}" vertex="1" connectable="0" parent="${line}"><mxGeometry x="-1" relative="1" as="geometry">${offset}</mxGeometry></mxCell>`;
}

/** A label stands just right of an upright stretch of its line, or just above a level one. */
function isBeside({ x, y }: Label, { points }: Arrow): boolean {
  const { width, height } = CHARACTER;
  return points.slice(1).some((to, at) => {
    const from = points[at];
    if (from.x === to.x) return x - from.x === width && from.y <= y && y < to.y;
    return (
      at === 0 && from.y - y === height + 2 && Math.min(from.x, to.x) <= x && x <= Math.max(from.x, to.x)
    );
  });
}

function cellsOf({ blocks, arrows, labels, caption = [], width }: Diagram): string[] {
  const ids = new Map(blocks.map((block, index) => [block, `b${index}`]));
  const lines = arrows.filter(({ points }) => points.length > 0);
  const forks = lines.filter(({ from }) => from.shape === 'decision' || from.shape === 'connector');
  const answers = new Map<Arrow | undefined, Label[]>();
  for (const label of labels) {
    const line = forks.find((fork) => isBeside(label, fork));
    answers.set(line, [...(answers.get(line) ?? []), label]);
  }
  return [
    ...blocks.flatMap((block) => blockCells(block, ids.get(block)!)),
    ...lines.flatMap((line, index) => [
      lineCell(line, `l${index}`, ids),
      ...(answers.has(line) ? [answerCell(answers.get(line)!, line, `l${index}`)] : []),
    ]),
    ...(answers.get(undefined) ?? []).map((label, index) =>
      vertex(`t${index}`, [label.text], LOOSE_TEXT, boxOfLabel(label)),
    ),
    ...caption.map(({ text, y }, row) =>
      vertex(`c${row}`, [text], `text;align=center;verticalAlign=middle;${TYPE}`, {
        left: 0,
        top: y,
        right: width,
        bottom: y + CHARACTER.height,
      }),
    ),
  ];
}

/** Each diagram is a tab of its own. */
export function flowchartDrawio(diagrams: readonly Diagram[]): string {
  const tabs = diagrams.flatMap((diagram, index) => [
    `<diagram id="chart${index + 1}" name="${escaped(diagram.title)}">`,
    '<mxGraphModel grid="1" gridSize="4" guides="1" connect="1" arrows="1" page="0"><root>',
    `<mxCell id="0"/><mxCell id="${LAYER}" parent="0"/>`,
    ...cellsOf(diagram),
    '</root></mxGraphModel></diagram>',
  ]);
  return ['<?xml version="1.0" encoding="UTF-8"?>', '<mxfile host="PC 2005">', ...tabs, '</mxfile>\n'].join(
    '\n',
  );
}
