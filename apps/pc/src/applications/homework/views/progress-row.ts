import type { Phrase } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { button, h } from '../../../kit/dom.ts';
import { inSlices } from '../../../kit/slices.ts';
import { CANCEL } from '../../../shell/dialog.ts';

/** A bar with Cancel that shows while its work goes on, and leaves the window in use. */
export class ProgressRow {
  readonly element: HTMLElement;
  private readonly bar: HTMLProgressElement;
  private working?: AbortController;

  constructor(label: Phrase, signal: AbortSignal) {
    this.bar = h('progress', { value: 0, 'aria-label': label });
    this.element = h(
      'div',
      { class: 'toolbar progress-row', hidden: true },
      label,
      this.bar,
      button(CANCEL.label, () => this.cancel()),
    );
    signal.addEventListener('abort', () => this.cancel());
  }

  get isWorking(): boolean {
    return !!this.working;
  }

  cancel(): void {
    this.working?.abort();
  }

  /** One work at a time: a new one ends the one before, which then gives nothing. */
  async perform<Result>(work: Work<Result>): Promise<Result | undefined> {
    this.cancel();
    const working = (this.working = new AbortController());
    try {
      return await inSlices(work, working.signal, (share) => {
        this.bar.value = share;
        this.element.hidden = false;
      });
    } finally {
      if (this.working === working) {
        this.working = undefined;
        this.element.hidden = true;
      }
    }
  }
}
