import { type Phrase, phrase } from 'pc2005/base';
import { readNumbers } from './cells.ts';
import { inversionsOf, rowScene } from './row.ts';
import { type Box, type Scene, type Tone, range, stepping } from './scene.ts';
import { type Body, fail, notEmpty, oneOf } from './source.ts';

/** Places from 0. The last look of a search that fails has `low` past `high`. */
interface Look {
  readonly low: number;
  readonly high: number;
  readonly middle: number;
}

function looksFor(numbers: readonly number[], wanted: number, low: number, high: number): Look[] {
  const middle = Math.floor((low + high) / 2);
  const look = { low, high, middle };
  if (low > high || numbers[middle] === wanted) return [look];
  return numbers[middle] < wanted
    ? [look, ...looksFor(numbers, wanted, middle + 1, high)]
    : [look, ...looksFor(numbers, wanted, low, middle - 1)];
}

function verdict(seen: number | undefined, wanted: number): Phrase {
  if (seen === undefined)
    return phrase(`Клеток не осталось: ${wanted} здесь нет.`, `No cells are left: ${wanted} is not here.`);
  if (seen === wanted) return phrase(`В середине ${seen}. Нашли!`, `The middle one is ${seen}. Found!`);
  return seen < wanted
    ? phrase(`${seen} < ${wanted}: ищем правее.`, `${seen} < ${wanted}: look to the right.`)
    : phrase(`${seen} > ${wanted}: ищем левее.`, `${seen} > ${wanted}: look to the left.`);
}

function search(numbers: readonly number[], wanted: number): Scene {
  const looks = looksFor(numbers, wanted, 0, numbers.length - 1);
  const touchOf = (place: number): Box['touch'] => ({
    name: phrase(`Искать ${numbers[place]}`, `Look for ${numbers[place]}`),
    next: () => search(numbers, numbers[place]),
  });
  return stepping(looks.length, (step) => {
    const { low, high, middle } = looks[step];
    const isOver = low > high;
    const dropped = range(numbers.length).filter((place) => place < low || place > high);
    const tones = new Map(dropped.map((place): [number, Tone] => [place, 'grey']));
    if (!isOver) tones.set(middle, numbers[middle] === wanted ? 'green' : 'yellow');
    const places = isOver ? {} : { lo: low, mid: middle, hi: high };
    const markers = Object.entries(places).map(([name, place]) => ({ name, place }));
    return {
      ...rowScene({ values: numbers.map(String), first: 1, tones, markers, markerLines: 3, touchOf }),
      caption: verdict(isOver ? undefined : numbers[middle], wanted),
    };
  });
}

/** A binary search, look by look. Touching a number starts a search for it. */
export function halvingFigure(body: Body): Scene {
  const [line, find] = notEmpty(body, body.lines);
  const numbers = readNumbers(line);
  if (inversionsOf(numbers).length > 0)
    fail(line, 'числа должны идти по возрастанию', 'the numbers must be in rising order');
  if (!find) return search(numbers, numbers[0]);
  oneOf(find, find.words[0], ['find']);
  return search(numbers, readNumbers({ ...find, words: [find.words[1]] })[0]);
}
