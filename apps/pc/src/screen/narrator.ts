import type { Machine } from 'pc2005/machine';
import { h } from '../kit/dom.ts';

const LULL_MS = 120;
/** A picture that never rests is still read, after this many tries. */
const MOST_WAITS = 8;
/** A running timer would be read aloud every second. */
const TIMER = /^(Время|Time): \d+:\d\d$/;

/** Puts a screen into words for screen readers: all of it to browse, and what is new read aloud. */
export class Narrator {
  private readonly whole = h('div', { class: 'screen-text' });
  private readonly news = h('div', { role: 'status' });
  readonly element = h('div', { class: 'unseen' }, this.whole, this.news);
  private lines = new Set<string>();
  private isWaiting = false;
  private hasChanged = false;

  constructor(private readonly machine: Machine) {}

  /** Waits for a lull, so that quick keys never queue behind the reading. */
  update(): void {
    if (this.isWaiting) this.hasChanged = true;
    else this.wait(MOST_WAITS);
  }

  private wait(waitsLeft: number): void {
    this.isWaiting = true;
    this.hasChanged = false;
    setTimeout(() => (this.hasChanged && waitsLeft > 1 ? this.wait(waitsLeft - 1) : this.read()), LULL_MS);
  }

  private read(): void {
    this.isWaiting = false;
    const lines = [...this.machine.visibleText(), ...this.machine.describe()];
    const news = lines.filter((line) => !this.lines.has(line) && !TIMER.test(line));
    if (news.length > 0) this.news.textContent = news.join('. ');
    this.lines = new Set(lines);
    // The lines that stay keep their layout, and a screen reader its place among them.
    const paragraphs = [...this.whole.children];
    lines.forEach((line, index) => {
      const paragraph = paragraphs[index] ?? this.whole.appendChild(h('p'));
      if (paragraph.textContent !== `${line} `) paragraph.textContent = `${line} `;
    });
    for (const spare of paragraphs.slice(lines.length)) spare.remove();
  }
}
