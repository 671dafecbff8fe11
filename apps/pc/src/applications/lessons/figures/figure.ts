import { parseFigure } from 'pc2005/lessons';
import { h } from '../../../kit/dom.ts';
import { FigureView } from './figure-view.ts';

/** `line` is that of the block's opening fence, for errors. */
export function drawFigure(kind: string, text: string, line: number): HTMLElement {
  const { scene, caption } = parseFigure(kind, text, line);
  const { element } = new FigureView(scene);
  if (caption) element.append(h('figcaption', {}, caption));
  return element;
}
