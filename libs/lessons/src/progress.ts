import type { Reply } from './questions.ts';

/** How far a student has got in a lesson. Pages and exercises count from 0. */
export interface Progress {
  readonly page: number;
  readonly passed: readonly number[];
  readonly isDone: boolean;
}

export interface LessonSize {
  readonly pages: number;
  readonly exercises: number;
}

/** By the page and the stage of their questions. */
export type Replies = Readonly<Record<string, Reply>>;

/** Reads `PAGE[ passed N,N…][ done]`. */
export function parseProgress(text = ''): Progress {
  const passed = /passed ([\d,]+)/.exec(text)?.[1].split(',').map(Number) ?? [];
  return { page: Math.max(parseInt(text) || 0, 0), passed, isDone: text.endsWith('done') };
}

export function printProgress({ page, passed, isDone }: Progress): string {
  return `${page}${passed.length > 0 ? ` passed ${passed.join(',')}` : ''}${isDone ? ' done' : ''}`;
}

export const passedCount = ({ passed }: Progress, { exercises }: LessonSize): number =>
  passed.filter((index) => index < exercises).length;

/** A lesson is done when all its exercises are passed, or, having none, at its last page. It then stays done. */
function judged(progress: Progress, size: LessonSize): Progress {
  const isThrough =
    size.exercises > 0 ? passedCount(progress, size) === size.exercises : progress.page >= size.pages - 1;
  return { ...progress, isDone: progress.isDone || isThrough };
}

export const withPage = (progress: Progress, page: number, size: LessonSize): Progress =>
  judged({ ...progress, page }, size);

export function withPassed(progress: Progress, exercise: number, size: LessonSize): Progress {
  return judged(
    { ...progress, passed: [...new Set([...progress.passed, exercise])].sort((a, b) => a - b) },
    size,
  );
}

/** Replies out of storage or a link, without whatever is malformed. */
export function repliesFrom(stored: unknown): Replies {
  const entries = Object.entries(stored && typeof stored === 'object' ? stored : {});
  return Object.fromEntries(
    entries.map(([key, value]): [string, Reply] => {
      const { text, isGiven, tried } = (value ?? {}) as Record<string, unknown>;
      return [
        key,
        {
          ...(typeof text === 'string' && { text }),
          ...(isGiven === true && { isGiven }),
          ...(Array.isArray(tried) && { tried: tried.filter(Number.isInteger) }),
        },
      ];
    }),
  );
}
