import { baseName, encodeText } from 'pc2005/machine';
import type { LiveSession } from 'pc2005/session';
import { drive } from '../storage/drive.ts';
import { uniqueId } from '../storage/stored-file.ts';
import { onPageLeave } from '../storage/watch-storage.ts';

export const RECORDINGS = 'Recordings';
/** A long recording is rewritten less often: this many characters earn a millisecond's pause. */
const CHARACTERS_PER_MS = 200;
const BUSY_SAVE_MS = 2000;

export const lockName = (id: string): string => `pc2005-recording-${id}`;

function recordingPath(program: string): string {
  const now = new Date();
  const stamp = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 19);
  return `${RECORDINGS}/${baseName(program).replace(/\.\w+$/, '')} ${stamp.replace('T', ' ').replaceAll(':', '.')}.keys`;
}

/** Keeps a session's script on the disk while it is played. */
export class Recorder {
  private readonly lifetime = new AbortController();
  private readonly firstPath: string;
  private saved = { actions: -1, timeMs: 0, length: 0 };
  private timer?: number;

  /** With an `id`, it goes on writing that unfinished recording. */
  constructor(
    private readonly session: LiveSession,
    private readonly id = uniqueId(),
  ) {
    const { signal } = this.lifetime;
    this.firstPath = recordingPath(session.header.program);
    // The lock tells other tabs that this game is not abandoned; the browser frees it if the tab dies.
    const closed = new Promise((resolve) => signal.addEventListener('abort', resolve));
    navigator.locks?.request(lockName(id), () => closed).catch(() => undefined);
    onPageLeave(() => this.save(), signal);
    this.update();
  }

  /** Saves after the pixels are out, so that recording never delays them. */
  update(): void {
    const { actions, run } = this.session;
    if (actions === this.saved.actions && run.timeMs - this.saved.timeMs < BUSY_SAVE_MS) return;
    if (!this.lifetime.signal.aborted)
      this.timer ??= window.setTimeout(() => this.save(), this.saved.length / CHARACTERS_PER_MS);
  }

  /** Returns the recording's path. */
  save(): string {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { actions, run } = this.session;
    const text = this.session.text();
    const old = drive.store.files.get(this.id);
    const path = old?.path ?? drive.disk.freePath(this.firstPath);
    const unfinished = !this.lifetime.signal.aborted && (actions > 0 || !!old?.unfinished);
    drive.store.put({ id: this.id, path, bytes: encodeText(text), unfinished });
    this.saved = { actions, timeMs: run.timeMs, length: text.length };
    return path;
  }

  finish(): void {
    if (this.lifetime.signal.aborted) return;
    this.lifetime.abort();
    this.save();
  }
}
