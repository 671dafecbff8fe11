import { phrase } from 'pc2005/base';
import { CHARACTER, type ChartStyle, type Diagram } from './diagram.ts';
import { layOutRoutine } from './layout.ts';
import { flowchartPages } from './pages.ts';
import { GAP, PAGE } from './paper.ts';
import type { ChartedRoutine } from './routines.ts';
import { merged, shifted } from './shift.ts';

/** At two pixels to a unit, the longest side that every viewer shows. */
const LONGEST_SIDE = 8192;
const HEADING = 2 * CHARACTER.height;
const CELL = { width: PAGE.width + 2 * GAP, height: PAGE.height + HEADING + 2 * GAP };
const SHEET = phrase('Лист', 'Sheet');

/** A routine for one picture: its whole chart, or if that is too long to look at, its pages in rows. */
export function flowchartPoster(routine: ChartedRoutine, style: ChartStyle): Diagram {
  const whole = layOutRoutine(routine, style);
  if (Math.max(whole.width, whole.height) <= LONGEST_SIDE) return whole;
  const pages = flowchartPages(routine, style);
  const columns = Math.ceil(Math.sqrt(pages.length));
  const cells = pages.map((page, index) => {
    const x = (index % columns) * CELL.width + GAP;
    const y = Math.floor(index / columns) * CELL.height + GAP;
    const drawing = shifted(page, { x, y: y + HEADING });
    return {
      ...drawing,
      labels: [...drawing.labels, { text: `${SHEET[style.language]} ${index + 1}`, x, y }],
    };
  });
  return {
    title: routine.name,
    width: columns * CELL.width,
    height: Math.ceil(pages.length / columns) * CELL.height,
    ...merged(cells),
  };
}
