import { ScriptError } from 'pc2005/session';
import { describe, expect, it } from 'vitest';
import { parseFigure } from './figure.ts';
import { histogramScene } from './histogram.ts';
import { type Box, FULL_WIDTH, type Scene, type Stroke, type Wording } from './scene.ts';
import { winningTreeScene } from './winning-tree.ts';

const FENCE = 10;
const SOLVED = '1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 .';

const sceneOf = (kind: string, text: string): Scene => parseFigure(kind, text, FENCE).scene;
const english = (words: Wording = ''): string => (typeof words === 'string' ? words : words.en);
const boxes = ({ shapes }: Scene): Box[] => shapes.filter((shape) => shape.kind === 'box');
const strokes = ({ shapes }: Scene): Stroke[] => shapes.filter((shape) => shape.kind === 'stroke');
const notes = ({ shapes }: Scene): string[] =>
  shapes.flatMap((shape) => (shape.kind === 'label' ? english(shape.text) : []));
const textsIn = (scene: Scene, tone: string): string[] =>
  boxes(scene).flatMap((box) => (box.tone === tone ? box.text : []));
const touched = (scene: Scene, text: string): Scene =>
  boxes(scene)
    .find((box) => box.text === text)!
    .touch!.next();

describe('a grid', () => {
  it('marks cells by the numbers that it shows', () => {
    const scene = sceneOf('grid', 'numbers 7 8\na b c\nd e f\nmark red 7,9..10\nmark blue 7..8,8');
    expect([textsIn(scene, 'red'), textsIn(scene, 'blue')]).toEqual([
      ['b', 'c'],
      ['a', 'd'],
    ]);
    expect(notes(scene)).toEqual(['7', '8', '8', '9', '10']);
  });

  it('keeps its rows from step to step, but not its marks', () => {
    const second = sceneOf('grid', 'a b\nmark red 1,1\n---\nmark blue 1,2\ncaption Two').steps!.to(1);
    expect([textsIn(second, 'red'), textsIn(second, 'blue'), second.caption]).toEqual([[], ['b'], 'Two']);
  });

  it('fits a phone at its largest', () => {
    expect(sceneOf('grid', `numbers\n${`${'. '.repeat(20)}\n`.repeat(20)}`).width).toBeLessThanOrEqual(
      FULL_WIDTH,
    );
  });
});

describe('a row of cells', () => {
  it('joins each inversion with an arc, and says so in words', () => {
    const scene = sceneOf('cells', '3 1 4 2\ninversions');
    expect(strokes(scene)).toHaveLength(3);
    expect(english(scene.description)).toBe('A row of cells: 3 1 4 2; 3–1; 3–2; 4–2');
  });

  it('keeps its height through the steps, so that the buttons stay put', () => {
    const first = sceneOf('cells', '1 2\n---\narc 1 2\nmarker 1 i\nmarker 1 j');
    expect(first.steps!.to(1).height).toBe(first.height);
  });
});

describe('the puzzle', () => {
  const solved = sceneOf('puzzle', `${SOLVED}\nshow parity`);

  it('keeps the sum back until it is asked for', () => {
    expect(notes(sceneOf('puzzle', `${SOLVED}\nshow inversions`)).join()).not.toContain('Sum');
  });

  it('lets only the neighbours of the blank slide', () => {
    expect(boxes(solved).flatMap(({ text, touch }) => (touch ? text : []))).toEqual(['12', '15']);
  });

  it('draws the three inversions that a vertical move makes, and then their going', () => {
    const down = touched(solved, '12');
    expect(notes(down)).toEqual(['Inversions: 3', 'Row of the blank: 3', 'Sum: 6, even', 'Moves: 1']);
    expect(strokes(down).map(({ tone }) => tone)).toEqual(['red', 'red', 'red']);
    expect(textsIn(down, 'blue')).toEqual(['13', '14', '15', '13', '14', '15']);
    expect(strokes(touched(down, '12')).map(({ style }) => style)).toEqual(['dashed', 'dashed', 'dashed']);
    expect(strokes(touched(solved, '15'))).toEqual([]);
  });

  it('adds up the distances home', () => {
    expect(notes(sceneOf('puzzle', `${SOLVED}\nshow distances\nslide down right up`))).toContain(
      'Estimate: 3',
    );
  });
});

it('changes the inversions by one with each swap of neighbours', () => {
  const start = sceneOf('swaps', '3 1 2');
  expect(english(touched(start, '2').caption)).toBe('Swaps: 1. Inversions: 3.');
  expect(english(touched(touched(start, '3'), '3').caption)).toBe('Swaps: 2. Inversions: 0. All in order!');
});

it('halves down to a number, or to nothing', () => {
  const missing = sceneOf('halving', '1 3 5 7 9 11 13\nfind 4');
  const looks = (scene: Scene): string[] =>
    Array.from({ length: scene.steps!.count }, (_, step) => textsIn(scene.steps!.to(step), 'yellow')).flat();
  expect(looks(missing)).toEqual(['7', '3', '5']);
  expect(english(missing.steps!.to(3).caption)).toContain('4 is not here');
  expect(looks(touched(missing, '13'))).toEqual(['7', '11']);
});

it('floods depth first, never through a corner', () => {
  const last = sceneOf('flood', '. * . #\n# . # .').steps!.to(3);
  expect(last.steps!.count).toBe(4);
  expect(boxes(last).map(({ text }) => text)).toEqual(['4', '1', '2', '', '', '3', '', '']);
  expect(textsIn(last, 'yellow')).toEqual(['4', '1']);
});

it('lays a tree out with no two nodes touching, each parent over its children', () => {
  const scene = sceneOf('tree', 'root\n  yes -> green: a long one\n    x\n    y\n  no -> b');
  const [x, y, long, b, root] = boxes(scene);
  expect([x.x + x.width < y.x, long.x + long.width < b.x, root.y < b.y, b.y < x.y]).not.toContain(false);
  expect([long.tone, notes(scene)]).toEqual(['green', ['yes', 'no']]);
  expect(english(scene.description)).toBe('A tree: root (a long one (x, y), b)');
});

it('draws bars to scale', () => {
  const [whole, half] = boxes(sceneOf('bars', 'a = 3\nred: b = 1,5'));
  expect(half.width / whole.width).toBeCloseTo(0.5);
});

it('reads the coordinates of a drawn point back', () => {
  const scene = sceneOf('axes', 'point 200 400');
  const [, x, y] = /M(\d+) (\d+)/.exec(strokes(scene).at(-1)!.path)!.map(Number);
  expect(scene.probe!({ x: x + 3, y })).toBe('x = 200, y = 400');
});

it('counts samples into bars of a round width', () => {
  const scene = histogramScene([20, 21, 24, 26, 139]);
  const heights = boxes(scene).map(({ height }) => height);
  expect([heights.length, heights[0], heights[1], heights[2], heights.at(-1)]).toEqual([24, 90, 30, 0, 30]);
  expect(notes(scene)).toEqual(['20', '40', '60', '80', '100', '120', '140']);
  expect(english(scene.caption)).toBe('5 trials, from 20 to 139, 46.0 on average');
  expect([boxes(histogramScene([7, 7])).length, histogramScene([NaN]).shapes]).toEqual([1, []]);
});

it("beats O's most stubborn defence as soon as the cell promised, and steps back", () => {
  const longest = (scene: Scene): Box | undefined =>
    boxes(scene)
      .filter(({ touch }) => touch)
      .sort((a, b) => Number(b.text) - Number(a.text))[0];
  let scene = winningTreeScene();
  const promised = Number(longest(scene)!.text);
  for (let cell = longest(scene); cell; cell = longest(scene)) scene = cell.touch!.next();
  expect(textsIn(scene, 'green')).toEqual(['X', 'X', 'X', 'X']);
  expect(scene.steps!.at).toBeLessThanOrEqual(promised);
  expect(textsIn(scene.steps!.to(1), 'blue')).toEqual(['O']);
});

it.each([
  ['pie', 'a', 0, '"pie" should be one of: grid'],
  ['grid', '', 0, 'empty'],
  ['grid', 'a b\n\nc', 3, 'this row has 1 cells, and the first has 2'],
  ['grid', 'a b\nmark red 1,3', 2, 'from 1 to 2 is needed, not "3"'],
  ['grid', 'a b\narrow 1,1', 2, 'row,column'],
  ['grid', '. '.repeat(21), 1, '20 at most'],
  ['cells', '1 2\nmark pink 1', 2, '"pink" should be one of'],
  ['cells', '1 2\nmakr red 1', 2, '"makr" should be one of'],
  ['cells', 'a b\ninversions', 2, 'not "a"'],
  ['tree', 'a\n  b\nc', 3, 'one root'],
  ['bars', 'a = 1\nb', 2, 'name = number'],
  ['axes', 'line 0 0 700 0', 1, 'from 0 to 640'],
  ['puzzle', '1 2 3', 1, 'expected 16 numbers'],
  ['puzzle', `${SOLVED}\nslide up`, 5, 'no tile can slide up'],
  ['swaps', '1 1', 1, 'all different'],
  ['swaps', '1 2\n---', 2, 'no "---" steps'],
  ['halving', '2 1', 1, 'rising order'],
  ['flood', '. .', 0, 'mark the first cell'],
])('names the line of a faulty %s: %j', (kind, text, line, cause) => {
  expect(() => parseFigure(kind, text, FENCE)).toThrow(
    expect.objectContaining({
      constructor: ScriptError,
      line: FENCE + line,
      phrase: expect.objectContaining({ en: expect.stringContaining(cause) }),
    }),
  );
});
