// A figure's look is the strokes that its `Draw` makes.
import { Graph } from 'pc2005/graphabc';
import type { CallsAhead, KeptCalls } from '../../vm/queueing.ts';
import type { Vm } from '../../vm/vm.ts';
import { Canvas, WINDOW } from '../graphabc/canvas.ts';
import { type Change, Easel } from '../graphabc/easel.ts';
import { Stroke, type Tools } from '../graphabc/painter.ts';
import { queued } from '../graphabc/queued.ts';
import { Scene } from './scene.ts';

/** Collects strokes apart from any run. */
class Sketch extends Easel {
  readonly strokes: Stroke[] = [];

  override lay(make: Stroke['make'], change?: Change): void {
    this.strokes.push(new Stroke(this.tools(change), make));
  }
}

/** One stroke for all that the calls would draw now. Most looks are replaced unseen, and theirs are never made. */
function strokeOfCalls(calls: KeptCalls, tools: Tools, { manner, isDotNet }: Easel): Stroke {
  let sketch: Sketch | undefined;
  return new Stroke(tools, (painter) => {
    if (!sketch) {
      sketch = new Sketch(Object.assign(new Graph(), tools), isDotNet);
      sketch.manner = manner;
      calls(sketch);
    }
    for (const stroke of sketch.strokes) painter.paint(stroke);
  });
}

class Looks {
  /** The tools and the recording that each unfinished look broke into. */
  private readonly interrupted: { tools: Tools; recording?: Stroke[] }[] = [];
  private readonly canvas: Canvas;
  private readonly scene: Scene;

  constructor(vm: Vm) {
    this.canvas = vm.use(Canvas);
    this.scene = vm.use(Scene);
  }

  begin(): void {
    const { canvas } = this;
    const { pen, brush, font } = canvas.holder;
    this.interrupted.push({ tools: { pen, brush, font }, recording: canvas.recording });
    canvas.recording = [];
  }

  /** For a look that has just begun. */
  takeWhole(ahead: CallsAhead): void {
    const { canvas } = this;
    const calls = canvas.target === WINDOW && ahead.takeUpTo(LOOKS_NATIVES.EndLook.queueing!);
    if (calls) canvas.recording = [strokeOfCalls(calls, this.interrupted.at(-1)!.tools, canvas)];
  }

  end(number: number): void {
    const { canvas, scene } = this;
    const { holder } = canvas;
    const look = canvas.recording!;
    const { tools, recording } = this.interrupted.pop()!;
    holder.pen = tools.pen;
    holder.brush = tools.brush;
    holder.font = tools.font;
    canvas.recording = recording;
    const figure = scene.find(number);
    if (figure) scene.change(figure, look, figure.box, figure.isVisible);
  }
}

export const LOOKS_NATIVES = {
  BeginLook: queued({
    target: Looks,
    make: (looks: Looks) => looks.begin(),
    lookAhead: (looks, ahead) => looks.takeWhole(ahead),
  }),
  EndLook: queued({ target: Looks, make: (looks: Looks, figure: number) => looks.end(figure) }),
};
