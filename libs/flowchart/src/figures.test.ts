import { decode } from 'fast-png';
import { decodeText } from 'pc2005/base';
import { expect, it } from 'vitest';
import { figureCaption } from './caption.ts';
import { figureFile, figurePages } from './figures.ts';
import { layOutRoutine } from './layout.ts';
import { flowchartPicture, flowchartPng } from './picture.ts';
import { flowchartPoster } from './poster.ts';
import { routinesOf } from './routines.ts';

const STYLE = { language: 'ru', numbered: true };
const mainOf = (statements) => routinesOf(`begin ${statements} end.`, 'a.pas')[0];

function pngOf(bytes) {
  const { width, height, data, resolution } = decode(bytes, { checkCrc: true });
  const isInk = (x, y) => !(data[y * Math.ceil(width / 8) + (x >> 3)] & (0x80 >> (x & 7)));
  return { width, height, resolution, isInk };
}

it('captions a figure by what its routine is, and counts sheets only if there are several', () => {
  const source = 'unit U; procedure P; begin end; function F<T>(x: T) := x; begin Go(x -> begin end) end.';
  const routines = routinesOf(source, 'u.pas');
  expect(routines.map((routine, index) => figureCaption(routine, index + 1, 1, 1, 'ru'))).toEqual([
    'Рисунок 1 – Блок-схема инициализации модуля U',
    'Рисунок 2 – Блок-схема процедуры P',
    'Рисунок 3 – Блок-схема функции F<T>',
    'Рисунок 4 – Блок-схема лямбда-выражения (u.pas:1)',
  ]);
  expect(figureCaption(mainOf(''), 7, 2, 3, 'en')).toBe(
    'Figure 7 – Flowchart of the main program (sheet 2 of 3)',
  );
  expect(routines.map((routine) => figurePages(routine, STYLE, 12)[0].stem)).toEqual([
    '012-U',
    '012-P',
    '012-F_T_',
    '012-x_lambda',
  ]);
});

it('saves a page 165 mm wide in both formats, with its caption', () => {
  const [, page] = figurePages(mainOf('a;'.repeat(70)), STYLE, 3);
  const svg = figureFile(page, 'svg');
  expect(svg.path).toBe('003-main-2.svg');
  expect(decodeText(svg.bytes)).toMatch(
    /width="165mm"[^]*>Рисунок 3 – Блок-схема основной программы \(лист 2 из 2\)</,
  );
  const { width, resolution } = pngOf(figureFile(page, 'png').bytes);
  expect((width / resolution.x) * 1000).toBe(165);
});

it('gives the same pixels in a PNG as in a picture', () => {
  const diagram = layOutRoutine(mainOf('if a then write(b)'), STYLE);
  const { width, pixels } = flowchartPicture(diagram);
  const { isInk } = pngOf(flowchartPng(diagram));
  const differing = pixels.filter((pixel, at) => isInk(at % width, Math.floor(at / width)) !== !(pixel & 1));
  expect(differing).toHaveLength(0);
});

it.each([
  [100, false],
  [1000, true],
])('draws every block of a %i-line routine in one PNG', (count, isInPages) => {
  const poster = flowchartPoster(mainOf('x := x + 1;\n'.repeat(count)), STYLE);
  const { width, height, isInk } = pngOf(flowchartPng(poster));
  const blocks = poster.blocks.filter(({ shape }) => shape === 'process');
  expect([width, height]).toEqual([poster.width * 2, poster.height * 2]);
  expect(
    blocks.filter(({ left, top }) => isInk(left * 2, top * 2 + 9) && !isInk(left * 2 + 9, top * 2 + 9)),
  ).toHaveLength(count);
  expect(poster.labels.some(({ text }) => text === 'Лист 2')).toBe(isInPages);
});

it('says what to do with a chart that no picture holds', () => {
  expect(() => flowchartPng({ ...layOutRoutine(mainOf(''), 'en'), height: 70_000 })).toThrow(
    'save it as pages',
  );
});

it('draws each frame and block of code page 866 as a sign of its own', () => {
  const codes = Uint8Array.from({ length: 48 }, (_, index) => 0xb0 + index);
  const signs = [...new TextDecoder('ibm866').decode(codes), '∙', '?'];
  const pictures = signs.map((sign) =>
    flowchartPicture(layOutRoutine(mainOf(`s := '${sign}'`), 'ru')).hash(),
  );
  expect(new Set(pictures).size).toBe(signs.length);
});
