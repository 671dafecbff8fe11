import {
  LANGUAGES,
  type Language,
  type Phrase,
  PhrasedError,
  baseName,
  decodeText,
  extensionOf,
  phrase,
} from 'pc2005/base';
import type { Drive, Item } from 'pc2005/drive';
import { type Lesson, type LessonSize, exercisesOf, outlineOf, parseLesson } from 'pc2005/lessons';

export interface Summary {
  readonly title: Phrase;
  readonly blurb: Phrase;
  readonly size: LessonSize;
}

export interface Listed extends Summary {
  readonly path: string;
  /** Its place in the course. The user's own lessons have none. */
  readonly number?: number;
}

export const LESSONS = phrase('Уроки', 'Lessons');
export const LESSON_FILES = { label: LESSONS, extensions: ['.md'] };

/** The parts of the course, by the number of their last lesson. */
const PARTS: readonly (readonly [last: number, title: Phrase])[] = [
  [4, phrase('Пятнашки', 'Fifteen')],
  [7, phrase('Четыре в ряд и рисование', 'Four in a row, and drawing')],
  [9, phrase('Как играет компьютер', 'How the computer plays')],
  [Infinity, phrase('Алгоритмы, выросшие из игр', 'Algorithms that grow out of the games')],
];
const OWN_LESSONS = phrase('Ваши уроки', 'Your lessons');
/** Larger Markdown is some other kind of document, and would hold up the list. */
const MOST_BYTES = 2 ** 20;

const summaries = new WeakMap<Uint8Array, Summary | undefined>();

export const isMarkdown = (path: string): boolean => extensionOf(path) === '.md';

/** A file that sets homework, and drives no debugger, belongs to «Домашние задания». */
export const isTaskText = (text: string): boolean =>
  /^\s*[`~]{3,}\s*task\b/im.test(text) && !/^[`~]{3,}\s*keys\b/im.test(text);

export const partOf = ({ number }: Listed): Phrase =>
  number ? PARTS.find(([last]) => number <= last)![1] : OWN_LESSONS;

/** A lesson that is written in the other language alone is read in that one. */
export function lessonIn(text: string, language: Language): Lesson {
  const written = [language, ...LANGUAGES].find((candidate) => outlineOf(text, candidate).title);
  return parseLesson(text, written ?? language);
}

/** A lesson in one language alone goes by that one's words in both. */
export function summaryOf(text: string): Summary & { readonly isLesson: boolean } {
  const ru = outlineOf(text, 'ru');
  const en = outlineOf(text, 'en');
  const fuller = ru.pages.length >= en.pages.length ? ru : en;
  return {
    title: phrase(ru.title || en.title, en.title || ru.title),
    blurb: phrase(ru.blurb, en.blurb),
    size: { pages: fuller.pages.length, exercises: exercisesOf(fuller).length },
    isLesson: ru.isLesson || en.isLesson,
  };
}

/** One file that cannot be read must not spoil the list. */
function lessonSummary(bytes: Uint8Array): Summary | undefined {
  try {
    const text = decodeText(bytes);
    const summary = summaryOf(text);
    return summary.isLesson && !isTaskText(text) ? summary : undefined;
  } catch (error) {
    if (error instanceof PhrasedError) return undefined;
    throw error;
  }
}

function cachedSummary(bytes: Uint8Array): Summary | undefined {
  if (!summaries.has(bytes) && bytes.length <= MOST_BYTES) summaries.set(bytes, lessonSummary(bytes));
  return summaries.get(bytes);
}

const byPath = new Intl.Collator('en', { numeric: true }).compare;

/** The course in its order, then the user's own. */
export function markdownFiles(drive: Drive): Item[] {
  return drive
    .walk()
    .filter(({ name }) => isMarkdown(name))
    .sort((a, b) => Number(!a.isShipped) - Number(!b.isShipped) || byPath(a.path, b.path));
}

export function allLessons(drive: Drive): Listed[] {
  return markdownFiles(drive).flatMap(({ path, bytes, original }) => {
    const summary = (bytes && cachedSummary(bytes)) ?? (original && cachedSummary(original));
    return summary ? [{ ...summary, path, number: original && parseInt(baseName(path)) }] : [];
  });
}
