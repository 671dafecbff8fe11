import { type Phrase, baseName, phrase, windowsPath } from 'pc2005/base';
import { LIMITS, SECTIONS, type Section, TITLE_FIELDS, TITLE_LENGTHS, type TitleField } from 'pc2005/report';
import { button, h, symbolButton } from '../../kit/dom.ts';
import { checkbox, dropDown, groupBox } from '../../kit/fields.ts';
import type { Choices } from './choices.ts';
import type { RunFile } from './run-files.ts';

export interface FormListener {
  /** The title or the statement has changed, which needs no new runs. */
  onWords(): void;
  onContent(): void;
  onAddFile(): unknown;
}

const FIELD_NAMES: Readonly<Record<TitleField, Phrase>> = {
  institution: phrase('Учебное заведение', 'Institution'),
  subject: phrase('Дисциплина', 'Subject'),
  topic: phrase('Тема', 'Topic'),
  student: phrase('Студент', 'Student'),
  group: phrase('Группа', 'Group'),
  supervisor: phrase('Руководитель', 'Supervisor'),
  town: phrase('Город', 'Town'),
  year: phrase('Год', 'Year'),
};
const SECTION_NAMES: Readonly<Record<Section, Phrase>> = {
  title: phrase('Титульный лист', 'Title page'),
  contents: phrase('Содержание', 'Contents'),
  statement: phrase('Постановка задачи', 'The task'),
  tables: phrase('Таблицы', 'Tables'),
  flowcharts: phrase('Блок-схемы', 'Flowcharts'),
  screenshots: phrase('Снимки экрана', 'Screenshots'),
  tests: phrase('Тесты', 'Test runs'),
  listing: phrase('Листинг', 'Listing'),
};
const REPORT_LANGUAGE = phrase('Язык отчёта', "The report's language");
const RUNS_HINT = phrase(
  'Запись запуска даёт тест и снимок на каждой метке. Чтобы отметить кадр, откройте запись и выберите «Воспроизведение → Поставить метку…».',
  'A recording of a run gives a test, and a screenshot at each mark. To mark a frame, open the recording and choose Playback → Add a mark…',
);
const INPUT_HINT = phrase(
  'Тест можно и набрать: каждый ответ и каждую клавишу меню\u00a0— на своей строке.',
  'A test can be typed too: each answer, and each key of a menu, on a line of its own.',
);

function textField<Field extends HTMLInputElement | HTMLTextAreaElement>(
  field: Field,
  value: string,
  onInput: (value: string) => void,
): Field {
  field.value = value;
  field.addEventListener('input', () => onInput(field.value));
  return field;
}

/** It edits the `choices` in place. */
export class ReportForm {
  readonly element: HTMLElement;
  private readonly files = h('div');
  private readonly inputs = h('div');
  private readonly addingTest = button(phrase('Добавить тест', 'Add a test'), () => this.addTest());
  private readonly inputHint = h('p', {}, INPUT_HINT);
  private shownFiles = '';

  constructor(
    private readonly choices: Choices,
    private readonly listener: FormListener,
  ) {
    const addingFile = button(phrase('Добавить файл…', 'Add a file…'), listener.onAddFile);
    this.element = h(
      'div',
      { class: 'report-form' },
      groupBox(SECTION_NAMES.title, ...TITLE_FIELDS.map((field) => this.titleRow(field))),
      groupBox(SECTION_NAMES.statement, this.statementField()),
      groupBox(
        phrase('Записи и тесты', 'Recordings and tests'),
        h('p', {}, RUNS_HINT),
        this.files,
        this.inputHint,
        this.inputs,
        h('div', { class: 'report-buttons' }, this.addingTest, addingFile),
      ),
      groupBox(phrase('Разделы', 'Sections'), ...this.sectionControls()),
    );
    this.showInputs();
  }

  /** The list is rebuilt only when it has other files, so a tick keeps the focus. */
  showFiles(offered: readonly RunFile[]): void {
    const boxes = [...this.files.querySelectorAll('input')];
    const paths = JSON.stringify(offered.map(({ path }) => path));
    if (paths === this.shownFiles)
      return offered.forEach(({ isWanted }, at) => (boxes[at].checked = isWanted));
    this.shownFiles = paths;
    this.files.replaceChildren(...offered.map((file) => this.fileRow(file)));
  }

  /** Tests that were typed before stay, so that they can be removed. */
  offerTypedTests(isOffered: boolean): void {
    this.addingTest.hidden = this.inputHint.hidden = !isOffered;
  }

  private fileRow({ path, isWanted }: RunFile): HTMLElement {
    const row = checkbox(baseName(path), isWanted, (isChecked) => {
      this.choices.files.set(path, isChecked);
      this.listener.onContent();
    });
    row.dataset.tip = windowsPath(path);
    return row;
  }

  private titleRow(name: TitleField): HTMLElement {
    const { title } = this.choices;
    const maxlength = TITLE_LENGTHS[name];
    const empty = name === 'institution' ? h('textarea', { maxlength, rows: 2 }) : h('input', { maxlength });
    const field = textField(empty, title[name], (value) => {
      title[name] = value;
      this.listener.onWords();
    });
    return h('label', { class: 'report-row' }, FIELD_NAMES[name], field);
  }

  private statementField(): HTMLElement {
    const empty = h('textarea', {
      rows: 3,
      maxlength: LIMITS.statementCharacters,
      'aria-label': phrase('Текст задания', "The task's statement"),
      placeholder: phrase(
        'Пустые поля станут линейками, чтобы вписать от руки',
        'Empty fields become lines to fill in by hand',
      ),
    });
    return textField(empty, this.choices.statement, (value) => {
      this.choices.statement = value;
      this.listener.onWords();
    });
  }

  private sectionControls(): HTMLElement[] {
    const { choices, listener } = this;
    const boxes = SECTIONS.map((section) =>
      checkbox(SECTION_NAMES[section], choices.sections.includes(section), (isChecked) => {
        choices.sections = SECTIONS.filter((each) =>
          each === section ? isChecked : choices.sections.includes(each),
        );
        listener.onContent();
      }),
    );
    const hexagon = checkbox(
      phrase('Цикл for — шестиугольником', 'A hexagon for a for loop'),
      choices.hexagon,
      (isChecked) => {
        choices.hexagon = isChecked;
        listener.onContent();
      },
    );
    const languages = [
      ['ru', 'Русский'],
      ['en', 'English'],
    ] as const;
    const list = dropDown(REPORT_LANGUAGE, languages, choices.language, (language) => {
      choices.language = language;
      listener.onContent();
    });
    return [
      h('div', { class: 'report-sections' }, ...boxes),
      hexagon,
      h('label', { class: 'report-row' }, REPORT_LANGUAGE, list),
    ];
  }

  private addTest(): void {
    this.choices.inputs.push('');
    this.showInputs();
    this.inputs.lastElementChild!.querySelector('textarea')!.focus();
  }

  private removeTest(index: number): void {
    this.choices.inputs.splice(index, 1);
    this.showInputs();
    this.addingTest.focus();
    this.listener.onContent();
  }

  private showInputs(): void {
    const { inputs } = this.choices;
    const rows = inputs.map((text, index) => {
      const name = phrase(`Ввод ${index + 1}`, `Input ${index + 1}`);
      const empty = h('textarea', {
        rows: 2,
        'aria-label': name,
        placeholder: name,
        spellcheck: 'false',
        autocapitalize: 'off',
      });
      const field = textField(empty, text, (value) => {
        inputs[index] = value;
        this.listener.onContent();
      });
      const removal = phrase(`Убрать ввод ${index + 1}`, `Remove input ${index + 1}`);
      return h(
        'div',
        { class: 'report-input' },
        field,
        symbolButton('×', removal, () => this.removeTest(index)),
      );
    });
    this.inputs.replaceChildren(...rows);
    this.addingTest.disabled = inputs.length >= LIMITS.runs;
  }
}
