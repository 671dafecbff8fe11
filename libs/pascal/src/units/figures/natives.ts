import { Graph, clWhite, intersection } from 'pc2005/graphabc';
import { DRAWING_COST } from '../../runtime/drawing-cost.ts';
import { beat } from '../../runtime/rhythm.ts';
import { fault } from '../../values/faults.ts';
import type { Vm } from '../../vm/vm.ts';
import { type TypedNative, lookUp, native, withShortcut } from '../definition.ts';
import { boxBetween } from '../graphabc/drawing.ts';
import { EMPTY_PIXEL, emptyGraph } from '../graphabc/pixels.ts';
import { queued } from '../graphabc/queued.ts';
import { LOOKS_NATIVES } from './looks.ts';
import { type Figure, Scene, isEmpty, placesOf } from './scene.ts';

/** Virtual microseconds for each figure that `RedrawObjects` shows. */
const FIGURE_COST = 10;
const DEEPEST_NESTING = 64;
/** Large figures are compared a square at a time, so that the first common pixel ends the search. */
const TILE = 64;
/** A longer overlap is compared this far only. */
const LONGEST_OVERLAP = 2048;

function onFigure<Args extends unknown[]>(
  run: (vm: Vm, scene: Scene, figure: Figure, ...args: Args) => void,
): TypedNative<[figure: number, ...Args], void> {
  return native((vm, number: number, ...args: Args) => {
    const scene = vm.use(Scene);
    const figure = scene.find(number);
    if (figure) run(vm, scene, figure, ...args);
  });
}

function priceOfPlacing(scene: Scene, number: number): number {
  if (!scene.find(number)) return 0;
  return scene.isLocked ? DRAWING_COST.pixel : DRAWING_COST.shape;
}

function place(
  scene: Scene,
  number: number,
  x: number,
  y: number,
  width: number,
  height: number,
  isVisible: boolean,
): void {
  const figure = scene.find(number);
  if (figure) scene.change(figure, figure.look, boxBetween(x, y, x + width, y + height), Boolean(isVisible));
}

function depthOf({ held }: Figure): number {
  return 1 + held.reduce((deepest, each) => Math.max(deepest, depthOf(each)), 0);
}

function hold(vm: Vm, scene: Scene, figure: Figure, holderNumber: number, isInFront: boolean): void {
  const holder = scene.find(holderNumber);
  if (!holder) return;
  let depth = holder === figure.holder ? 0 : depthOf(figure);
  for (let above: Figure | undefined = holder; above; above = above.holder) {
    if (above === figure)
      fault('Exception', 'контейнер нельзя положить в него самого', 'a container cannot be put into itself');
    if (++depth > DEEPEST_NESTING)
      fault(
        'Exception',
        `контейнеры вложены глубже ${DEEPEST_NESTING} уровней`,
        `containers are nested over ${DEEPEST_NESTING} deep`,
      );
  }
  scene.hold(figure, holder, isInFront);
}

function overlap(vm: Vm, firstNumber: number, secondNumber: number): boolean {
  const scene = vm.spend(DRAWING_COST.pixel).use(Scene);
  const first = scene.find(firstNumber);
  const second = scene.find(secondNumber);
  const common = first && second && intersection(first.box, second.box);
  if (!common || isEmpty(common)) return false;
  const places = [placesOf(first), placesOf(second)];
  const right = Math.min(common.right, common.left + LONGEST_OVERLAP);
  const bottom = Math.min(common.bottom, common.top + LONGEST_OVERLAP);
  for (let y = common.top; y < bottom; y += TILE) {
    for (let x = common.left; x < right; x += TILE) {
      vm.spend(DRAWING_COST.shape);
      const [one, other] = places.map((each) => {
        const sheet = new Graph(Math.min(TILE, right - x), Math.min(TILE, bottom - y));
        scene.paint(sheet, each, { x, y });
        return sheet.surface.pixels;
      });
      if (one.some((pixel, at) => (pixel & clWhite) !== clWhite && (other[at] & clWhite) !== clWhite))
        return true;
    }
  }
  return false;
}

function covers(vm: Vm, number: number, x: number, y: number): boolean {
  const scene = vm.spend(FIGURE_COST).use(Scene);
  const figure = scene.find(number);
  if (!figure) return false;
  const dot = emptyGraph(1, 1);
  scene.paint(dot, placesOf(figure), { x: figure.box.left + x, y: figure.box.top + y });
  return dot.surface.pixels[0] !== EMPTY_PIXEL;
}

const firstIndex = ({ traits }: Vm): number => (traits.isDotNet ? 0 : 1);

function heldFigure(vm: Vm, holder: number, index: number): number {
  return vm.use(Scene).find(holder)?.held[index]?.number ?? 0;
}

export const FIGURES_NATIVES = {
  NewFigure: native((vm, holder: number) => vm.use(Scene).add(vm.use(Scene).find(holder)!)),
  DropFigure: onFigure((_, scene, figure) => scene.drop(figure)),
  ...LOOKS_NATIVES,
  PlaceFigure: queued({ target: Scene, make: place, price: priceOfPlacing }),
  HoldFigure: onFigure(hold),
  CountHeld: lookUp((vm, holder: number) => vm.use(Scene).find(holder)?.held.length ?? 0),
  HeldFigure: lookUp(heldFigure),
  IndexedFigure: lookUp((vm, holder: number, index: number) =>
    heldFigure(vm, holder, index - firstIndex(vm)),
  ),
  FiguresOverlap: native(overlap),
  FigureCovers: native(covers),
  LockFigures: native((vm, isLocked: boolean) => vm.spendOn(vm.use(Scene).count).use(Scene).lock(isLocked)),
  ShowFigures: native((vm) =>
    beat(vm)
      .spend(DRAWING_COST.window + vm.use(Scene).count * FIGURE_COST)
      .use(Scene)
      .showAll(),
  ),
  FirstIndex: native(firstIndex),
  Refuse: withShortcut(
    'failing',
    native((_, russian: string, english: string): void => fault('Exception', russian, english)),
  ),
};
