import { clBlue, clGreen, clRed, clWhite } from 'pc2005/graphabc';
import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';

/** The pen is red and the brush blue. */
export const drawing = (body, dialect = 'abc') => `{$mode ${dialect}} uses GraphABC; var n, m: integer;
  begin SetPenColor(clRed); SetBrushColor(clBlue); ${body} end.`;
export const writing = (...values) => `Write(${values.join(", ' ', ")})`;
const SIGNS = new Map([
  [clWhite, '.'],
  [clRed, 'R'],
  [clBlue, 'B'],
  [clGreen, 'G'],
]);

/** The top left corner of the window, a letter for each pixel. */
export function pictures(...rows) {
  return ({ machine, process }) => {
    const frame = machine.frame();
    const seen = rows.map((row, y) => Array.from(row, (_, x) => SIGNS.get(frame.get(x, y)) ?? '?').join(''));
    expect([process.failure?.phrase.en, ...seen]).toEqual([undefined, ...rows]);
  };
}

export const draws = (rule, body, ...rows) => example(rule, drawing(body), pictures(...rows));
export const tells = (rule, body, text) => example(rule, drawing(body), prints(text));

export const drawsInDotNet = (rule, body, ...rows) =>
  example(rule, drawing(body, 'pabcnet'), pictures(...rows));
