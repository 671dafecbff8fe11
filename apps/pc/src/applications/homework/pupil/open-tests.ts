import { type Phrase, phrase } from 'pc2005/base';
import {
  type Handout,
  type Outcome,
  type Solution,
  judge,
  passedOf,
  previewOf,
  type Preview,
} from 'pc2005/homework';
import type { Place } from 'pc2005/pascal';
import { type Work, asPart } from 'pc2005/session';
import { h } from '../../../kit/dom.ts';
import type { Launcher } from '../../../shell/launch.ts';
import { testCard, testTitle } from '../views/test-card.ts';

export const TESTS = phrase('Тесты', 'Tests');

/** The tests that a pupil may see, and how the program last did on them. */
export class OpenTests {
  readonly element = h('div', {
    class: 'open-tests sunken',
    tabindex: 0,
    role: 'region',
    'aria-label': TESTS,
  });
  private readonly previews: Preview[] = [];
  private outcomes?: readonly Outcome[];
  private isStale = false;

  constructor(
    private readonly pc: Launcher,
    private readonly handout: Handout,
    private readonly goTo: (place: Place) => unknown,
  ) {}

  get standing(): Phrase {
    const { outcomes, isStale } = this;
    const { assignment, hiddenTests } = this.handout;
    const { length } = assignment.task.tests;
    const passed = outcomes && passedOf(outcomes);
    const open = isStale
      ? phrase('После проверки программа изменилась.', 'The program has changed since it was checked.')
      : outcomes
        ? phrase(
            `Пройдено открытых тестов: ${passed} из ${length}.`,
            `Open tests passed: ${passed} of ${length}.`,
          )
        : phrase(`Открытых тестов: ${length}.`, `Open tests: ${length}.`);
    if (hiddenTests === 0) return open;
    return phrase(
      `${open.ru} Скрытых у учителя: ${hiddenTests}.`,
      `${open.en} The teacher has ${hiddenTests} hidden.`,
    );
  }

  *showExpected(): Work<void> {
    const { assignment } = this.handout;
    for (const test of assignment.task.tests) this.previews.push(yield* previewOf(assignment, test));
    this.show([]);
  }

  *check(solution: Solution): Work<true> {
    const { assignment } = this.handout;
    const { tests } = assignment.task;
    const outcomes: Outcome[] = [];
    this.markStale(false);
    for (const [index, test] of tests.entries())
      outcomes.push(yield* asPart(judge(assignment, solution, test), index, tests.length));
    this.outcomes = outcomes;
    this.show(outcomes);
    return true;
  }

  markStale(isStale = true): void {
    this.isStale = isStale && !!this.outcomes;
    this.element.classList.toggle('stale', this.isStale);
  }

  revealFirstFailure(): void {
    const failed = this.outcomes?.findIndex(({ result }) => result !== 'ok') ?? 0;
    this.element.scrollTop = (this.element.children[failed] as HTMLElement | undefined)?.offsetTop ?? 0;
  }

  private show(outcomes: readonly Outcome[]): void {
    const { pc, goTo } = this;
    const cards = this.handout.assignment.task.tests.map((test, index) =>
      testCard({
        pc,
        title: testTitle(index),
        test,
        outcome: { ...this.previews[index], ...outcomes[index] },
        goTo,
      }),
    );
    const none = h(
      'p',
      {},
      phrase('Все тесты этого задания скрыты.', "All of this task's tests are hidden."),
    );
    this.element.replaceChildren(...(cards.length > 0 ? cards : [none]));
  }
}
