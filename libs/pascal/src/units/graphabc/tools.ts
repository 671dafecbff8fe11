import type { Color } from 'pc2005/graphabc';
import { onGraph } from './drawing.ts';

export const TOOLS_NATIVES = {
  PenX: onGraph('setting', ({ position }) => position.x),
  PenY: onGraph('setting', ({ position }) => position.y),
  PenColor: onGraph('setting', ({ pen }) => pen.color),
  SetPenColor: onGraph('setting', (graph, color: Color) => graph.SetPenColor(color)),
  PenWidth: onGraph('setting', ({ pen }) => pen.width),
  SetPenWidth: onGraph('setting', (graph, width: number) => graph.SetPenWidth(width)),
  PenStyle: onGraph('setting', ({ pen }) => pen.style),
  SetPenStyle: onGraph('setting', (graph, style: number) => graph.SetPenStyle(style)),
  BrushColor: onGraph('setting', ({ brush }) => brush.color),
  SetBrushColor: onGraph('setting', (graph, color: Color) => graph.SetBrushColor(color)),
  BrushStyle: onGraph('setting', ({ brush }) => brush.style),
  SetBrushStyle: onGraph('setting', (graph, style: number) => graph.SetBrushStyle(style)),
  FontColor: onGraph('setting', ({ font }) => font.color),
  SetFontColor: onGraph('setting', (graph, color: Color) => graph.SetFontColor(color)),
  FontSize: onGraph('setting', ({ font }) => font.size),
  SetFontSize: onGraph('setting', (graph, size: number) => graph.SetFontSize(size)),
  FontStyle: onGraph('setting', ({ font }) => font.style),
  SetFontStyle: onGraph('setting', (graph, style: number) => graph.SetFontStyle(style)),
  FontName: onGraph('setting', ({ font }) => font.name),
  SetFontName: onGraph('setting', (graph, name: string) => graph.SetFontName(name)),
};
