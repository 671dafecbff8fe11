import type { HostClock } from 'pc2005/session';
import type { Drive } from '../drive.ts';
import { ProgramFiles } from './program-files.ts';
import { Recorder } from './recorder.ts';
import type { RunStart } from './run-start.ts';

/** Quick keys, and a program that runs by itself, share one save. */
const SAVE_DELAY_MS = 100;
/** Large files are rewritten less often: this many bytes earn a millisecond's pause. */
const BYTES_PER_MS = 2000;

/** Keeps a live run on the disk, its recording and its program's files alike, however it began and however it ends. */
export class RunKeeper {
  /** Names this run among all tabs. */
  readonly name: string;
  private readonly files: ProgramFiles;
  private readonly recorder: Recorder;
  private cancelTimer?: () => void;
  private hasEnded = false;

  constructor(
    drive: Drive,
    private readonly start: RunStart,
    private readonly clock: HostClock,
    label: string,
  ) {
    this.name = drive.newId();
    this.files = new ProgramFiles(drive, start);
    this.recorder = new Recorder(drive, start, clock, label);
    // Other tabs must learn at once that the game has been taken up.
    if (start.recording) this.record(true);
    this.update();
  }

  get isRecordingDeleted(): boolean {
    return this.recorder.isDeleted;
  }

  get folder(): string | undefined {
    return this.files.folder;
  }

  get staleFile(): string | undefined {
    return this.hasEnded ? undefined : this.files.staleFile;
  }

  /** Call after every change of the run. It saves a moment later, so that saving never delays the pixels. */
  update(): void {
    if (this.hasEnded || this.cancelTimer) return;
    const pause = Math.max(SAVE_DELAY_MS, (this.files.size + this.recorder.size) / BYTES_PER_MS);
    this.cancelTimer = this.clock.after(pause, () => this.save());
  }

  /** Saves what is new, now. */
  save(): void {
    if (this.hasEnded) return;
    this.stopTimer();
    const hasWritten = this.files.carry();
    if (this.isWorthRecording(hasWritten) && (hasWritten || this.recorder.isBehind)) this.record(true);
  }

  /** Saves this very moment, for a page that may never come back. */
  saveAll(goesOn = true): void {
    if (this.hasEnded) return;
    this.stopTimer();
    const hasWritten = this.files.carry();
    if (this.isWorthRecording(hasWritten && goesOn)) this.record(goesOn);
  }

  /** The path of the recording up to now. A game with no move has none, nor has one whose recording was deleted. */
  recordingPath(): string | undefined {
    this.saveAll();
    const isGame = !!this.start.session.program.progress;
    if (!this.recorder.hasBegun && !isGame) this.record(!this.hasEnded);
    return this.recorder.hasBegun && !this.recorder.isDeleted ? this.recorder.path : undefined;
  }

  /** A run that `isInterrupted` was not ended by its user, and will be offered back. */
  end(isInterrupted = false): void {
    this.saveAll(isInterrupted);
    this.hasEnded = true;
  }

  /** Call when nothing shows the run any more. */
  close(): void {
    this.end();
    this.files.close();
    this.recorder.close();
  }

  /** A program that is half-way through its files is recorded even without input, so that it can be continued. */
  private isWorthRecording(hasWritten: boolean): boolean {
    const { hasMoves, isUnderWay } = this.start.session;
    return this.recorder.hasBegun || hasMoves || (hasWritten && isUnderWay);
  }

  private record(goesOn: boolean): void {
    this.recorder.record({ run: this.name, folder: this.files.folder }, goesOn);
  }

  private stopTimer(): void {
    this.cancelTimer?.();
    this.cancelTimer = undefined;
  }
}
