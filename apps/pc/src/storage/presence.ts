import type { Entry } from 'pc2005/drive';

type Message = { readonly kind: 'roll call' } | { readonly kind: 'here'; readonly runs: readonly string[] };

const LOCK_PREFIX = 'pc2005-recording-';
const ROLL_CALL_MS = 500;

/**
 * Tells which runs are going on in any tab. A Web Lock is the surest sign, since the browser frees it when a tab
 * dies. Plain HTTP has no locks, so there the tabs answer a roll call.
 */
export class Presence {
  /** Every run of this tab, and whether it still goes on. */
  private readonly own = new Map<string, boolean>();
  private readonly channel = new BroadcastChannel('pc2005-runs');

  constructor() {
    this.channel.addEventListener('message', ({ data }: MessageEvent<Message>) => {
      const runs = [...this.own.keys()].filter((run) => this.own.get(run));
      if (data.kind === 'roll call') this.channel.postMessage({ kind: 'here', runs } satisfies Message);
    });
  }

  hold(run: string, signal: AbortSignal): void {
    this.own.set(run, true);
    signal.addEventListener('abort', () => this.own.set(run, false));
    const ended = new Promise((resolve) => signal.addEventListener('abort', resolve));
    navigator.locks?.request(LOCK_PREFIX + run, () => ended).catch(() => undefined);
  }

  /** Those of the recordings whose games nobody is playing. */
  async abandoned(recordings: readonly Entry[]): Promise<Entry[]> {
    if (recordings.length === 0) return [];
    const elsewhere = await this.lockedRuns().catch(() => this.callRoll());
    // Version 1 named a run after its recording.
    return recordings.filter(
      ({ id, origin: { run } = { run: id } }) => !(this.own.get(run) ?? elsewhere.has(run)),
    );
  }

  private async lockedRuns(): Promise<Set<string>> {
    const { held = [] } = await navigator.locks.query();
    return new Set(held.map(({ name = '' }) => name.replace(LOCK_PREFIX, '')));
  }

  private async callRoll(): Promise<Set<string>> {
    const runs = new Set<string>();
    function onAnswer({ data }: MessageEvent<Message>): void {
      if (data.kind === 'here') for (const run of data.runs) runs.add(run);
    }
    this.channel.addEventListener('message', onAnswer);
    this.channel.postMessage({ kind: 'roll call' } satisfies Message);
    await new Promise((resolve) => setTimeout(resolve, ROLL_CALL_MS));
    this.channel.removeEventListener('message', onAnswer);
    return runs;
  }
}
