export { figureCaption } from './caption.ts';
export type { Arrow, Block, ChartStyle, Diagram } from './diagram.ts';
export { layOutRoutine } from './layout.ts';
export { flowchartPages } from './pages.ts';
export { PAGE_UNITS_PER_MM } from './paper.ts';
export { flowchartPicture, flowchartPng } from './picture.ts';
export { type ChartedRoutine, routineAt, routineNamed, routinesOf } from './routines.ts';
export { flowchartSvg } from './svg.ts';
