// What must hold of any routine's pages, judged from the pages and the whole chart alone.
import { type Block, type ChartStyle, type Diagram, boxOfLabel, middleOf, outerText } from '../diagram.ts';
import { layOutRoutine } from '../layout.ts';
import { flowchartPages } from '../pages.ts';
import { PAGE_UNITS_PER_MM } from '../paper.ts';
import type { ChartedRoutine } from '../routines.ts';

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
const touch = (a, b) => a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
const isOffPage = ({ shape, lines }: Block) => shape === 'connector' && /^\d+\p{L}+$/u.test(lines[0]);
const isOn = ({ x, y }, box) => touch({ left: x, right: x, top: y, bottom: y }, box);
const drawn = ({ arrows }: Diagram) => arrows.filter(({ points }) => points.length > 0);

function segmentsOf(diagram: Diagram) {
  return drawn(diagram).flatMap((arrow) =>
    arrow.points.slice(1).map((to, at) => ({
      arrow,
      left: Math.min(to.x, arrow.points[at].x),
      right: Math.max(to.x, arrow.points[at].x),
      top: Math.min(to.y, arrow.points[at].y),
      bottom: Math.max(to.y, arrow.points[at].y),
    })),
  );
}

export function* drawingFaults(diagram: Diagram): Generator<string> {
  const boxes = [...diagram.blocks, ...outerText(diagram).map(boxOfLabel)];
  const segments = segmentsOf(diagram);
  // A rhombus has its number in the empty corner of its box.
  const isInCorner = (box, other) =>
    !box.shape &&
    other.shape === 'decision' &&
    box.right < middleOf(other).x &&
    box.bottom < middleOf(other).y;
  for (const box of [...boxes, ...segments])
    if (box.left < 0 || box.top < 0 || box.right > diagram.width || box.bottom > diagram.height)
      yield 'something is cut by the edge';
  for (const [at, box] of boxes.entries()) {
    if (boxes.slice(0, at).some((other) => overlap(box, other) && !isInCorner(box, other)))
      yield `an overlap at ${box.left}, ${box.top}`;
    if (segments.some((segment) => overlap(box, segment))) yield `a line through ${box.left}, ${box.top}`;
  }
  for (const segment of segments) {
    if (segment.left !== segment.right && segment.top !== segment.bottom) yield 'a slanting line';
    const { from, to } = segment.arrow;
    if (segments.some((other) => other.arrow.from !== from && other.arrow.to !== to && touch(segment, other)))
      yield `strange lines meet at ${segment.left}, ${segment.top}`;
  }
  for (const { from, to, points } of drawn(diagram))
    if (!isOn(points[0], from) || !isOn(points.at(-1), to)) yield 'a line misses its block';
}

/** The drawn lines as "from → to", each followed through any connectors between pages. */
function courseOf(diagrams: readonly Diagram[]): string[] {
  const arrows = diagrams.flatMap(drawn);
  const nameOf = ({ number, lines, at }: Block) => number ?? `(${lines}) ${at?.start}`;
  const ends = (block: Block) =>
    isOffPage(block)
      ? arrows
          .filter(({ from }) => isOffPage(from) && from.lines[0] === block.lines[0])
          .flatMap(({ to }) => ends(to))
      : [nameOf(block)];
  return arrows
    .filter(({ from }) => !isOffPage(from))
    .flatMap(({ from, to }) => ends(to).map((end) => `${nameOf(from)} → ${end}`))
    .sort();
}

function* connectorFaults(pages: readonly Diagram[]): Generator<string> {
  const connectors = pages.flatMap((page, index) =>
    page.blocks.filter(isOffPage).map((block) => ({
      name: block.lines[0],
      page: index + 1,
      isEntry: page.arrows.some(({ from }) => from === block),
      isExit: page.arrows.some(({ to }) => to === block),
    })),
  );
  for (const { name, page, isEntry, isExit } of connectors) {
    const namesakes = connectors.filter((other) => other.name === name);
    if (isEntry === isExit) yield `${name} is not one of a way in and a way out`;
    if (namesakes.filter((other) => other.isEntry).length !== 1) yield `${name} has not one way in`;
    if (!namesakes.some((other) => other.isExit)) yield `nothing leads to ${name}`;
    if (isEntry && parseInt(name) !== page) yield `${name} is on page ${page}`;
  }
}

export function* pageFaults(routine: ChartedRoutine, manner: ChartStyle): Generator<string> {
  const style = { ...manner, numbered: true };
  const whole = layOutRoutine(routine, style);
  const pages = flowchartPages(routine, style);
  for (const [index, page] of pages.entries()) {
    if (page.width > 165 * PAGE_UNITS_PER_MM || page.height > 225 * PAGE_UNITS_PER_MM)
      yield `page ${index + 1} is ${page.width} × ${page.height}`;
    for (const fault of drawingFaults(page)) yield `page ${index + 1}: ${fault}`;
  }
  const blocksOf = (diagrams: readonly Diagram[]) =>
    diagrams
      .flatMap(({ blocks }) => blocks.filter((block) => !isOffPage(block)))
      .map(({ number, shape, at }) => `${number} ${shape} ${at?.start}`)
      .sort();
  const labelsOf = (diagrams: readonly Diagram[]) =>
    diagrams
      .flatMap(({ labels }) => labels.filter(({ isReminder }) => !isReminder).map(({ text }) => text))
      .sort();
  if (blocksOf(pages).join() !== blocksOf([whole]).join()) yield 'the blocks differ';
  if (labelsOf(pages).join() !== labelsOf([whole]).join()) yield 'the labels differ';
  if (courseOf(pages).join() !== courseOf([whole]).join()) yield 'the lines lead elsewhere';
  yield* connectorFaults(pages);
}
