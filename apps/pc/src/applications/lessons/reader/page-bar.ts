import { phrase } from 'pc2005/base';
import type { Command } from '../../../kit/command.ts';
import type { Commands } from '../../../kit/commands.ts';
import { h, symbolButton } from '../../../kit/dom.ts';
import { opensMenu } from '../../../kit/menu.ts';

export const CONTENTS = phrase('Содержание', 'Contents');

export interface PageEntry {
  readonly title: string;
  /** Absent on a page without exercises. */
  readonly isPassed?: boolean;
}

/** Back, Next, a dot for each page, and the contents. */
export class PageBar {
  readonly element: HTMLElement;
  private readonly dots = h('span', { class: 'page-dots' });
  private readonly counter = h('button', { type: 'button', class: 'page-counter', 'data-tip': CONTENTS });
  private pages: readonly PageEntry[] = [];
  private current = 0;

  constructor(
    commands: Commands,
    back: Command,
    next: Command,
    private readonly turnTo: (page: number) => unknown,
  ) {
    opensMenu(this.counter, commands, { label: CONTENTS, items: () => this.contents() });
    const middle = h('span', { class: 'page-places' }, this.dots, this.counter);
    this.element = h(
      'div',
      { class: 'toolbar page-bar' },
      commands.button(back),
      middle,
      commands.button(next),
    );
    // The keys stay with the page. The keyboard has the contents.
    this.dots.addEventListener('mousedown', (event) => event.preventDefault());
  }

  contents(): Command[] {
    return this.pages.map(({ title, isPassed }, index) => ({
      label: `${index + 1}. ${title}${isPassed ? ' ✓' : ''}`,
      isRadio: true,
      isChecked: () => index === this.current,
      run: () => void this.turnTo(index),
    }));
  }

  show(pages: readonly PageEntry[], current: number): void {
    this.pages = pages;
    this.current = current;
    this.counter.textContent = `${current + 1} / ${pages.length}`;
    const dots = pages.map(({ title, isPassed }, index) => {
      const kind = isPassed === undefined ? '' : isPassed ? 'task passed' : 'task';
      const dot = symbolButton('', `${index + 1}. ${title}`, () => this.turnTo(index), kind);
      return Object.assign(dot, { tabIndex: -1, ariaCurrent: String(index === current) });
    });
    this.dots.replaceChildren(...dots);
  }
}
