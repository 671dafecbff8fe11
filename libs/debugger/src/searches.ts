// A search through the past replays stretches of the run, latest first.
import { type Handle, WriteLedger } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { type Judge, type Reading, changeJudge, culpritJudge } from './changes.ts';
import type { Execution } from './execution.ts';
import type { Goal } from './goals.ts';

/** How a search moves its debugger. */
export interface Replayer {
  readonly session: { readonly execution: Execution; readonly position: number; readonly blocked: boolean };
  /** Goes back to the start of a stretch that ends at `end`, and tells whether that is the run's start. */
  rewindFrom(end: number, mostSteps: number): Work<boolean>;
  runTo(position: number): Work<void>;
  /** To the next statement at which a goal with these landmarks may be met. */
  goOn(landmarks: Goal['landmarks'], end: number): Work<void>;
}

interface Search {
  /** Each stretch has a judge of its own. */
  newJudge(execution: Execution): Judge;
  /** Moves to where the judge is next asked, in a stretch that ends at `end`. */
  goOn(end: number): Work<void>;
}

/** Looking at each statement is slow, and what is sought is mostly near, so the stretches start short. */
const STRETCH = { first: 20_000, growth: 4 };
/** Past its first stretch, a sampled search looks so many times in as many statements as it has gone back. */
const SAMPLES = 1000;
/** A look may paint a picture. */
const LOOKS_PER_YIELD = 8;

/** Gives the judge's last answer. Where there are many, it stops short of the end, since a later part will have the last. */
function* judgeStretch({ session }: Replayer, search: Search, end: number): Work<number | undefined> {
  const judge = search.newJudge(session.execution);
  let found = judge();
  for (let looks = 1; session.position < end && !session.blocked; looks++) {
    yield* search.goOn(end);
    found = judge() ?? found;
    if (found !== undefined && looks > STRETCH.first && end - session.position > STRETCH.first) break;
    if (looks % LOOKS_PER_YIELD === 0) yield 0;
  }
  return found;
}

/** Gives the last answer up to a position. Once an answer is known, the way to it is halved. */
function* searchBack(replayer: Replayer, search: Search, last: number): Work<number | undefined> {
  const { session } = replayer;
  let known: number | undefined;
  for (let end = last, steps = STRETCH.first; end >= 0;) {
    const isFirst = yield* replayer.rewindFrom(end, steps);
    const start = session.position;
    const found = yield* judgeStretch(replayer, search, end);
    if (session.position < end && !session.blocked) known = found;
    else if (found !== undefined || isFirst) return found;
    else end = start;
    steps =
      known === undefined ? steps * STRETCH.growth : Math.max(Math.floor((end - known) / 2), STRETCH.first);
  }
  return undefined;
}

/** The last position, up to `last`, that a goal accepts. */
export function findLastMet(replayer: Replayer, goal: Goal, last: number): Work<number | undefined> {
  const newJudge: Search['newJudge'] = (execution) => () =>
    goal(execution.process.vm) ? execution.steps : undefined;
  return searchBack(replayer, { newJudge, goOn: (end) => replayer.goOn(goal.landmarks, end) }, last);
}

/** The position of the statement that last changed a reading, up to `last`. */
export function findLastChange(replayer: Replayer, read: Reading, last: number): Work<number | undefined> {
  const goOn = (end: number): Work<void> => replayer.goOn(undefined, end);
  return searchBack(replayer, { newJudge: (execution) => culpritJudge(execution, read), goOn }, last);
}

/** The same at nearly full speed. Far back it misses a change that is soon undone. */
export function* findLastingChange(
  replayer: Replayer,
  read: Reading,
  last: number,
): Work<number | undefined> {
  function goOn(end: number): Work<void> {
    const stride = last - end < STRETCH.first ? 1 : Math.floor((last - end) / SAMPLES);
    return replayer.runTo(Math.min(replayer.session.position + stride, end));
  }
  const after = yield* searchBack(
    replayer,
    { newJudge: (execution) => changeJudge(execution, read), goOn },
    last,
  );
  if (after === undefined) return undefined;
  const find = last - after < STRETCH.first ? findLastChange : findLastingChange;
  return yield* find(replayer, read, after);
}

function* ledgerUpTo(replayer: Replayer, end: number, handle: Handle, isFocused: boolean): Work<WriteLedger> {
  const { vm } = replayer.session.execution.process;
  const ledger = new WriteLedger(vm, handle, isFocused);
  vm.observer = ledger;
  yield* replayer.runTo(end);
  return ledger;
}

/** The position of the statement that last wrote a value. The stretches are replayed under a ledger. */
export function* findLastWrite(replayer: Replayer, wanted: Handle): Work<number | undefined> {
  const { session } = replayer;
  for (let end = session.position, handle = wanted, steps = STRETCH.first; ; steps *= STRETCH.growth) {
    const isFirst = yield* replayer.rewindFrom(end, steps);
    const start = session.position;
    let ledger = yield* ledgerUpTo(replayer, end, handle, true);
    if (ledger.mayHaveMissed) {
      yield* replayer.rewindFrom(end, end - start);
      ledger = yield* ledgerUpTo(replayer, end, handle, false);
    }
    const writer = ledger.lastWrite();
    if (writer !== undefined || isFirst) return writer ? writer - 1 : undefined;
    handle = ledger.earlierHandle();
    end = start;
  }
}
