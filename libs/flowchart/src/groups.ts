// Simple statements that share one block: a worded line, and the calls that set up a text screen.
import type { Statement } from 'pc2005/pascal';
import type { ChartedRoutine } from './routines.ts';
import { meaningOf } from './scope.ts';
import { callIn } from './statements.ts';

const SIMPLE_KINDS = ['call', 'assign', 'var'];
const JUMPS = ['break', 'continue', 'exit', 'halt'];
const SCREEN_SETTER = /^(gotoxy|textcolor|textbackground|clrscr|clreol|window|(high|low|norm)video)$/;
/** More would be hard to read as one block. */
const MOST_SETTERS = 4;

const isPlain = (statement: Statement): boolean =>
  SIMPLE_KINDS.includes(statement.kind) && !JUMPS.includes(callIn(statement).word ?? '');

/** Whether a comment speaks of it. */
export const isMarked = (statement: Statement, { wording }: ChartedRoutine): boolean =>
  !!wording && (wording.texts.has(statement) || wording.folds.has(statement));

/** The statements from `start` on, for as long as they `belong`. */
function runOf(list: readonly Statement[], start: number, belongs: (index: number) => boolean): Statement[] {
  let end = start;
  while (end < list.length && belongs(end)) end++;
  return list.slice(start, end);
}

/** The plain statements that a comment on their whole line words. */
export function wordedLine(list: readonly Statement[], start: number, routine: ChartedRoutine): Statement[] {
  const { file, line } = list[start].at;
  if (!routine.wording?.wholeLines.has(list[start])) return [];
  return runOf(list, start, (index) => {
    const own = list[index];
    const isFree = index === start || !isMarked(own, routine);
    return isFree && isPlain(own) && own.at.line === line && own.at.file === file;
  });
}

export function setsScreen(statement: Statement, routine: ChartedRoutine): boolean {
  const { word = '' } = callIn(statement);
  return SCREEN_SETTER.test(word) && !meaningOf(word, routine.scope) && !isMarked(statement, routine);
}

/** Such calls in a row, up to the one that `isTaken` by another block. */
export function screenSetters(
  list: readonly Statement[],
  start: number,
  routine: ChartedRoutine,
  isTaken: (index: number) => boolean,
): Statement[] {
  return runOf(
    list,
    start,
    (index) => index < start + MOST_SETTERS && setsScreen(list[index], routine) && !isTaken(index),
  );
}
