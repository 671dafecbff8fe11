import type { Color, Graph } from 'pc2005/graphabc';
import { type TypedNative, native } from '../definition.ts';
import { Canvas, onCanvas } from './canvas.ts';
import { onGraph } from './drawing.ts';
import type { Easel, Manner } from './easel.ts';
import { imageInFile } from './gallery.ts';
import { queued } from './queued.ts';

type Setting = 'penMode' | 'hasRoundCap' | 'hatch' | 'hatchBackground' | 'secondColor';

function getter<Name extends Setting>(name: Name): TypedNative<[], Manner[Name]> {
  return onCanvas('setting', (canvas) => canvas.manner[name]);
}

function setter<Name extends Setting>(name: Name): TypedNative<[value: Manner[Name]], void> {
  return onCanvas('setting', (canvas, value) => canvas.adopt({ [name]: value }));
}

/** The end of a figure's look undoes these, so they are keepable. */
function setting(change: (holder: Graph, value: number) => void): TypedNative<[value: number], void> {
  const make = ({ holder }: Easel, value: number): void => change(holder, value);
  return queued({ target: Canvas, make, isKeepable: true });
}

export const TOOLS_NATIVES = {
  PenX: onGraph(({ position }) => position.x),
  PenY: onGraph(({ position }) => position.y),
  PenColor: onGraph(({ pen }) => pen.color),
  SetPenColor: setting((graph, color: Color) => graph.SetPenColor(color)),
  PenWidth: onGraph(({ pen }) => pen.width),
  SetPenWidth: native((vm, width: number) => {
    vm.machine.graph.SetPenWidth(width);
    vm.use(Canvas).adopt({ isHairline: width <= 0 });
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
    vm.use(Canvas).adopt({ brushPicture: imageInFile(vm, name).surface });
  }),
  ClearBrushPicture: onCanvas('setting', (canvas) => canvas.adopt({ brushPicture: undefined })),
  PenStyle: onGraph(({ pen }) => pen.style),
  SetPenStyle: setting((graph, style: number) => graph.SetPenStyle(style)),
  BrushColor: onGraph(({ brush }) => brush.color),
  SetBrushColor: setting((graph, color: Color) => graph.SetBrushColor(color)),
  BrushStyle: onGraph(({ brush }) => brush.style),
  SetBrushStyle: setting((graph, style: number) => graph.SetBrushStyle(style)),
  FontColor: onGraph(({ font }) => font.color),
  SetFontColor: setting((graph, color: Color) => graph.SetFontColor(color)),
  FontSize: onGraph(({ font }) => font.size),
  SetFontSize: setting((graph, size: number) => graph.SetFontSize(size)),
  FontStyle: onGraph(({ font }) => font.style),
  SetFontStyle: setting((graph, style: number) => graph.SetFontStyle(style)),
  FontName: onGraph(({ font }) => font.name),
  SetFontName: onGraph((graph, name: string) => graph.SetFontName(name)),
};
