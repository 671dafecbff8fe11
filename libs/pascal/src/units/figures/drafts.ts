// Most looks are replaced before anybody has seen them, so a look may be just the calls that would draw it.
import { type Brush, type Font, Graph, type Pen, type Point } from 'pc2005/graphabc';
import type { CallsAhead, KeptCalls } from '../../vm/queueing.ts';
import { type Change, Easel, type Manner } from '../graphabc/easel.ts';
import { Stroke } from '../graphabc/painter.ts';

/** What a figure's `Draw` has made. */
export interface Look {
  readonly strokes: readonly Stroke[];
}

/** Collects strokes apart from any run. */
class Sketch extends Easel {
  readonly strokes: Stroke[] = [];

  override lay(make: Stroke['make'], change?: Change): void {
    this.strokes.push(new Stroke(this.tools(change), make));
  }
}

/** Calls, with all that they would have been drawn with. It is overwritten, so that an animation makes no garbage. */
class Draft implements Look {
  private pen?: Pen;
  private brush?: Brush;
  private font?: Font;
  private position?: Point;
  private manner?: Manner;
  private calls?: KeptCalls;
  private made?: readonly Stroke[];

  constructor(private readonly isDotNet: boolean) {}

  get strokes(): readonly Stroke[] {
    return (this.made ??= this.sketched());
  }

  take(ahead: CallsAhead, { holder, manner }: Easel): this {
    this.pen = holder.pen;
    this.brush = holder.brush;
    this.font = holder.font;
    this.position = holder.position;
    this.manner = manner;
    this.calls = ahead.take(this.calls);
    this.made = undefined;
    return this;
  }

  private sketched(): readonly Stroke[] {
    const { pen, brush, font, position } = this;
    const sketch = new Sketch(Object.assign(new Graph(), { pen, brush, font, position }), this.isDotNet);
    sketch.manner = this.manner!;
    this.calls!.makeOn(sketch);
    return sketch.strokes;
  }
}

/** A figure has two, since a locked scene still shows the look that the figure had when it was last frozen. */
export class Drafts {
  private latest?: Draft;
  private spare?: Draft;
  private freezings = 0;

  /** `freezings` is how many times the scene has been frozen by now. */
  take(ahead: CallsAhead, easel: Easel, freezings: number): Look {
    if (freezings !== this.freezings) {
      const frozen = this.latest;
      this.latest = this.spare;
      this.spare = frozen;
      this.freezings = freezings;
    }
    this.latest ??= new Draft(easel.isDotNet);
    return this.latest.take(ahead, easel);
  }
}
