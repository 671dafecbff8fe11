// A figure's look is the strokes that its `Draw` makes.
import type { CallsAhead } from '../../vm/queueing.ts';
import type { Vm } from '../../vm/vm.ts';
import { Canvas, WINDOW } from '../graphabc/canvas.ts';
import type { Stroke, Tools } from '../graphabc/painter.ts';
import { queued } from '../graphabc/queued.ts';
import { Drafts } from './drafts.ts';
import { Scene } from './scene.ts';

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

  /** In place of `begin` and `end`, if the queue has all that comes between them. */
  takeWhole(ahead: CallsAhead): boolean {
    const { canvas, scene } = this;
    const number = canvas.target === WINDOW ? ahead.findEnd(LOOKS_NATIVES.EndLook.queueing!) : undefined;
    const figure = number === undefined ? undefined : scene.find(number);
    if (!figure) return false;
    figure.drafts ??= new Drafts();
    scene.change(figure, figure.drafts.take(ahead, canvas, scene.freezings), figure.box, figure.isVisible);
    return true;
  }

  end(number: number): void {
    const { canvas, scene } = this;
    const { holder } = canvas;
    const look = { strokes: canvas.recording! };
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
    takeAhead: (looks, ahead) => looks.takeWhole(ahead),
  }),
  EndLook: queued({ target: Looks, make: (looks: Looks, figure: number) => looks.end(figure) }),
};
