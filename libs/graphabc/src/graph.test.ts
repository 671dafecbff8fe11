import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import * as g from './index.ts';

function art(width, height, draw) {
  const graph = new g.Graph(width, height);
  graph.SetBrushColor(g.clRed);
  draw(graph);
  const mark = (color) => (color === g.clWhite ? '.' : color === g.clRed ? 'o' : '#');
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => mark(graph.GetPixel(x, y))).join(''),
  );
}

const coordinate = fc.integer({ min: -30, max: 60 });
const corners = fc.tuple(coordinate, coordinate, coordinate, coordinate);

it('mirrors a picture that is copied to a box whose sides have changed places', () => {
  const source = new g.Surface(2, 2);
  source.fill(0, 0, 2, 2, g.clRed);
  source.set(0, 0, g.clBlack);
  const copied = (left, top, right, bottom) =>
    art(4, 2, (graph) => graph.surface.blit(source, source.bounds, { left, top, right, bottom }));
  expect(copied(2, 0, 0, 2)).toEqual(['.o#.', '.oo.']);
  expect(copied(3, 1, -1, -1)).toEqual(['oooo', 'oo##']);
});

it('draws a letter whose accent the font lacks as its base letter', () => {
  const written = (text) => art(90, 20, (graph) => graph.TextOut(0, 0, text));
  expect(written('Łężč')).toEqual(written('Lezc'));
  expect(written('ç')).not.toEqual(written('c'));
  expect(written('中')).toEqual(written('?'));
});

describe('shapes', () => {
  it('draws both ends of a line', () => {
    expect(art(5, 3, (graph) => graph.Line(0, 0, 4, 2))).toEqual(['#....', '.##..', '...##']);
  });

  it('leaves the right and bottom edges of a rectangle out', () => {
    expect(art(5, 4, (graph) => graph.Rectangle(4, 3, 0, 0))).toEqual(['####.', '#oo#.', '####.', '.....']);
  });

  it('centres a circle on its pixel', () => {
    expect(art(5, 5, (graph) => graph.Circle(2, 2, 2))).toEqual([
      '.###.',
      '#ooo#',
      '#ooo#',
      '#ooo#',
      '.###.',
    ]);
  });

  it.each([2, 3, 4, 7])('makes a pen of width %i exactly that wide', (width) => {
    const rows = art(20, 20, (graph) => {
      graph.SetPenWidth(width);
      graph.Line(0, 10, 19, 10);
    });
    expect(rows.filter((row) => row[10] === '#')).toHaveLength(width);
  });

  it('dots a line and continues from the last point', () => {
    const rows = art(8, 1, (graph) => {
      graph.SetPenStyle(g.psDot);
      graph.MoveTo(0, 0);
      graph.LineTo(7, 0);
      expect(graph.position).toEqual({ x: 7, y: 0 });
    });
    expect(rows).toEqual(['##..##..']);
  });

  it('clips without moving a pixel', () => {
    const shape = fc.constantFrom('Line', 'Rectangle', 'Ellipse', 'FillRect');
    fc.assert(
      fc.property(shape, corners, fc.integer({ min: 1, max: 5 }), (name, points, width) => {
        const draw = (shift) => (graph) => {
          graph.SetPenWidth(width);
          graph[name](...points.map((value) => value + shift));
        };
        const whole = art(100, 100, draw(32));
        expect(art(20, 20, draw(0))).toEqual(whole.slice(32, 52).map((row) => row.slice(32, 52)));
      }),
    );
  });

  it('draws the visible part of shapes that span the whole integer range', () => {
    const far = 2_000_000_000;
    expect(art(3, 3, (graph) => graph.Line(-far, -far, far, far))).toEqual(['#..', '.#.', '..#']);
    expect(art(2, 1, (graph) => graph.Circle(0, 0, far))).toEqual(['oo']);
    expect(art(2, 1, (graph) => graph.Line(NaN, 0, Infinity, 0))).toEqual(['..']);
  });

  it('closes every ellipse against a flood from outside', () => {
    fc.assert(
      fc.property(fc.integer({ min: 3, max: 50 }), fc.integer({ min: 3, max: 50 }), (width, height) => {
        const graph = new g.Graph(54, 54);
        graph.Ellipse(2, 2, 2 + width, 2 + height);
        graph.FloodFill(0, 0, g.clBlue);
        expect(graph.GetPixel(53, 53)).toBe(g.clBlue);
        expect(graph.GetPixel(2 + (width >> 1), 2 + (height >> 1))).toBe(g.clWhite);
      }),
    );
  });

  it('reports only the rectangle that changed', () => {
    const graph = new g.Graph(50, 50);
    graph.surface.takeChanges();
    graph.FillRect(10, 20, 90, 30);
    expect(graph.surface.takeChanges()).toEqual({ left: 10, top: 20, right: 50, bottom: 30 });
    expect(graph.surface.takeChanges()).toBeUndefined();
  });
});

describe('text', () => {
  it.each([8, 10, 14, 24, 60])('has a distinct glyph for each Cyrillic letter at %i points', (size) => {
    const letters = [...'абвгдеёжзийклмнопрстуфхцчшщъыьэюя?'];
    const hashes = letters.map((letter) => {
      const graph = new g.Graph(120, 120);
      graph.SetFontSize(size);
      graph.TextOut(0, 0, letter);
      return graph.surface.hash();
    });
    expect(new Set(hashes).size).toBe(letters.length);
  });

  it('paints the background to the measured size', () => {
    const graph = new g.Graph(200, 50);
    graph.surface.takeChanges();
    graph.TextOut(5, 6, 'Ничья!');
    const [right, bottom] = [5 + graph.TextWidth('Ничья!'), 6 + graph.TextHeight('Ничья!')];
    expect(graph.surface.takeChanges()).toEqual({ left: 5, top: 6, right, bottom });
  });

  it('forgets a string however it is erased', () => {
    const graph = new g.Graph(200, 100);
    ['covered', 'whitened', 'kept', 'outside'].forEach((text, row) => graph.TextOut(5, row * 40, text));
    graph.FillRect(0, 0, 200, 20);
    graph.SetFontColor(g.clWhite);
    graph.TextOut(5, 40, 'whitened');
    expect(graph.visibleText()).toEqual(['kept']);
  });

  it('reads letters drawn one by one as a word', () => {
    const graph = new g.Graph(200, 30);
    graph.TextOut(0, 0, 'Д');
    graph.TextOut(graph.TextWidth('Д'), 0, 'а');
    expect(graph.visibleText()).toEqual(['Да']);
  });
});

it("reuses a discarded graph's pixels, wiped, only if they are of its size", () => {
  const discarded = new g.Graph();
  discarded.ClearWindow(g.clRed);
  const { surface } = discarded;
  surface.takeChanges();
  const [smaller, heir] = [new g.Graph(), new g.Graph()];
  for (const graph of [smaller, heir]) graph.reuse(discarded);
  smaller.SetWindowSize(20, 10);
  expect(smaller.surface.hash()).toBe(new g.Surface(20, 10).hash());
  expect(heir.surface).toBe(surface);
  expect(surface.takeChanges()).toEqual(surface.bounds);
  expect(surface.hash()).toBe(new g.Graph().surface.hash());
});
