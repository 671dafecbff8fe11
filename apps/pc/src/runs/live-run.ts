import { findGame } from 'pc2005/games';
import type { Options } from 'pc2005/machine';
import { type Action, type Header, LiveDriver, type LiveSession, hostClock } from 'pc2005/session';
import { language, onLanguageChange } from '../ui/language.ts';
import { Recorder } from './recorder.ts';
import { think } from './thinker.ts';

/** The header of a run that starts now, with a fresh seed unless one is given. */
export function freshHeader(program: string, options: Options = {}, seed?: number): Header {
  return {
    program,
    seed: seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
    options: { lang: language(), ...(findGame(program) && { answers: 'recorded' }), ...options },
  };
}

/** A program running in real time. It is recorded, and follows the desktop's language. */
export class LiveRun {
  readonly recorder: Recorder;
  private readonly driver: LiveDriver;
  private readonly lifetime = new AbortController();

  constructor(
    readonly session: LiveSession,
    onChange: () => void,
    recordingId?: string,
  ) {
    this.recorder = new Recorder(session, recordingId);
    this.driver = new LiveDriver(
      session,
      hostClock(globalThis),
      () => {
        onChange();
        this.recorder.update();
      },
      think,
    );
    onLanguageChange(() => this.act({ kind: 'set', name: 'lang', value: language() }), this.lifetime.signal);
  }

  readonly act = (action: Action): void => this.driver.act(action);

  stop(): void {
    this.lifetime.abort();
    this.driver.stop();
    this.recorder.finish();
  }
}
