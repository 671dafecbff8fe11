import { phrase } from 'pc2005/base';
import { type ChartedRoutine, chartNotes, layOutRoutine, routineAt } from 'pc2005/flowchart';
import type { Token } from 'pc2005/pascal';
import type { MenuItem } from '../kit/command.ts';
import { h } from '../kit/dom.ts';
import { NoticeBar } from '../kit/notice-bar.ts';
import type { Pane } from '../kit/pane-layout.ts';
import type { AppWindow } from '../shell/window.ts';
import { ChartExports } from './charts/chart-exports.ts';
import { STYLE_COMMANDS, chartStyle, onChartStyleChange } from './charts/chart-style.ts';
import { FLOWCHART, ROUTINE, chartElement, lineClickedAt, noticeOf } from './charts/chart-view.ts';

/** The flowchart of the running routine, or of any other, with the running block lit. */
export class ChartPane {
  readonly pane: Pane;
  readonly commands: readonly MenuItem[];
  readonly styleMenu = { label: phrase('Вид блок-схемы', "The flowchart's style"), items: STYLE_COMMANDS };
  private readonly picker: HTMLSelectElement;
  private readonly sheet = h('div', {
    class: 'chart-sheet',
    tabindex: 0,
    role: 'group',
    'aria-label': FLOWCHART,
  });
  private drawn = '';
  private place?: Token;

  constructor(
    private readonly routines: readonly ChartedRoutine[],
    goTo: (file: string, line: number) => void,
    frame: AppWindow,
  ) {
    const { signal } = frame;
    this.picker = h(
      'select',
      { 'aria-label': ROUTINE },
      ...this.routines.map(({ name }) => new Option(name)),
    );
    this.picker.addEventListener('change', () => this.light());
    const notes = new NoticeBar();
    notes.show(noticeOf(chartNotes(routines), ({ file, line }) => goTo(file, line)));
    const element = h('div', { class: 'chart' }, this.picker, notes.element, this.sheet);
    this.commands = new ChartExports(frame, () => ({ routines, chosen: this.routine, firstFigure: 1 })).items;
    onChartStyleChange(() => this.light(), signal);
    this.pane = { key: 'chart', label: FLOWCHART, element };
    const resizes = new ResizeObserver(() => this.centreLitBlock());
    resizes.observe(this.sheet);
    signal.addEventListener('abort', () => resizes.disconnect());
    this.sheet.addEventListener('click', ({ target }) => {
      const line = lineClickedAt(target);
      if (line) goTo(this.routine.body.end.file, line);
    });
  }

  private get routine(): ChartedRoutine {
    return this.routines[this.picker.selectedIndex];
  }

  show(place: Token | undefined): void {
    const running = place && routineAt(this.routines, place);
    if (running) this.picker.selectedIndex = this.routines.indexOf(running);
    this.place = place;
    this.light();
  }

  private light(): void {
    const { place } = this;
    this.draw();
    this.sheet.querySelector('.lit')?.classList.remove('lit');
    if (place && routineAt(this.routines, place) === this.routine) this.blockAt(place)?.classList.add('lit');
    this.centreLitBlock();
  }

  /** A short lambda has no chart of its own, and lights the block that it stands in, as a folded statement does. */
  private blockAt({ start }: Token): Element | undefined {
    const startOf = (block: Element): number => Number(block.getAttribute('data-start'));
    const earlier = [...this.sheet.querySelectorAll('[data-start]')].filter(
      (block) => startOf(block) <= start,
    );
    return earlier.sort((a, b) => startOf(b) - startOf(a))[0];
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
    const style = chartStyle();
    const key = JSON.stringify([this.picker.selectedIndex, style]);
    if (key === this.drawn || !this.routine) return;
    this.drawn = key;
    this.sheet.replaceChildren(chartElement(layOutRoutine(this.routine, style)));
  }
}
