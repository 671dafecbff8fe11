import { type Phrase, excerpt, phrase, problem } from 'pc2005/base';
import {
  MOST_TESTS,
  type Test,
  type TestKind,
  generatedTests,
  hasTwoParts,
  newTest,
  withModelOutputs,
} from 'pc2005/homework';
import type { Command } from '../../../kit/command.ts';
import { type Child, h, nodesOf, setWords } from '../../../kit/dom.ts';
import { type Choices, checkbox, dropDown } from '../../../kit/fields.ts';
import { choose } from '../../../shell/dialog.ts';
import { withProgress } from '../../../shell/job.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { INPUT_TITLES } from '../views/test-card.ts';
import type { Draft } from './draft.ts';
import type { Page } from './page.ts';
import { labelled, rulesForm } from './rules-form.ts';
import { SAMPLE_INPUTS } from './template.ts';

const KINDS: Choices<TestKind> = [
  ['output', phrase('по выводу', 'by its output')],
  ['script', phrase('по сценарию', 'by a script')],
  ['picture', phrase('по картинке', 'by its picture')],
  ['field', phrase('на поле Робота', "on a Robot's field")],
];
const ADVICE: Readonly<Record<TestKind, Phrase>> = {
  output: phrase(
    'Ввод можно читать и из input.txt, а ответ писать в output.txt.',
    'The input may also be read from input.txt, and the answer written to output.txt.',
  ),
  script: phrase(
    'Команды: type, press, click, button, wait. Проверки: expect text "…", expect output "…", holds n = 5.',
    'Commands: type, press, click, button, wait. Checks: expect text "…", expect output "…", holds n = 5.',
  ),
  picture: phrase(
    'Образец рисует ваше решение. Вместо него можно назвать файл PNG рядом с заданием.',
    'Your solution draws the model picture. A PNG file beside the task may be named instead.',
  ),
  field: phrase(
    "R — Робот, * — закрасить, F — финиш, | и --- — стены. В заготовке нужны uses Robot и Task('Field').",
    "R is the Robot, * is to be painted, F is the finish, | and --- are walls. The starting code needs uses Robot and Task('Field').",
  ),
};
const FILL = phrase('Ответы по решению', 'Answers from the solution');
const GENERATE = phrase('Сгенерировать…', 'Generate…');
const LIST_ROWS = 8;
const LABEL_LENGTH = 24;
const USUAL_COUNT = 10;

function listWords({ isHidden, input, kind }: Test, index: number): Phrase {
  const sample = excerpt(
    input
      .slice(0, 2 * LABEL_LENGTH)
      .replace(/\s+/g, ' ')
      .trim(),
    LABEL_LENGTH,
  );
  const { ru, en } = kind === 'field' ? INPUT_TITLES.field : phrase(sample, sample);
  return phrase(
    `${index + 1}. ${isHidden ? '(скрытый) ' : ''}${ru}`,
    `${index + 1}. ${isHidden ? '(hidden) ' : ''}${en}`,
  );
}

/** The list of tests, a form for the chosen one, and the rules for all. */
export class TestsPage implements Page {
  readonly element = h('div', { class: 'teacher-page tests-page' });
  readonly commands: readonly Command[] = [
    {
      label: phrase('Добавить', 'Add'),
      isEnabled: () => this.tests.length < MOST_TESTS,
      run: () => this.add(),
    },
    {
      label: phrase('Удалить', 'Remove'),
      isEnabled: () => this.tests.length > 0,
      run: () => this.replace(this.tests.toSpliced(this.chosen, 1)),
    },
    { label: FILL, run: () => this.fill() },
    { label: GENERATE, run: () => this.generate() },
    { label: phrase('Отменить', 'Undo'), isEnabled: () => this.draft.canUndo, run: () => this.draft.undo() },
  ];
  private readonly list = h('div', { class: 'test-list' });
  private readonly form = h('div', { class: 'test-form' });
  private readonly rules = h('div');
  private chosen = 0;

  constructor(
    private readonly draft: Draft,
    private readonly frame: AppWindow,
  ) {
    const buttons = h(
      'p',
      { class: 'homework-buttons' },
      ...this.commands.map((command) => frame.commands.button(command)),
    );
    this.element.append(buttons, h('div', { class: 'halves' }, this.list, this.form), this.rules);
    draft.onChange((source) => source !== 'typing' && this.enter());
  }

  enter(): void {
    this.chosen = Math.max(Math.min(this.chosen, this.tests.length - 1), 0);
    const choices = this.tests.map((test, index) => [index, listWords(test, index)] as const);
    const onChoice = (index: number): void => {
      this.chosen = index;
      this.showForm();
    };
    this.list.replaceChildren(dropDown(phrase('Тесты', 'Tests'), choices, this.chosen, onChoice, LIST_ROWS));
    this.list.querySelector(':checked')?.scrollIntoView({ block: 'nearest' });
    this.rules.replaceChildren(...nodesOf([rulesForm(this.draft)]));
    this.showForm();
  }

  private get tests(): readonly Test[] {
    return this.draft.task.tests;
  }

  private replace(tests: readonly Test[]): void {
    this.draft.update({ tests }, 'command');
  }

  private edit(change: Partial<Test>): void {
    const { chosen } = this;
    this.draft.update({ tests: this.tests.with(chosen, { ...this.tests[chosen], ...change }) });
    setWords(this.list.querySelectorAll('option')[chosen], listWords(this.tests[chosen], chosen));
  }

  private changeKind(kind: TestKind): void {
    const test = this.tests[this.chosen];
    const isSample = !test.input.trim() || Object.values(SAMPLE_INPUTS).includes(test.input);
    const sample = kind === 'script' || kind === 'field' ? SAMPLE_INPUTS[kind] : '';
    this.replace(
      this.tests.with(this.chosen, { ...test, kind, input: isSample ? sample : test.input, expected: '' }),
    );
    this.form.querySelector('select')!.focus();
  }

  private area(label: Phrase, part: 'input' | 'expected'): HTMLElement {
    const field = h('textarea', { spellcheck: 'false', wrap: 'off', autocapitalize: 'off' });
    field.value = this.tests[this.chosen][part];
    field.addEventListener('input', () => this.edit({ [part]: field.value }));
    return h('label', {}, label, field);
  }

  private formParts({ kind, isHidden }: Test): Child[] {
    const expected =
      kind === 'output'
        ? phrase('Ожидаемый вывод', 'Expected output')
        : phrase('Файл образца', "The picture's file");
    return [
      h(
        'div',
        { class: 'homework-buttons' },
        labelled(phrase('Проверять:', 'Check it:'), (label) =>
          dropDown(label, KINDS, kind, (value) => this.changeKind(value)),
        ),
        checkbox(phrase('Скрыт от учеников', 'Hidden from pupils'), isHidden, (value) =>
          this.edit({ isHidden: value }),
        ),
      ),
      h(
        'div',
        { class: 'test-texts' },
        this.area(INPUT_TITLES[kind], 'input'),
        hasTwoParts(kind) && this.area(expected, 'expected'),
      ),
      h('p', { class: 'advice' }, ADVICE[kind]),
    ];
  }

  private showForm(): void {
    const test = this.tests.at(this.chosen);
    this.form.replaceChildren(
      ...nodesOf(
        test ? this.formParts(test) : [h('p', {}, phrase('Тестов пока нет.', 'There is no test yet.'))],
      ),
    );
  }

  /** A new test is of the last one's kind; a field starts as a copy, since it is long to draw. */
  private add(): void {
    const last = this.tests.at(-1) ?? newTest();
    this.chosen = this.tests.length;
    this.replace([...this.tests, { ...last, input: hasTwoParts(last.kind) ? '' : last.input, expected: '' }]);
    this.form.querySelector('textarea')!.focus();
  }

  private async fill(): Promise<void> {
    const before = this.tests;
    const filled = await withProgress(FILL, withModelOutputs(this.draft.assignment, before), this.frame);
    if (filled && this.tests === before) this.replace(filled);
  }

  private async generate(): Promise<void> {
    const { draft, frame } = this;
    if (draft.task.generator === undefined)
      throw problem(
        'сначала напишите программу на вкладке «Генератор»',
        'first write a program on the Generator tab',
      );
    const count = h('input', { type: 'number', min: 1, max: MOST_TESTS, value: USUAL_COUNT });
    const seed = h('input', { type: 'number', value: 1 });
    const content = [
      h(
        'p',
        {},
        phrase(
          'Ввод напечатает генератор, а ответ даст ваше решение. Новые тесты будут скрытыми.',
          'The generator writes the input, and your solution gives the answer. The new tests will be hidden.',
        ),
      ),
      h('label', {}, phrase('Сколько тестов:', 'How many tests:'), count),
      h('p', {}, h('label', {}, phrase('Зерно случайных чисел:', 'The random seed:'), seed)),
    ];
    if (!(await choose(GENERATE, content, [['OK', true]], frame))) return;
    if (!Number.isInteger(count.valueAsNumber) || count.valueAsNumber < 1)
      throw problem('число тестов — целое, от 1', 'the count of tests is a whole number from 1');
    const made = await withProgress(
      GENERATE,
      generatedTests(draft.assignment, count.valueAsNumber, seed.valueAsNumber || 0),
      frame,
    );
    if (!made) return;
    this.chosen = this.tests.length;
    this.replace([...this.tests, ...made]);
  }
}
