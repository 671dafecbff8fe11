import { axesFigure } from './axes.ts';
import { barsFigure } from './bars.ts';
import { cellsFigure } from './cells.ts';
import { floodFigure } from './flood.ts';
import { gridFigure } from './grid.ts';
import { halvingFigure } from './halving.ts';
import { puzzleFigure } from './puzzle.ts';
import type { Scene, Wording } from './scene.ts';
import { type Body, fail, oneOf, readSteps } from './source.ts';
import { swapsFigure } from './swaps.ts';
import { treeFigure } from './tree.ts';

export interface Figure {
  readonly scene: Scene;
  /** Stays under the figure, whatever the reader does to it. */
  readonly caption?: Wording;
}

const inSteps =
  (read: (steps: readonly Body[]) => Scene) =>
  (steps: readonly Body[]): Figure => ({ scene: read(steps) });

const whole =
  (read: (body: Body) => Scene) =>
  ([body, extra]: readonly Body[]): Figure =>
    extra
      ? fail(extra, 'у такого рисунка нет шагов «---»', 'this kind of figure has no "---" steps')
      : { scene: read(body), caption: body.caption };

const KINDS: Readonly<Record<string, (steps: readonly Body[]) => Figure>> = {
  grid: inSteps(gridFigure),
  cells: inSteps(cellsFigure),
  tree: inSteps(treeFigure),
  axes: inSteps(axesFigure),
  bars: whole(barsFigure),
  puzzle: whole(puzzleFigure),
  swaps: whole(swapsFigure),
  halving: whole(halvingFigure),
  flood: whole(floodFigure),
};

/** `line` is that of the block's opening fence. A `ScriptError` names the lesson's line that is wrong. */
export function parseFigure(kind: string, text: string, line: number): Figure {
  const fence = { number: line, text: kind, words: [kind] };
  return KINDS[oneOf(fence, kind, Object.keys(KINDS))](readSteps(text, line));
}
