import { button, h, nodesOf } from './dom.ts';
import type { Words } from './language.ts';

export interface BarNotice {
  readonly text: Words;
  readonly offer?: { readonly label: Words; action(): unknown };
}

/** A yellow strip across a window, for what its user must know about what it shows. */
export class NoticeBar {
  readonly element = h('div', { class: 'notice-bar', role: 'status' });
  private shown?: string;

  show(notice: BarNotice | undefined): void {
    const key = JSON.stringify(notice);
    if (key === this.shown) return;
    this.shown = key;
    const { text, offer } = notice ?? {};
    const parts = [text && h('span', { class: 'spacer' }, text), offer && button(offer.label, offer.action)];
    this.element.replaceChildren(...nodesOf(parts));
  }
}
