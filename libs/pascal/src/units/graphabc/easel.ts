import {
  type Brush,
  type Color,
  type Graph,
  INVERSE,
  type Pen,
  type Surface,
  bsClear,
  bsSolid,
  clWhite,
  mix,
} from 'pc2005/graphabc';
import { isHatched } from './hatches.ts';
import type { Stroke, Tools } from './painter.ts';

/** What one call draws with, in place of the usual. */
export interface Change {
  readonly pen?: Partial<Pick<Pen, 'color' | 'width' | 'style'>>;
  readonly brush?: Partial<Pick<Brush, 'color' | 'style'>>;
}

/** What GraphABC's pen and brush have beyond those of a graph. */
export interface Manner {
  readonly penMode: number;
  readonly hasRoundCap: boolean;
  /** The pen was given a width of 0. */
  readonly isHairline: boolean;
  readonly hatch: number;
  readonly hatchBackground: Color;
  readonly secondColor: Color;
  /** A file's pixels, which never change. */
  readonly brushPicture?: Surface;
}

// As GraphABC.pas numbers them.
const bsHatch = 8;
const bsGradient = 9;
const bsNone = 10;
const bhCross = 4;
const pmNot = 1;
/** A gradient runs diagonally from the corner to (600, 600), and then starts anew. */
const GRADIENT_PERIOD = 1200;

/** What the routines for shapes draw with, wherever their strokes go. */
export abstract class Easel {
  manner: Manner = {
    penMode: 0,
    hasRoundCap: false,
    isHairline: false,
    hatch: bhCross,
    hatchBackground: clWhite,
    secondColor: clWhite,
    brushPicture: undefined,
  };
  private lastPen?: Pen;

  /** The `holder` has the pen, the brush, the font and the pen's place. */
  constructor(
    readonly holder: Graph,
    readonly isDotNet: boolean,
  ) {}

  abstract lay(make: Stroke['make'], change?: Change): void;

  setPixel(x: number, y: number, color: Color): void {
    this.lay((painter) => painter.pixel({ x, y }, color));
  }

  adopt(change: Partial<Manner>): void {
    this.manner = { ...this.manner, ...change };
  }

  tools(change?: Change): Tools {
    const { pen, brush, font } = this.holder;
    return { pen: this.fullPen(pen, change?.pen), brush: this.fullBrush(brush, change?.brush), font };
  }

  /** An animation does this for every shape, so it makes as few objects as it can. */
  private fullPen(pen: Pen, change: Change['pen']): Pen {
    const { penMode, isHairline, hasRoundCap } = this.manner;
    const { isDotNet, lastPen: last } = this;
    const askedWidth = change?.width ?? pen.width;
    const color = penMode === pmNot && !isDotNet ? INVERSE : (change?.color ?? pen.color);
    const width = isHairline ? 0 : askedWidth;
    const style = change?.style ?? pen.style;
    const hasFlatEnds = isDotNet && askedWidth > 1 && !hasRoundCap;
    if (
      last?.color === color &&
      last.width === width &&
      last.style === style &&
      last.hasFlatEnds === hasFlatEnds
    )
      return last;
    return (this.lastPen = { color, width, style, hasFlatEnds });
  }

  private fullBrush(brush: Brush, change: Change['brush']): Brush {
    const color = change?.color ?? brush.color;
    const style = change?.style ?? brush.style;
    if (style === bsClear || style === bsNone) return { color, style: bsClear, colorAt: undefined };
    const colorAt = this.patternOf(color, style);
    if (colorAt) return { color, style: bsSolid, colorAt };
    return change ? { color, style, colorAt: brush.colorAt } : brush;
  }

  private patternOf(color: Color, style: number): Brush['colorAt'] {
    const { brushPicture, hatch, hatchBackground, secondColor } = this.manner;
    if (brushPicture) return tiled(brushPicture);
    if (style === bsHatch) return hatched(hatch, color, hatchBackground);
    return style === bsGradient ? fading(color, secondColor) : undefined;
  }
}

function hatched(hatch: number, color: Color, background: Color): (x: number, y: number) => Color {
  return (x, y) => (isHatched(hatch, x, y) ? color : background);
}

function fading(from: Color, to: Color): (x: number, y: number) => Color {
  return (x, y) => mix(from, to, ((x + y) % GRADIENT_PERIOD) / GRADIENT_PERIOD);
}

function tiled(tile: Surface): (x: number, y: number) => Color {
  return (x, y) => tile.get(x % tile.width, y % tile.height);
}
