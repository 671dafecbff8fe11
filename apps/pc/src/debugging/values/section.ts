import type { Phrase } from 'pc2005/base';
import { button, h } from '../../kit/dom.ts';

/** A titled part of the pane, which folds away and is absent while it has nothing to show. */
export class Section {
  readonly element: HTMLElement;
  private isOpen = true;

  constructor(
    title: Phrase,
    private readonly content: HTMLElement,
    onToggle: () => void,
  ) {
    const heading = button(
      title,
      () => {
        this.isOpen = !this.isOpen;
        heading.ariaExpanded = String(this.isOpen);
        onToggle();
      },
      { 'aria-expanded': 'true' },
    );
    this.element = h('section', { hidden: true }, h('h3', {}, heading), content);
  }

  show(hasContent: boolean, fill: () => void): void {
    this.element.hidden = !hasContent;
    this.content.hidden = !this.isOpen;
    if (hasContent && this.isOpen) fill();
  }
}
