export { figureCaption } from './caption.ts';
export type { Arrow, Block, ChartStyle, Diagram } from './diagram.ts';
export { flowchartDrawio } from './drawio.ts';
export {
  type FigurePage,
  LAST_FIGURE,
  type PictureFormat,
  figureFile,
  figurePages,
  fileStem,
  withCaption,
} from './figures.ts';
export { layOutRoutine } from './layout.ts';
export { flowchartPages } from './pages.ts';
export { PAGE_UNITS_PER_MM } from './paper.ts';
export { flowchartPicture, flowchartPng } from './picture.ts';
export { flowchartPoster } from './poster.ts';
export { type ChartedProgram, routinesOfProgram } from './program.ts';
export { type ChartedRoutine, chartNotes, routineAt, routineNamed, routinesOf } from './routines.ts';
export { flowchartSvg } from './svg.ts';
export type { ChartNote } from './wording.ts';
