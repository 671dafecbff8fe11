import { type Phrase, baseName, phrase, windowsPath } from 'pc2005/base';
import type { Exercise, Markdown } from 'pc2005/lessons';
import type { DiskFile } from 'pc2005/machine';
import type { Place } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { icon } from '../../../art/icons.ts';
import { rareIcon } from '../../../art/rare-icons.ts';
import { type Child, button, h, nodesOf } from '../../../kit/dom.ts';
import { inSlices } from '../../../kit/slices.ts';
import type { Pc } from '../../../pc.ts';
import { CANCEL, choose, errorWords } from '../../../shell/dialog.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import type { Attempt } from './notebook.ts';
import type { Typesetter } from '../../../code/prose.ts';
import { StudentCopy } from './student-copy.ts';
import { verdictBox } from './verdict.ts';

const CHECK = phrase('Проверить', 'Check');
const TAKE_ANSWER = phrase('Подставить ответ', 'Put the answer in');
const START_AGAIN = phrase('Начать заново', 'Start again');
const CONTINUE = phrase('Продолжить с неё', 'Go on from it');

export interface ExerciseSetting {
  readonly pc: Pc;
  readonly frame: AppWindow;
  readonly lessonPath: string;
  readonly attempt: Attempt;
  readonly typeset: Typesetter;
  readonly signal: AbortSignal;
  isPassed(): boolean;
  onPassed(): void;
}

function answerListing(answer: string): HTMLElement {
  const tags: Readonly<Record<string, 'del' | 'ins'>> = { '-': 'del', '+': 'ins' };
  return h(
    'pre',
    { class: 'lesson-code' },
    ...answer.split('\n').map((line) => h(tags[line[0]] ?? 'span', {}, `${line}\n`)),
  );
}

/** The student changes a copy of a listing, which is tried by the lesson's trials. */
export class ExerciseCard {
  readonly element: HTMLElement;
  private readonly copy: StudentCopy;
  private readonly badge = h('b', {}, phrase('✓ выполнено', '✓ passed'));
  private readonly offer = h('p', { class: 'former-work' });
  private readonly verdict = h('div', { role: 'status', class: 'verdict' });
  private readonly hintList = h('div', { role: 'status' });
  private readonly hintButton = button('', () => this.addHint());
  private working?: AbortController;

  constructor(
    private readonly exercise: Exercise,
    private readonly hints: readonly Markdown[],
    private readonly setting: ExerciseSetting,
  ) {
    const { index, answer } = exercise.blocks;
    this.copy = new StudentCopy(setting.pc.drive, setting.lessonPath, exercise);
    const action = (label: Phrase, run: () => Promise<void>, picture?: string): HTMLElement =>
      button([picture && icon(picture), label], () => this.act(run));
    this.element = h(
      'section',
      { class: 'exercise' },
      h(
        'header',
        {},
        h('strong', {}, phrase(`Задание ${index + 1}`, `Exercise ${index + 1}`)),
        h('span', { class: 'spacer' }, baseName(exercise.file)),
        this.badge,
      ),
      this.offer,
      h(
        'p',
        { class: 'button-row' },
        action(phrase('Открыть листинг', 'Open the listing'), () => this.edit(), 'pascal'),
        action(CHECK, () => this.check(), rareIcon('tick')),
      ),
      this.verdict,
      this.hintList,
      h(
        'p',
        { class: 'button-row' },
        this.hintButton,
        action(START_AGAIN, () => this.startAgain(), 'tools/restart'),
      ),
      answer &&
        h(
          'details',
          {},
          h('summary', {}, phrase('Ответ', 'The answer')),
          answerListing(answer.text),
          h(
            'p',
            {},
            action(TAKE_ANSWER, () => this.takeAnswer()),
          ),
        ),
    );
    this.showHints();
    this.showState();
    setting.signal.addEventListener('abort', () => this.working?.abort());
  }

  /** One action at a time: another one ends the one before. */
  private async act(run: () => Promise<void>): Promise<void> {
    this.working?.abort();
    this.working = new AbortController();
    try {
      await run();
    } catch (error) {
      const words = errorWords(error, baseName(this.setting.lessonPath));
      this.verdict.replaceChildren(h('p', { class: 'error' }, words));
    }
  }

  /** Work that takes a while shows its progress and can be cancelled, and then gives nothing. */
  private async work<Result>(work: Work<Result>): Promise<Result | undefined> {
    const working = this.working!;
    const bar = h('progress', { value: 0, 'aria-label': CHECK });
    const row = h(
      'p',
      { class: 'button-row' },
      phrase('Идёт проверка…', 'Checking…'),
      bar,
      button(CANCEL.label, () => working.abort()),
    );
    const result = await inSlices(work, working.signal, (share) => {
      bar.value = share;
      if (!row.isConnected) this.verdict.replaceChildren(row);
    });
    if (row.isConnected) this.showState();
    return result;
  }

  private async edit(place?: Place): Promise<void> {
    const { copy, exercise } = this;
    const start =
      place ?? (copy.exists ? undefined : { file: exercise.file, line: exercise.firstLine, column: 1 });
    if (!(await this.work(copy.complete()))) return;
    const at = start && {
      file: copy.pathOf(start.file),
      line: String(start.line),
      column: String(start.column),
    };
    await this.setting.pc.launch('pascal', at ?? { file: copy.path });
    const page = this.element.closest('.lesson');
    if (page && windows.active !== this.setting.frame) windows.active?.placement.keepClearOf(page);
  }

  private async check(): Promise<void> {
    const verdict = await this.work(this.exercise.check(this.copy.folder));
    if (!verdict) return;
    this.setting.attempt.verdict = verdict;
    if (!verdict.setback) this.setting.onPassed();
    this.showState();
    this.verdict.scrollIntoView({ block: 'nearest' });
  }

  private async takeAnswer(): Promise<void> {
    if (await this.replace(TAKE_ANSWER, this.copy.fresh(this.exercise.solution))) await this.check();
  }

  private async startAgain(): Promise<void> {
    if (!(await this.replace(START_AGAIN, this.copy.fresh()))) return;
    this.verdict.replaceChildren(
      h('p', {}, phrase('Листинг снова такой, как в начале.', 'The listing is as it was at the start.')),
    );
  }

  /** Asks before it writes over the student's own text, and tells whether it wrote. */
  private async replace(title: Phrase, making: Work<DiskFile[]>): Promise<boolean> {
    const { copy, setting } = this;
    const files = await this.work(making);
    const own = files && (await this.work(copy.atStake(files)));
    if (!files || !own) return false;
    const names = own.map(({ path }) => baseName(path)).join(', ');
    const question = phrase(
      `Заменить ваш текст в ${names}? Он сохранится в Корзине.`,
      `Replace your text in ${names}? It will be kept in the Recycle Bin.`,
    );
    if (
      own.length > 0 &&
      !(await choose(title, [question], [[phrase('Заменить', 'Replace'), true]], setting.frame))
    )
      return false;
    copy.replace(files, own);
    setting.attempt.verdict = undefined;
    this.showState();
    return true;
  }

  private addHint(): void {
    this.setting.attempt.hints++;
    const hadFocus = document.activeElement === this.hintButton;
    this.showHints();
    if (hadFocus && this.hintButton.hidden)
      (this.hintButton.nextElementSibling as HTMLElement).focus({ preventScroll: true });
    this.hintList.lastElementChild?.scrollIntoView({ block: 'nearest' });
  }

  private showHints(): void {
    const { hints, hintList, setting } = this;
    const opened = setting.attempt.hints;
    for (const hint of hints.slice(hintList.childElementCount, opened))
      hintList.append(h('div', { class: 'outcome hint' }, ...setting.typeset(hint)));
    this.hintButton.hidden = opened >= hints.length;
    const label = opened > 0 ? phrase('Ещё подсказка', 'Another hint') : phrase('Подсказка', 'A hint');
    this.hintButton.replaceChildren(...nodesOf([icon('tools/hint'), label]));
  }

  private formerWork(): Child[] {
    const path = this.copy.formerPath;
    if (!path) return [];
    const place = windowsPath(path);
    const goOn = async (): Promise<void> => {
      if (await this.replace(CONTINUE, this.copy.former())) await this.edit();
    };
    return [
      phrase(`В ${place} лежит ваша прежняя работа. `, `Your earlier work is in ${place}. `),
      button(CONTINUE, () => this.act(goOn)),
    ];
  }

  private showState(): void {
    const { attempt, isPassed } = this.setting;
    const goTo = (place: Place): (() => unknown) | undefined =>
      this.exercise.hasSource(place.file) ? () => this.act(() => this.edit(place)) : undefined;
    this.badge.hidden = !isPassed();
    this.offer.replaceChildren(...nodesOf(this.formerWork()));
    this.verdict.replaceChildren(...nodesOf([attempt.verdict && verdictBox(attempt.verdict, goTo)]));
  }
}
