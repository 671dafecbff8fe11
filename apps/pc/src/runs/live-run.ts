import { baseName } from 'pc2005/base';
import { type Drive, RunKeeper, type RunStart } from 'pc2005/drive';
import { type Question, dashboardOf, findCard } from 'pc2005/games';
import type { Options } from 'pc2005/machine';
import { withDialect } from 'pc2005/programs';
import { type Action, type Header, LiveDriver, hostClock } from 'pc2005/session';
import type { Pc } from '../pc.ts';
import { language, onLanguageChange } from '../kit/language.ts';
import { showBalloon, showPassingNote } from '../shell/balloon.ts';
import { chosenDialect } from '../storage/chosen-dialects.ts';
import { countOutcome } from './records.ts';
import { think } from './thinker.ts';

const MINUTE_MS = 60_000;
const MOST_NOTES = 3;

/** The header of a run that starts now, with a fresh seed unless one is given. */
export function freshHeader(program: string, options: Options = {}, seed?: number): Header {
  // A game that is to compute its answers behaves like a hand-written script in its other defaults too.
  const isRecordedGame = findCard(program) && options.answers !== 'computed';
  return {
    program,
    seed: seed ?? crypto.getRandomValues(new Uint32Array(1))[0],
    options: { lang: language(), ...(isRecordedGame && { answers: 'recorded', rules: '2' }), ...options },
  };
}

/** The same for a Pascal program on the disk, in the dialect that the user has chosen for it. */
export function pascalHeader(drive: Drive, path: string, seed?: number): Header {
  return withDialect(freshHeader(baseName(path), {}, seed), chosenDialect(drive, path));
}

/** The local time as a part of a file's name: `2005-09-01 09.00.00`. */
export function timeLabel(): string {
  const now = new Date();
  const [day, time] = new Date(now.getTime() - now.getTimezoneOffset() * MINUTE_MS)
    .toISOString()
    .split(/[T.]/);
  return `${day} ${time.replaceAll(':', '.')}`;
}

/** A program running in real time. It is kept on the disk, and follows the desktop's language. */
export class LiveRun {
  readonly keeper: RunKeeper;
  /** Hears how far a long search has got; 1 is a search whose end cannot be foreseen. */
  onProgress?: (share: number) => void;
  readonly driver: LiveDriver<Question>;
  private readonly lifetime = new AbortController();
  private notesShown = 0;
  private readonly balloons: HTMLElement[] = [];

  constructor(
    private readonly pc: Pc,
    private readonly start: RunStart,
    onChange: () => void,
  ) {
    const { drive, departure, presence } = pc;
    const clock = hostClock(globalThis);
    const { signal } = this.lifetime;
    const keeper = (this.keeper = new RunKeeper(drive, start, clock, timeLabel()));
    const { run, header } = start.session;
    // What was replayed on the way here has been counted already, or was somebody else's game.
    let counted = dashboardOf(run)?.outcome;
    function follow(): void {
      const outcome = dashboardOf(run)?.outcome;
      if (outcome && outcome !== counted) countOutcome(header.seed, outcome);
      counted = outcome;
      keeper.update();
      onChange();
    }
    this.driver = new LiveDriver<Question>(start.session, clock, follow, (question, reply) =>
      think(question, reply, (share) => this.onProgress?.(share)),
    );
    presence.hold(keeper.name, signal);
    departure.on('doubt', () => keeper.save(), signal);
    departure.on('leave', () => keeper.saveAll(), signal);
    departure.on('power off', () => this.stop(true), signal);
    onLanguageChange(() => this.act({ kind: 'set', name: 'lang', value: language() }), signal);
  }

  readonly act = (action: Action): void => this.driver.act(action);

  headStart(): void {
    this.driver.headStart();
  }

  /** Opens the recording so far in the player. */
  watch(): Promise<unknown> {
    const file = this.keeper.recordingPath();
    return this.pc.launch('player', file === undefined ? { text: this.start.session.text() } : { file });
  }

  /** Shows the first few of the machine's notes by the clock, and the latest of any that come after them. */
  showNotes(): void {
    const { notes } = this.start.session.run.machine;
    if (notes.length === this.notesShown) return;
    for (const note of notes.slice(this.notesShown, MOST_NOTES)) this.balloons.push(showBalloon(note));
    if (notes.length > MOST_NOTES && this.notesShown > 0) showPassingNote(notes.at(-1)!);
    this.notesShown = notes.length;
  }

  hideNotes(): void {
    for (const balloon of this.balloons) balloon.remove();
  }

  stop(isInterrupted = false): void {
    this.lifetime.abort();
    this.driver.stop();
    this.keeper.end(isInterrupted);
  }

  close(): void {
    this.stop();
    this.keeper.close();
  }
}
