import { phrase } from 'pc2005/base';
import { icon } from '../../../art/icons.ts';
import { rareIcon } from '../../../art/rare-icons.ts';
import { type Child, button, h } from '../../../kit/dom.ts';
import type { Pc } from '../../../pc.ts';
import type { Launch } from '../../../shell/launch.ts';
import { allLessons } from './catalogue.ts';
import { progressIn } from './notebook.ts';
import type { PageEntry } from './page-bar.ts';

export const ALL_LESSONS = phrase('Все уроки', 'All lessons');

interface EndingLesson {
  readonly pc: Pc;
  readonly path: string;
  turnTo(page: number): unknown;
  leaveFor(launch: Launch): unknown;
}

function waysOn(lesson: EndingLesson): Child[] {
  // An iframe shows one lesson.
  if (document.body.classList.contains('embedded')) return [];
  const lessons = allLessons(lesson.pc.drive);
  const at = lessons.findIndex(({ path }) => path === lesson.path);
  const next = at >= 0 && !lessons[at + 1]?.number === !lessons[at].number ? lessons[at + 1] : undefined;
  const label = next && phrase(`Следующий урок: ${next.title.ru}`, `Next lesson: ${next.title.en}`);
  return [
    next && button([icon(rareIcon('forward')), label], () => lesson.leaveFor({ file: next.path })),
    button([icon('lessons'), ALL_LESSONS], () => lesson.leaveFor({})),
  ];
}

/** Under the last page: whether the lesson is done, and where to go from here. */
export function closingCard(lesson: EndingLesson, pages: readonly PageEntry[]): HTMLElement {
  const { isDone } = progressIn(lesson.path);
  const left = pages.flatMap(({ title, isPassed }, index) =>
    isPassed === false ? [button(title, () => lesson.turnTo(index))] : [],
  );
  const words = isDone
    ? phrase('Урок пройден.', 'The lesson is done.')
    : phrase('Чтобы пройти урок, осталось выполнить:', 'To finish the lesson, pass what is left:');
  return h(
    'div',
    { class: `closing outcome ${isDone ? 'right' : ''}` },
    h('p', {}, h('strong', {}, words)),
    !isDone && h('p', { class: 'button-row' }, ...left),
    h('p', { class: 'button-row' }, ...waysOn(lesson)),
  );
}
