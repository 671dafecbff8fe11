import { expect, it } from 'vitest';
import { flowchartDrawio } from './drawio.ts';
import { layOutRoutine } from './layout.ts';
import { flowchartPages } from './pages.ts';
import { routinesOf } from './routines.ts';

const STYLE = { language: 'en', numbered: true };
const mainOf = (statements) => routinesOf(`begin ${statements} end.`, 'a.pas')[0];

function cellsOf(diagram) {
  const tags = flowchartDrawio([diagram]).match(/<mxCell [^>]*>/g);
  return tags.map((tag) =>
    Object.fromEntries([...tag.matchAll(/(\w+)="([^"]*)"/g)].map((pair) => pair.slice(1))),
  );
}

it('ties each line to its two blocks, and each answer to its line', () => {
  const cells = cellsOf(
    layOutRoutine(mainOf('while x do case k of 1: a; 2, 3: b end; repeat c until y'), STYLE),
  );
  const valueOf = (id) => cells.find((cell) => cell.id === id).value;
  const answerOf = (id) => cells.find(({ parent }) => parent === id)?.value ?? '';
  const lines = cells
    .filter(({ edge }) => edge)
    .map(({ id, source, target }) => `${valueOf(source)} (${answerOf(id)}) ${valueOf(target)}`);
  expect(lines.sort()).toEqual([
    'Start () x',
    'a () x',
    'b () x',
    'c () y',
    'k (1) a',
    'k (2, 3) b',
    'k (else) x',
    'x (no) c',
    'x (yes) k',
    'y (no) c',
    'y (yes) End',
  ]);
  expect(new Set(cells.map(({ id }) => id)).size).toBe(cells.length);
});

it('leaves no answer loose on pages', () => {
  const pages = flowchartPages(mainOf(`case k of ${'1: if x then a else b; '.repeat(30)} end`), STYLE);
  const cells = pages.flatMap(cellsOf);
  expect(cells.filter(({ style }) => style?.startsWith('edgeLabel'))).toHaveLength(91);
  expect(flowchartDrawio(pages).match(/<diagram /g)).toHaveLength(pages.length);
});

it("gives a block its shape, its number as a child, and the user's text as plain text", () => {
  const cells = cellsOf(layOutRoutine(mainOf(`write('<b>"&')`), STYLE));
  const block = cells.find(({ style }) => style?.includes('parallelogram'));
  expect(block.value).toBe("Output '&#60;b&#62;&#34;&#38;'");
  expect(block.style).not.toContain('html');
  expect(cells.find(({ parent }) => parent === block.id).value).toBe('2');
});
