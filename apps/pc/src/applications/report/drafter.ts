import { type Phrase, PhrasedError, placedPhrase } from 'pc2005/base';
import type { Draft } from 'pc2005/report';
import type { Work } from 'pc2005/session';
import { inSlices } from '../../kit/slices.ts';

export type DraftState =
  | { readonly kind: 'working' | 'cancelled' }
  | { readonly kind: 'ready'; readonly draft: Draft }
  | { readonly kind: 'failed'; readonly cause: Phrase };

interface DraftListener {
  onState(): void;
  onProgress(share: number): void;
}

/** Makes one draft at a time, in slices. A new one takes the place of that under way. */
export class Drafter {
  state: DraftState = { kind: 'cancelled' };
  private cancelling = new AbortController();
  private done: Promise<void> = Promise.resolve();

  constructor(private readonly listener: DraftListener) {}

  start(work: Work<Draft>): void {
    this.cancelling.abort();
    this.cancelling = new AbortController();
    this.listener.onProgress(0);
    this.enter({ kind: 'working' });
    this.done = this.follow(work, this.cancelling.signal);
  }

  cancel(): void {
    this.cancelling.abort();
    if (this.state.kind === 'working') this.enter({ kind: 'cancelled' });
  }

  /** Nothing if it has failed or was cancelled. */
  async finished(): Promise<Draft | undefined> {
    while (this.state.kind === 'working') await this.done;
    return this.state.kind === 'ready' ? this.state.draft : undefined;
  }

  private async follow(work: Work<Draft>, signal: AbortSignal): Promise<void> {
    try {
      const draft = await inSlices(work, signal, this.listener.onProgress);
      if (draft && !signal.aborted) this.enter({ kind: 'ready', draft });
    } catch (error) {
      if (!signal.aborted) this.enter({ kind: 'failed', cause: placedPhrase(error) });
      if (!(error instanceof PhrasedError)) throw error;
    }
  }

  private enter(state: DraftState): void {
    this.state = state;
    this.listener.onState();
  }
}
