import { type Phrase, phrase } from 'pc2005/base';
import type { Point, Surface } from 'pc2005/graphabc';
import type { Place } from 'pc2005/pascal';
import type { SharedMoment } from 'pc2005/session';
import type { Difference } from './compare.ts';

/** A mark's words for programs. */
export type Verdict = 'ok' | 'wrong' | 'error' | 'time' | 'compile';
/** People are told more: a flood of output is not just slow, and a damaged file is no error of Pascal. */
export type Result = Verdict | 'flood' | 'damaged';

export const RESULTS: Readonly<Record<Result, { verdict: Verdict; sign: string; words: Phrase }>> = {
  ok: { verdict: 'ok', sign: '+', words: phrase('верно', 'right') },
  wrong: { verdict: 'wrong', sign: 'W', words: phrase('неверный ответ', 'wrong answer') },
  error: { verdict: 'error', sign: 'E', words: phrase('ошибка выполнения', 'run-time error') },
  time: { verdict: 'time', sign: 'T', words: phrase('время вышло', 'out of time') },
  flood: { verdict: 'time', sign: 'O', words: phrase('слишком много вывода', 'too much output') },
  compile: { verdict: 'compile', sign: 'C', words: phrase('не компилируется', 'does not compile') },
  damaged: { verdict: 'compile', sign: '?', words: phrase('файл не читается', 'unreadable file') },
};

/** What a table keeps of a test. */
export interface Mark {
  readonly result: Result;
  readonly cause?: Phrase;
  readonly place?: Place;
}

/** All that can be shown of a test. It holds the whole run, so it is not kept for long. */
export interface Outcome extends Mark {
  readonly expected?: string;
  readonly actual?: string;
  readonly difference?: Difference;
  readonly expectedPicture?: Surface;
  readonly actualPicture?: () => Surface;
  readonly differingPixel?: Point;
  /** The run as a script, at the statement that is most worth a look. */
  readonly moment?: () => SharedMoment;
}

export function causeWords({ cause, place, result }: Mark): Phrase {
  const { ru, en } = cause ?? RESULTS[result].words;
  return place
    ? phrase(`${place.file}, строка ${place.line}: ${ru}`, `${place.file}, line ${place.line}: ${en}`)
    : { ru, en };
}
