import { decodeBmp } from 'pc2005/graphabc';
import { expect } from 'vitest';
import { example, prints } from '../../../testing/examples.ts';
import { pictures } from '../../graphabc/testing/pictures.ts';

export const IN_DOT_NET = { options: { dialect: 'pabcnet' } };

/** The pen is red and the brush blue. */
export const drawing = (body) => `uses GraphWPF;
  begin Pen.Color := Colors.Red; Brush.Color := Colors.Blue; ${body} end.`;

export const checks = (rule, body, check) => example(rule, drawing(body), check, IN_DOT_NET);
export const draws = (rule, body, ...rows) => checks(rule, body, pictures(...rows));
export const tells = (rule, body, text) => checks(rule, body, prints(text));

export const refuses = (rule, body, words) =>
  checks(rule, body, ({ process }) => expect(process.failure?.phrase.en).toBe(words));

/** Each of the ways leaves the same marks in a small window. */
export function drawAlike(rule, ...ways) {
  const saving = ways.map((way, index) => `Window.Clear; begin ${way} end; Window.Save('${index}.bmp');`);
  return checks(rule, `Window.SetSize(160, 120); ${saving.join('\n')}`, ({ machine, process }) => {
    expect(process.failure?.phrase.en).toBeUndefined();
    const drawn = ways.map((_, index) => decodeBmp(machine.disk.read(`${index}.bmp`).bytes).pixels);
    expect(new Set(drawn[0]).size).toBeGreaterThan(1);
    expect(ways.filter((_, index) => drawn[index].some((pixel, at) => pixel !== drawn[0][at]))).toEqual([]);
  });
}
