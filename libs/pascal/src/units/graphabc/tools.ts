import type { Color } from 'pc2005/graphabc';
import { type TypedNative, native } from '../definition.ts';
import { Canvas, onCanvas } from './canvas.ts';
import { onGraph } from './drawing.ts';
import { imageInFile } from './gallery.ts';

type Setting = 'penMode' | 'hasRoundCap' | 'hatch' | 'hatchBackground' | 'secondColor';

function getter<Name extends Setting>(name: Name): TypedNative<[], Canvas[Name]> {
  return onCanvas('setting', (canvas) => canvas[name]);
}

function setter<Name extends Setting>(name: Name): TypedNative<[value: Canvas[Name]], void> {
  return onCanvas('setting', (canvas, value) => {
    canvas[name] = value;
  });
}

export const TOOLS_NATIVES = {
  PenX: onGraph('setting', ({ position }) => position.x),
  PenY: onGraph('setting', ({ position }) => position.y),
  PenColor: onGraph('setting', ({ pen }) => pen.color),
  SetPenColor: onGraph('setting', (graph, color: Color) => graph.SetPenColor(color)),
  PenWidth: onGraph('setting', ({ pen }) => pen.width),
  SetPenWidth: native((vm, width: number) => {
    vm.machine.graph.SetPenWidth(width);
    vm.use(Canvas).isHairline = width <= 0;
  }),
  PenMode: getter('penMode'),
  SetPenMode: setter('penMode'),
  PenRoundCap: getter('hasRoundCap'),
  SetPenRoundCap: setter('hasRoundCap'),
  BrushHatch: getter('hatch'),
  SetBrushHatch: setter('hatch'),
  HatchBrushBackgroundColor: getter('hatchBackground'),
  SetHatchBrushBackgroundColor: setter('hatchBackground'),
  GradientBrushSecondColor: getter('secondColor'),
  SetGradientBrushSecondColor: setter('secondColor'),
  SetBrushPicture: native((vm, name: string) => {
    vm.use(Canvas).brushPicture = imageInFile(vm, name).surface;
  }),
  ClearBrushPicture: onCanvas('setting', (canvas) => {
    canvas.brushPicture = undefined;
  }),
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
