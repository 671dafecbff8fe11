// Pages as they are handed in: numbered, captioned, and named for a folder.
import { encodeText } from 'pc2005/base';
import { figureCaption } from './caption.ts';
import { CHARACTER, type ChartStyle, type Diagram } from './diagram.ts';
import { flowchartPages } from './pages.ts';
import { GAP, PAGE } from './paper.ts';
import { flowchartPng } from './picture.ts';
import type { ChartedRoutine } from './routines.ts';
import { shifted } from './shift.ts';
import { flowchartSvg } from './svg.ts';
import { clipped, wrapText } from './wrap-text.ts';

export interface FigurePage {
  readonly diagram: Diagram;
  readonly caption: string;
  /** A name for its file, without an extension. The names sort in the order of the pages. */
  readonly stem: string;
}

export type PictureFormat = 'svg' | 'png';

const CAPTION = { length: Math.floor(PAGE.width / CHARACTER.width) - 2, lines: 4 };
const LONGEST_STEM = 60;
const FIGURE_DIGITS = 3;
/** The greatest number that a first figure may be given. */
export const LAST_FIGURE = 999;

/** A routine's name as any file system takes it. */
export const fileStem = ({ name }: ChartedRoutine): string =>
  name
    .replace(/ -> …$/, ' lambda')
    .replace(/[^\p{L}\p{N}.]/gu, '_')
    .slice(0, LONGEST_STEM);

export function figurePages(routine: ChartedRoutine, style: ChartStyle, figure: number): FigurePage[] {
  const pages = flowchartPages(routine, style);
  const { length } = pages;
  const stem = `${String(figure).padStart(FIGURE_DIGITS, '0')}-${fileStem(routine)}`;
  return pages.map((diagram, index) => ({
    diagram,
    caption: figureCaption(routine, figure, index + 1, length, style.language),
    stem: length > 1 ? `${stem}-${String(index + 1).padStart(String(length).length, '0')}` : stem,
  }));
}

/** The page with its caption under it, as wide as the text of a coursework. */
export function withCaption({ diagram, caption, stem }: FigurePage): Diagram {
  const lines = clipped(wrapText(caption, CAPTION.length), CAPTION.lines);
  const top = diagram.height + GAP;
  return {
    ...diagram,
    ...shifted(diagram, { x: Math.floor((PAGE.width - diagram.width) / 2), y: 0 }),
    title: stem,
    width: PAGE.width,
    height: top + (lines.length + 1 / 2) * CHARACTER.height,
    caption: lines.map((text, row) => ({ text, x: PAGE.width / 2, y: top + row * CHARACTER.height })),
  };
}

export function figureFile(page: FigurePage, format: PictureFormat): { path: string; bytes: Uint8Array } {
  const diagram = withCaption(page);
  const bytes = format === 'png' ? flowchartPng(diagram) : encodeText(flowchartSvg(diagram));
  return { path: `${page.stem}.${format}`, bytes };
}
