import { phrase } from 'pc2005/base';
import { keyOf } from 'pc2005/drive';
import {
  type Progress,
  type Replies,
  type Reply,
  type Verdict,
  parseProgress,
  printProgress,
  repliesFrom,
} from 'pc2005/lessons';
import { readSetting, writeSetting } from '../../../kit/settings.ts';
import { choose } from '../../../shell/dialog.ts';
import type { AppWindow } from '../../../shell/window.ts';

const LAST_LESSON = 'last-lesson';

/** What the browser would not store lasts until the tab closes. */
const unstored = new Map<string, string>();

const read = (name: string): string | undefined => unstored.get(name) ?? readSetting(name);

function write(name: string, value: string | undefined): void {
  if (writeSetting(name, value) || value === undefined) unstored.delete(name);
  else unstored.set(name, value);
}

const progressKey = (path: string): string => `lesson ${keyOf(path)}`;
const repliesKey = (path: string): string => `lesson-replies ${keyOf(path)}`;

export const isStarted = (path: string): boolean => read(progressKey(path)) !== undefined;
export const progressIn = (path: string): Progress => parseProgress(read(progressKey(path)));
export const lastLesson = (): string | undefined => read(LAST_LESSON);

export function saveProgress(path: string, progress: Progress): void {
  write(progressKey(path), printProgress(progress));
  write(LAST_LESSON, path);
}

export function forgetProgress(path: string): void {
  write(progressKey(path), undefined);
  write(repliesKey(path), undefined);
}

function storedReplies(path: string): Replies {
  try {
    return repliesFrom(JSON.parse(read(repliesKey(path)) ?? '{}'));
  } catch {
    return {};
  }
}

/** What a student has done with an exercise since its lesson was opened. */
export interface Attempt {
  hints: number;
  verdict?: Verdict;
}

/** What a student has answered in a lesson. It outlasts a page, and a change of language. */
export class Notebook {
  private readonly attempts = new Map<number, Attempt>();
  private replies: Replies;

  /** Without a `path`, as in a preview, nothing is stored. `lent` replies are a link's, and are not stored either. */
  constructor(
    private readonly path?: () => string,
    lent: Replies = {},
  ) {
    this.replies = { ...(path && storedReplies(path())), ...lent };
  }

  replyAt(page: number, stage: number): Reply {
    return this.replies[`${page}.${stage}`] ?? {};
  }

  repliesOn(page: number): Replies {
    return Object.fromEntries(Object.entries(this.replies).filter(([key]) => key.startsWith(`${page}.`)));
  }

  note(page: number, stage: number, reply: Reply): void {
    const entry = { [`${page}.${stage}`]: reply };
    this.replies = { ...this.replies, ...entry };
    const path = this.path?.();
    if (path) write(repliesKey(path), JSON.stringify({ ...storedReplies(path), ...entry }));
  }

  attemptAt(exercise: number): Attempt {
    if (!this.attempts.has(exercise)) this.attempts.set(exercise, { hints: 0 });
    return this.attempts.get(exercise)!;
  }

  clear(): void {
    this.replies = {};
    this.attempts.clear();
    if (this.path) forgetProgress(this.path());
  }
}

export async function confirmForgetting(owner: AppWindow, isAll = false): Promise<boolean> {
  const question = isAll
    ? phrase('Забыть ответы и отметки во всех уроках?', 'Forget the answers and ticks of every lesson?')
    : phrase('Забыть ответы и отметки в этом уроке?', "Forget this lesson's answers and ticks?");
  const comfort = phrase(' Ваши программы останутся на диске.', ' Your programs stay on the disk.');
  return !!(await choose(
    phrase('Уроки', 'Lessons'),
    [question, comfort],
    [[phrase('Забыть', 'Forget'), true]],
    owner,
  ));
}
