import type { Work } from 'pc2005/session';
import type { Debugger } from '../debugger.ts';
import { RowMaker, type TraceRow } from './rows.ts';
import { Tracer } from './tracer.ts';

/** How many steps the table reaches back at first, and again each time it is asked to. */
export const STRETCH = 2000;
const MOST_ROWS = 20_000;

/** Rows being made from some step on, by a run of their own. */
class Scribe {
  private tracer?: Tracer;
  private readonly maker: RowMaker;
  private state: 'approaching' | 'between' | 'within' | 'blocked' = 'approaching';

  constructor(
    private readonly session: Debugger,
    columns: readonly string[],
    /** The last step that is written down. */
    public position: number,
  ) {
    this.maker = new RowMaker(columns);
  }

  /** It may be broken off at any yield, and asked again. */
  *writeUpTo(end: number, rows: TraceRow[]): Work<void> {
    const { session, maker, position } = this;
    const tracer = (this.tracer ??= new Tracer(
      session.program,
      yield* session.copyBefore(position),
      position,
    ));
    while (this.position < end && this.state !== 'blocked') {
      if (this.state === 'between') {
        tracer.begin();
        this.state = 'within';
      }
      const outcome = tracer.advance(session.inputs);
      if (outcome !== 'going') {
        if (this.state === 'approaching') maker.start(tracer.vm);
        else {
          const row = maker.row(tracer.vm, tracer.take());
          if (row) rows.push(row);
          this.position++;
        }
        this.state = outcome === 'blocked' ? 'blocked' : 'between';
      }
      yield 0;
    }
  }
}

/** The rows of the stretch of a run that leads up to where its debugger stands. Making them never moves the debugger. */
export class TraceLog {
  /** They may go on past the debugger's position, after it has gone back. */
  rows: TraceRow[] = [];
  /** The rows are of the steps after this one. */
  start = 0;
  private end = 0;
  private scribe?: Scribe;
  private forksSeen: number;

  constructor(
    readonly session: Debugger,
    readonly columns: readonly string[],
  ) {
    this.forksSeen = session.forks.length;
  }

  /** How many steps would have to be traced to get to a position. */
  distanceTo(position: number): number {
    return position < this.start ? STRETCH : Math.max(position - this.end, 0);
  }

  /** It may be broken off at any yield. */
  *reach(position: number): Work<void> {
    this.dropChangedFuture();
    const isOutside = position - this.end > STRETCH || (this.start > 0 && position <= this.start);
    if (isOutside) this.restartAt(Math.max(position - STRETCH, 0));
    if (position <= this.end) return;
    const scribe = (this.scribe ??= new Scribe(this.session, this.columns, this.end));
    for (const progress of scribe.writeUpTo(position, this.rows)) {
      this.end = scribe.position;
      yield progress;
    }
    if (this.rows.length > MOST_ROWS) this.start = this.rows.splice(0, STRETCH).at(-1)!.step;
  }

  /** Adds the stretch before the first row. */
  *reachBack(): Work<void> {
    const { start } = this;
    const earlier = Math.max(start - STRETCH, 0);
    const rows: TraceRow[] = [];
    yield* new Scribe(this.session, this.columns, earlier).writeUpTo(start, rows);
    this.rows = rows.concat(this.rows);
    this.start = earlier;
  }

  private restartAt(position: number): void {
    this.rows = [];
    this.start = this.end = position;
    this.scribe = undefined;
  }

  /** New input changes the statement that was under way when it was given, and all after it. */
  private dropChangedFuture(): void {
    const { forks } = this.session;
    const first = forks.slice(this.forksSeen).reduce((least, step) => Math.min(least, step), Infinity);
    this.forksSeen = forks.length;
    if (first > this.end + 1) return;
    this.end = Math.min(Math.max(first - 1, 0), this.end);
    this.start = Math.min(this.start, this.end);
    this.rows = this.rows.filter(({ step }) => step <= this.end);
    this.scribe = undefined;
  }
}
