import { phrase } from 'pc2005/base';
import type { Work } from 'pc2005/session';
import { h, setWords } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';
import { inSlices } from '../kit/slices.ts';
import { CANCEL, showDialog } from './dialog.ts';
import type { AppWindow } from './window.ts';

/** Quick work ends before its box would show. */
const PATIENCE_MS = 150;
const WAIT = phrase('Подождите…', 'Please wait…');

/** Long work behind a box with a progress bar and Cancel. */
export class Job {
  private readonly cancelling = new AbortController();
  private readonly label = h('span', {}, WAIT);
  private readonly bar: HTMLProgressElement;
  private box?: AppWindow;
  private timer?: number;

  constructor(
    private readonly title: Words,
    readonly owner?: AppWindow,
  ) {
    this.bar = h('progress', { value: 0, 'aria-label': title });
  }

  get signal(): AbortSignal {
    return this.cancelling.signal;
  }

  readonly onProgress = (share: number): void => void (this.bar.value = share);

  beginStage(words: Words): void {
    setWords(this.label, words);
    this.onProgress(0);
  }

  /** Gives nothing once it is cancelled. */
  work<Result>(work: Work<Result>): Promise<Result | undefined> {
    return inSlices(work, this.signal, this.onProgress);
  }

  async during<Result>(task: (job: Job) => Promise<Result>): Promise<Result> {
    this.showSoon();
    try {
      return await task(this);
    } finally {
      this.hide();
    }
  }

  /** The box makes way for a question. */
  async aside<Answer>(question: () => Promise<Answer>): Promise<Answer> {
    this.hide();
    try {
      return await question();
    } finally {
      this.showSoon();
    }
  }

  private showSoon(): void {
    this.timer = window.setTimeout(() => {
      const box = (this.box = showDialog(this.title, [this.label, this.bar], [CANCEL], this.owner));
      box.onClose(() => this.box === box && this.cancelling.abort());
    }, PATIENCE_MS);
  }

  private hide(): void {
    clearTimeout(this.timer);
    const { box } = this;
    this.box = undefined;
    box?.close();
  }
}

export function withProgress<Result>(
  title: Words,
  work: Work<Result>,
  owner?: AppWindow,
): Promise<Result | undefined> {
  return new Job(title, owner).during((job) => job.work(work));
}
