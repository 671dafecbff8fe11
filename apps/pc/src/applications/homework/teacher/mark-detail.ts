import { type Phrase, decodeText, excerpt, phrase } from 'pc2005/base';
import {
  type Assignment,
  type Outcome,
  type Preview,
  type Row,
  judge,
  previewOf,
  shownName,
} from 'pc2005/homework';
import type { Work } from 'pc2005/session';
import { pascalListing } from '../../../code/prose.ts';
import { type Child, h, nodesOf } from '../../../kit/dom.ts';
import { withProgress } from '../../../shell/job.ts';
import type { Launcher } from '../../../shell/launch.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { openInDebugger, testCard } from '../views/test-card.ts';
import { legend } from './marks-table.ts';

const HOW_TO_OPEN = phrase(
  'Щелчок по клетке покажет тест и программу, а второй откроет этот запуск в отладчике.',
  'A click on a cell shows the test and the program, and a second one opens that run in the debugger.',
);
const MOST_LISTING_LENGTH = 50_000;

/** A table keeps no run, so the test is run again. */
function* outcomeOf(assignment: Assignment, { entry, marks }: Row, index: number): Work<Preview & Outcome> {
  const test = assignment.task.tests[index];
  const outcome = entry.solution ? yield* judge(assignment, entry.solution, test) : marks[index];
  return { ...(yield* previewOf(assignment, test)), ...outcome };
}

/** The main file; of a Delphi project, whose main file says nothing, every source. */
function listingOf({ entry: { solution, file, handIn } }: Row): HTMLElement {
  const isProject = /\.dpr$/i.test(solution?.main ?? '');
  const names = isProject ? solution!.folder.list!('').filter((name) => /\.pas$/i.test(name)) : [];
  const sources = solution
    ? (names.length > 0 ? names : [solution.main]).flatMap((name) => solution.folder.read(name) ?? [])
    : [];
  const listings = sources.map((bytes) =>
    pascalListing(excerpt(decodeText(bytes).trimEnd(), MOST_LISTING_LENGTH)),
  );
  return h(
    'div',
    { class: 'mark-listing' },
    h('p', { class: 'advice' }, handIn?.time ? `${file}, ${handIn.time}` : file),
    ...listings,
  );
}

/** The pane under the table of marks, with the chosen cell's test and program. */
export class MarkDetail {
  readonly element = h('div', {
    class: 'mark-detail sunken',
    tabindex: 0,
    role: 'region',
    'aria-label': phrase('Выбранный тест', 'The chosen test'),
  });
  private chosen?: { readonly title: Phrase; readonly outcome: Promise<Outcome | undefined> };

  constructor(
    private readonly pc: Launcher,
    private readonly frame: AppWindow,
  ) {}

  showLegend(remark: Child): void {
    this.chosen = undefined;
    this.element.hidden = false;
    this.element.replaceChildren(...nodesOf([remark, h('p', {}, HOW_TO_OPEN), legend()]));
  }

  async show(assignment: Assignment, row: Row, index: number): Promise<void> {
    const name = shownName(row.entry);
    const title = phrase(`${name}, тест ${index + 1}`, `${name}, test ${index + 1}`);
    const chosen = (this.chosen = {
      title,
      outcome: withProgress(title, outcomeOf(assignment, row, index), this.frame),
    });
    const outcome = await chosen.outcome;
    if (!outcome || this.chosen !== chosen) return;
    const test = assignment.task.tests[index];
    this.element.replaceChildren(testCard({ pc: this.pc, title, test, outcome }), listingOf(row));
    this.element.scrollTop = 0;
  }

  /** A program that does not compile has no run, and its listing is on show already. */
  async debug(): Promise<void> {
    const { chosen } = this;
    const outcome = await chosen?.outcome;
    if (outcome?.moment) await openInDebugger(this.pc, outcome, chosen!.title);
  }
}
