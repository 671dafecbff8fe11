import { phrase, placedPhrase } from 'pc2005/base';
import {
  type ChartNote,
  type Diagram,
  type FigurePage,
  PAGE_UNITS_PER_MM,
  flowchartSvg,
} from 'pc2005/flowchart';
import { h } from '../../kit/dom.ts';
import type { BarNotice } from '../../kit/notice-bar.ts';
import './charts.css';

export const FLOWCHART = phrase('Блок-схема', 'Flowchart');
export const FLOWCHARTS = phrase('Блок-схемы', 'Flowcharts');
export const ROUTINE = phrase('Подпрограмма', 'Routine');

export function chartElement(diagram: Diagram): Element {
  const svg = new DOMParser().parseFromString(flowchartSvg(diagram), 'image/svg+xml').documentElement;
  document.adoptNode(svg);
  svg.style.setProperty('--width', String(diagram.width));
  svg.style.setProperty('--width-mm', String(diagram.width / PAGE_UNITS_PER_MM));
  return svg;
}

export const figureElement = ({ diagram, caption }: FigurePage): HTMLElement =>
  h('figure', { class: 'chart-figure' }, chartElement(diagram), h('figcaption', {}, caption));

/** The source line of the block that was clicked, if one was. */
export function lineClickedAt(target: EventTarget | null): number | undefined {
  return Number((target as Element).closest('[data-line]')?.getAttribute('data-line')) || undefined;
}

/** Tells the things that are wrong with a source, and offers to go to each in turn. */
export function noticeOf(
  notes: readonly ChartNote[],
  goTo: (note: ChartNote) => void,
): BarNotice | undefined {
  if (notes.length === 0) return undefined;
  const lines = notes.map(placedPhrase);
  let visits = 0;
  return {
    text: phrase(lines.map(({ ru }) => ru).join('\n'), lines.map(({ en }) => en).join('\n')),
    offer: {
      label:
        notes.length > 1 ? phrase('К следующей', 'Go to the next') : phrase('К строке', 'Go to the line'),
      action: () => goTo(notes[visits++ % notes.length]),
    },
  };
}
