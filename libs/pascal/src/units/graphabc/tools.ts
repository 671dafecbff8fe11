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
  PenX: onGraph(({ position }) => position.x),
  PenY: onGraph(({ position }) => position.y),
  PenColor: onGraph(({ pen }) => pen.color),
  SetPenColor: onGraph((graph, color: Color) => graph.SetPenColor(color)),
  PenWidth: onGraph(({ pen }) => pen.width),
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
  PenStyle: onGraph(({ pen }) => pen.style),
  SetPenStyle: onGraph((graph, style: number) => graph.SetPenStyle(style)),
  BrushColor: onGraph(({ brush }) => brush.color),
  SetBrushColor: onGraph((graph, color: Color) => graph.SetBrushColor(color)),
  BrushStyle: onGraph(({ brush }) => brush.style),
  SetBrushStyle: onGraph((graph, style: number) => graph.SetBrushStyle(style)),
  FontColor: onGraph(({ font }) => font.color),
  SetFontColor: onGraph((graph, color: Color) => graph.SetFontColor(color)),
  FontSize: onGraph(({ font }) => font.size),
  SetFontSize: onGraph((graph, size: number) => graph.SetFontSize(size)),
  FontStyle: onGraph(({ font }) => font.style),
  SetFontStyle: onGraph((graph, style: number) => graph.SetFontStyle(style)),
  FontName: onGraph(({ font }) => font.name),
  SetFontName: onGraph((graph, name: string) => graph.SetFontName(name)),
};
