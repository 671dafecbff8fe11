import { phrase } from 'pc2005/base';
import { callStack, placeOf } from 'pc2005/pascal';
import type { Outcome } from './outcome.ts';
import type { Ending, Stand } from './stand.ts';
import { timeWords } from './task.ts';

const FLOOD = phrase('программа выводит без конца', 'the program writes without end');

/** How a run went wrong, whatever the test wanted of it. */
export function mishapOf({ process }: Stand, ending: Ending, timeMs: number): Outcome | undefined {
  const { failure } = process;
  if (failure) return { result: 'error', cause: failure.phrase, place: placeOf(failure) };
  if (ending !== 'time' && ending !== 'flood') return undefined;
  const [frame] = callStack(process.vm);
  const limit = timeWords(timeMs);
  const slow = phrase(
    `программа не уложилась в ${limit.ru}: цикл не кончается или способ слишком медленный`,
    `the program took over ${limit.en}: a loop has no end, or the method is too slow`,
  );
  return { result: ending, cause: ending === 'time' ? slow : FLOOD, place: frame && placeOf(frame.at) };
}
