import { encodeText, phrase } from 'pc2005/base';
import {
  type ChartedRoutine,
  type Diagram,
  flowchartPicture,
  flowchartSvg,
  layOutRoutine,
  routineAt,
} from 'pc2005/flowchart';
import { encodePng } from 'pc2005/media';
import type { Token } from 'pc2005/pascal';
import type { Command } from '../kit/command.ts';
import { h } from '../kit/dom.ts';
import { download } from '../kit/download.ts';
import { language } from '../kit/language.ts';
import type { Pane } from '../kit/pane-layout.ts';

const FLOWCHART = phrase('Блок-схема', 'Flowchart');

/** The flowchart of the running routine, or of any other, with the running block lit. */
export class ChartPane {
  readonly pane: Pane;
  readonly commands = [
    this.saving('SVG', (diagram) => encodeText(flowchartSvg(diagram))),
    this.saving('PNG', (diagram) => encodePng(flowchartPicture(diagram))),
  ];
  private readonly picker: HTMLSelectElement;
  private readonly sheet = h('div', {
    class: 'chart-sheet',
    tabindex: 0,
    role: 'group',
    'aria-label': FLOWCHART,
  });
  private drawn = '';

  constructor(
    private readonly routines: readonly ChartedRoutine[],
    goTo: (file: string, line: number) => void,
    signal: AbortSignal,
  ) {
    this.picker = h(
      'select',
      { 'aria-label': phrase('Подпрограмма', 'Routine') },
      ...this.routines.map(({ name }) => new Option(name)),
    );
    this.picker.addEventListener('change', () => this.draw());
    const element = h('div', { class: 'chart' }, this.picker, this.sheet);
    this.pane = { key: 'chart', label: FLOWCHART, element };
    const resizes = new ResizeObserver(() => this.centreLitBlock());
    resizes.observe(this.sheet);
    signal.addEventListener('abort', () => resizes.disconnect());
    this.sheet.addEventListener('click', ({ target }) => {
      const line = (target as Element).closest('[data-line]')?.getAttribute('data-line');
      if (line) goTo(this.routine.body.end.file, Number(line));
    });
  }

  private get routine(): ChartedRoutine {
    return this.routines[this.picker.selectedIndex];
  }

  show(place: Token | undefined): void {
    const running = place && routineAt(this.routines, place);
    if (running) this.picker.selectedIndex = this.routines.indexOf(running);
    this.draw();
    this.sheet.querySelector('.lit')?.classList.remove('lit');
    if (running) this.blockAt(place)?.classList.add('lit');
    this.centreLitBlock();
  }

  /** A short lambda has no chart of its own, and lights the block that it stands in. */
  private blockAt({ start }: Token): Element | undefined {
    const startOf = (block: Element): number => Number(block.getAttribute('data-start'));
    const earlier = [...this.sheet.querySelectorAll('[data-start]')].filter(
      (block) => startOf(block) <= start,
    );
    return earlier.sort((a, b) => startOf(b) - startOf(a))[0];
  }

  private saving(format: string, encode: (diagram: Diagram) => Uint8Array): Command {
    return {
      label: phrase(`Блок-схема в ${format}`, `Flowchart as ${format}`),
      run: () =>
        download(
          `${this.routine.name.replace(/[<>*/]/g, '_')}.${format.toLowerCase()}`,
          encode(layOutRoutine(this.routine, language())),
        ),
    };
  }

  private centreLitBlock(): void {
    const block = this.sheet.querySelector('.lit');
    if (!block) return;
    const [own, view] = [block, this.sheet].map((element) => element.getBoundingClientRect());
    this.sheet.scrollBy(
      (own.left + own.right - view.left - view.right) / 2,
      (own.top + own.bottom - view.top - view.bottom) / 2,
    );
  }

  private draw(): void {
    const key = `${this.picker.selectedIndex} ${language()}`;
    if (key === this.drawn || !this.routine) return;
    this.drawn = key;
    const diagram = layOutRoutine(this.routine, language());
    const svg = new DOMParser().parseFromString(flowchartSvg(diagram), 'image/svg+xml').documentElement;
    this.sheet.style.setProperty('--width', String(diagram.width));
    this.sheet.replaceChildren(svg);
  }
}
