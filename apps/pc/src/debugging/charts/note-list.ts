import { placedPhrase } from 'pc2005/base';
import type { ChartNote } from 'pc2005/flowchart';
import { h } from '../../kit/dom.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';
import { noticeOf } from './chart-view.ts';

/** A strip for each thing that is wrong with a source, with its own way to the line. */
export class NoteList {
  readonly element = h('div', { class: 'chart-notes' });
  private shown = '';

  constructor(private readonly goTo: (note: ChartNote) => void) {}

  /** The same notes stay as they are, and so keep the focus. */
  show(notes: readonly ChartNote[]): void {
    const key = JSON.stringify(notes.map(placedPhrase));
    if (key === this.shown) return;
    this.shown = key;
    this.element.replaceChildren(...notes.map((note) => this.stripOf(note)));
  }

  private stripOf(note: ChartNote): HTMLElement {
    const bar = new NoticeBar();
    bar.show(noticeOf([note], this.goTo));
    return bar.element;
  }
}
