// Puts a chart on A4 pages, and names the connectors between them.
import { type Language, phrase } from 'pc2005/base';
import type { Box, Point } from 'pc2005/graphabc';
import { type Block, type ChartStyle, type Diagram, boxOfLabel, outerText } from './diagram.ts';
import { drawRoutine } from './layout.ts';
import { type Cutting, type Panel, cutIntoPanels } from './panels.ts';
import { GAP, PAGE, PAGE_MARGIN } from './paper.ts';
import type { ChartedRoutine } from './routines.ts';
import { Sheet, USUAL_LINE_LENGTH } from './sheet.ts';
import { merged, shifted } from './shift.ts';

/** A panel on its page. */
interface Placed extends Box {
  readonly panel: Panel;
  readonly shift: Point;
}

interface Plan {
  readonly pages: readonly (readonly Placed[])[];
  readonly crossings: Cutting['crossings'];
}

/** Narrower blocks are taller, but more of them stand side by side. */
const NARROW_LINE_LENGTH = 20;
/** A page more is as bad as this many connectors. */
const PAGE_COST = 4;
/** Without those that are taken for 0, 1, 3 or 4. */
const LETTERS = phrase('АБВГДЕЖИКЛМНПРСТУФХЦШЭЮЯ', 'ABCDEFGHJKLMNPQRSTUVWXYZ');

function boundsOf(panel: Panel): Box {
  const corners = panel.arrows.flatMap(({ points }) =>
    points.map(({ x, y }) => ({ left: x, top: y, right: x, bottom: y })),
  );
  return [...panel.blocks, ...outerText(panel).map(boxOfLabel), ...corners].reduce<Box>(
    (all, box) => ({
      left: Math.min(all.left, box.left),
      top: Math.min(all.top, box.top),
      right: Math.max(all.right, box.right),
      bottom: Math.max(all.bottom, box.bottom),
    }),
    panel.blocks[0],
  );
}

const areApart = (a: Box, b: Box): boolean =>
  a.right + GAP <= b.left || b.right + GAP <= a.left || a.bottom + GAP <= b.top || b.bottom + GAP <= a.top;

/** The leftmost free place, and the highest there, so that a page reads in columns. */
function placeOn(page: readonly Placed[], panel: Panel, bounds: Box): Placed | undefined {
  const starts = (side: 'right' | 'bottom'): number[] =>
    [PAGE_MARGIN, ...page.map((other) => other[side] + GAP)].sort((a, b) => a - b);
  for (const left of starts('right'))
    for (const top of starts('bottom')) {
      const shift = { x: left - bounds.left, y: top - bounds.top };
      const box = { left, top, right: bounds.right + shift.x, bottom: bounds.bottom + shift.y };
      const isInside = box.right + PAGE_MARGIN <= PAGE.width && box.bottom + PAGE_MARGIN <= PAGE.height;
      if (page.length === 0 || (isInside && page.every((other) => areApart(box, other))))
        return { ...box, panel, shift };
    }
  return undefined;
}

function planOf(routine: ChartedRoutine, style: ChartStyle, lineLength: number): Plan {
  const sheet = new Sheet({ lineLength, isPaged: true, isNumbered: !!style.numbered });
  drawRoutine(routine, style, sheet);
  const { panels, crossings } = cutIntoPanels(sheet);
  const pages: Placed[][] = [[]];
  for (const panel of panels) {
    const bounds = boundsOf(panel);
    const placed = placeOn(pages.at(-1)!, panel, bounds);
    if (placed) pages.at(-1)!.push(placed);
    else pages.push([placeOn([], panel, bounds)!]);
  }
  return { pages, crossings };
}

const costOf = ({ pages, crossings }: Plan): number => pages.length * PAGE_COST + crossings.size;

function lettered(index: number, letters: string): string {
  const before = Math.floor(index / letters.length);
  return (before ? lettered(before - 1, letters) : '') + letters[index % letters.length];
}

/** A name tells the page on which the line goes on: «3Б» is the second way into page 3. */
function connectorNames({ pages, crossings }: Plan, language: Language): Map<Block, string> {
  const names = new Map<Block, string>();
  for (const [page, placed] of pages.entries()) {
    const entries = placed.flatMap(({ panel }) =>
      panel.blocks.filter((block) => crossings.has(block)).sort((a, b) => a.top - b.top || a.left - b.left),
    );
    for (const [index, entry] of entries.entries())
      for (const connector of [entry, ...crossings.get(entry)!])
        names.set(connector, `${page + 1}${lettered(index, LETTERS[language])}`);
  }
  return names;
}

/** A diagram for each A4 page, without a caption. Each is cropped, and at most 165 × 225 mm at `PAGE_UNITS_PER_MM`. */
export function flowchartPages(routine: ChartedRoutine, style: ChartStyle): Diagram[] {
  const usual = planOf(routine, style, USUAL_LINE_LENGTH);
  const narrow = usual.crossings.size > 0 ? planOf(routine, style, NARROW_LINE_LENGTH) : usual;
  const plan = costOf(narrow) < costOf(usual) ? narrow : usual;
  const names = connectorNames(plan, style.language);
  return plan.pages.map((page) => ({
    title: routine.name,
    isPage: true,
    width: Math.ceil(Math.max(...page.map(({ right }) => right))) + PAGE_MARGIN,
    height: Math.ceil(Math.max(...page.map(({ bottom }) => bottom))) + PAGE_MARGIN,
    ...merged(page.map(({ panel, shift }) => shifted(panel, shift, names))),
  }));
}
