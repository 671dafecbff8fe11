import { baseName, encodeText } from 'pc2005/base';
import type { HostClock } from 'pc2005/session';
import type { Drive } from '../drive.ts';
import { RECORDINGS, childPath, safeName, stemOf } from '../state/names.ts';
import type { Entry, Origin } from '../storage/entry.ts';
import { OpenFile } from '../views/open-file.ts';
import type { RunStart } from './run-start.ts';

/** A program that runs on by itself is recorded again after this much virtual time; unless it has come to rest, as much real time too. */
const BUSY_RECORD_MS = 2000;

/** Keeps a session's script on the disk. The file is the user's: an edit or a deletion of it stands. */
export class Recorder {
  private readonly file: OpenFile;
  private recorded = { actions: 0, inputs: 0, timeMs: 0, atMs: -Infinity, unfinished: false };

  /** `label` follows the program's name in the name of a new recording. */
  constructor(
    drive: Drive,
    private readonly start: RunStart,
    private readonly clock: HostClock,
    label: string,
  ) {
    const { recording, session } = start;
    const name = safeName(`${stemOf(baseName(session.header.program))} ${label}.keys`);
    this.file = new OpenFile(drive, recording?.path ?? childPath(RECORDINGS, name), !recording);
    this.file.bytes = recording?.bytes;
  }

  get hasBegun(): boolean {
    return !!this.file.bytes;
  }

  get isDeleted(): boolean {
    return this.file.isDeleted;
  }

  get path(): string {
    return this.file.path;
  }

  get size(): number {
    return this.file.bytes?.length ?? 0;
  }

  get isBehind(): boolean {
    const { actions, run, isUnderWay } = this.start.session;
    const { recorded } = this;
    const isDue = run.wakeMs === Infinity || this.clock.now() - recorded.atMs >= BUSY_RECORD_MS;
    const hasRunOn = isDue && run.timeMs - recorded.timeMs >= BUSY_RECORD_MS;
    return actions !== recorded.actions || isUnderWay !== recorded.unfinished || hasRunOn;
  }

  /** A game that `goesOn` may be offered back later. After an edit, new moves go to a copy. */
  record(origin: Origin, goesOn: boolean): void {
    const { session } = this.start;
    const { actions, inputs, run } = session;
    const unfinished = goesOn && session.isUnderWay;
    const isOverruled = this.file.isDeleted || (this.file.isOutdated && inputs === this.recorded.inputs);
    this.recorded = { actions, inputs, timeMs: run.timeMs, atMs: this.clock.now(), unfinished };
    if (!isOverruled) this.file.write(encodeText(session.text()), { worth: 'recording', unfinished, origin });
  }

  close(): void {
    this.file.close();
  }
}

/** The games that were cut short, or are still being played somewhere; the latest first. */
export function unfinishedRecordings(drive: Drive): Entry[] {
  return drive
    .walk()
    .flatMap(({ entry }) => (entry?.unfinished ? entry : []))
    .sort((a, b) => b.modified - a.modified);
}

/** Keeps a recording, but stops offering its game. */
export function giveUp(drive: Drive, id: string): void {
  const entry = drive.entry(id);
  if (!entry?.unfinished || entry.deleted) return;
  const file = new OpenFile(drive, entry.path);
  file.write(entry.bytes!, { unfinished: false });
  file.close();
}
