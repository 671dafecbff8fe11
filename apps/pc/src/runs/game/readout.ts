import type { Phrase } from 'pc2005/machine';
import { h, setWords } from '../../kit/dom.ts';

/** A line that is told its words after every move, and touches the page only when they change. */
export class Readout {
  readonly element: HTMLElement;
  private shown?: string;

  constructor(className = '') {
    this.element = h('span', { class: className });
  }

  show(words: Phrase): void {
    if (words.ru !== this.shown) setWords(this.element, words);
    this.shown = words.ru;
  }
}
