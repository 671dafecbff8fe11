export type { Arrow, Block, Diagram } from './diagram.ts';
export { layOutRoutine } from './layout.ts';
export { flowchartPicture } from './picture.ts';
export { type ChartedRoutine, routineAt, routineNamed, routinesOf } from './routines.ts';
export { flowchartSvg } from './svg.ts';
