import { phrase } from 'pc2005/base';
import { readNumbers } from './cells.ts';
import { changedInversions, inversionsOf, rowScene } from './row.ts';
import type { Box, Scene } from './scene.ts';
import { type Body, fail, notEmpty } from './source.ts';

function swapsScene(numbers: readonly number[], before: readonly number[], swaps: number): Scene {
  const left = inversionsOf(numbers).length;
  const touchOf = (place: number): Box['touch'] => {
    // The last cell has a neighbour on the left only.
    const first = Math.min(place, numbers.length - 2);
    const [one, other] = numbers.slice(first);
    return {
      name: phrase(`Поменять ${one} и ${other}`, `Swap ${one} and ${other}`),
      next: () => swapsScene(numbers.toSpliced(first, 2, other, one), numbers, swaps + 1),
    };
  };
  const arcs = changedInversions(numbers, before);
  return {
    ...rowScene({ values: numbers.map(String), arcs, touchOf }),
    caption: phrase(
      `Обменов: ${swaps}. Инверсий: ${left}.${left ? '' : ' Всё по порядку!'}`,
      `Swaps: ${swaps}. Inversions: ${left}.${left ? '' : ' All in order!'}`,
    ),
  };
}

/** A row whose neighbours the reader swaps, with its inversions drawn. */
export function swapsFigure(body: Body): Scene {
  const [line] = notEmpty(body, body.lines);
  const numbers = readNumbers(line);
  if (numbers.length < 2 || new Set(numbers).size < numbers.length)
    fail(line, 'нужны хотя бы два числа, и все разные', 'two numbers or more are needed, all different');
  return swapsScene(numbers, numbers, 0);
}
