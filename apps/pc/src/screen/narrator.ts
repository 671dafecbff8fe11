import type { Machine } from 'pc2005/machine';
import { h } from '../kit/dom.ts';

const DELAY_MS = 120;
/** A running timer would be read aloud every second. */
const TIMER = /^(Время|Time): \d+:\d\d$/;

/** Puts a screen into words for screen readers: all of it to browse, and what is new read aloud. */
export class Narrator {
  private readonly whole = h('div', { class: 'screen-text' });
  private readonly news = h('div', { role: 'status' });
  readonly element = h('div', { class: 'unseen' }, this.whole, this.news);
  private lines = new Set<string>();
  private timer?: number;

  constructor(private readonly machine: Machine) {}

  /** Waits a little, to stay off the path from key to pixels. */
  update(): void {
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      const lines = [...this.machine.visibleText(), ...(this.machine.describe?.() ?? [])];
      const news = lines.filter((line) => !this.lines.has(line) && !TIMER.test(line));
      if (news.length > 0) this.news.textContent = news.join('. ');
      this.whole.replaceChildren(...lines.map((line) => h('p', {}, `${line} `)));
      this.lines = new Set(lines);
    }, DELAY_MS);
  }
}
