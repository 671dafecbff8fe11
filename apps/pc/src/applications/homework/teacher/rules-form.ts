// How every test of a task is run and compared.
import { DIALECTS, type Dialect, type Phrase, phrase } from 'pc2005/base';
import { parseTolerance, timeWords } from 'pc2005/homework';
import { DIALECT_NAMES } from '../../../code/dialect-names.ts';
import { type Child, h } from '../../../kit/dom.ts';
import { type Choices, checkbox, dropDown, groupBox } from '../../../kit/fields.ts';
import type { Draft } from './draft.ts';

const TIMES_MS = [100, 200, 500, 1000, 2000, 5000, 10_000, 30_000, 60_000];
const COMPARISONS: Choices<boolean> = [
  [false, phrase('по словам', 'as words')],
  [true, phrase('знак в знак', 'exactly')],
];

export function labelled(label: Phrase, control: (label: Phrase) => HTMLElement): HTMLElement {
  return h('label', { class: 'labelled' }, label, control(label));
}

/** A value that `take` refuses stays in the field, marked, and changes nothing. */
function textField(
  value: string,
  placeholder: Phrase,
  take: (text: string) => void,
  size: number,
): HTMLElement {
  const field = h('input', { value, placeholder, size, spellcheck: 'false' });
  field.addEventListener('input', () => {
    try {
      take(field.value.trim());
      field.ariaInvalid = null;
    } catch {
      field.ariaInvalid = 'true';
    }
  });
  return field;
}

export function rulesForm(draft: Draft): Child {
  const { isExact, allowsPrompts, tolerance, timeMs, dialect, data } = draft.task;
  const times: Choices<number> = [...new Set([...TIMES_MS, timeMs])]
    .sort((a, b) => a - b)
    .map((ms) => [ms, timeWords(ms)]);
  const dialects: Choices<Dialect | undefined> = [
    [undefined, phrase('по тексту программы', "by the program's text")],
    ...DIALECTS.map((each) => [each, DIALECT_NAMES[each]] as const),
  ];
  const takeTolerance = (text: string): void =>
    draft.update({ tolerance: text ? parseTolerance(text) : undefined });
  const takeData = (text: string): void =>
    draft.update({
      data: text
        .split(/[,;]/)
        .map((name) => name.trim())
        .filter(Boolean),
    });
  const none = phrase('нет', 'none');
  const fields = [
    labelled(phrase('Сравнивать:', 'Compare:'), (label) =>
      dropDown(label, COMPARISONS, isExact, (value) => draft.update({ isExact: value })),
    ),
    labelled(phrase('Точность чисел:', 'Tolerance:'), () =>
      textField(String(tolerance ?? ''), none, takeTolerance, 7),
    ),
    checkbox(phrase('Можно «Введите…»', 'Allow prompts'), allowsPrompts, (value) =>
      draft.update({ allowsPrompts: value }),
    ),
    labelled(phrase('Время:', 'Time:'), (label) =>
      dropDown(label, times, timeMs, (value) => draft.update({ timeMs: value })),
    ),
    labelled(phrase('Диалект:', 'Dialect:'), (label) =>
      dropDown(label, dialects, dialect, (value) => draft.update({ dialect: value })),
    ),
    labelled(phrase('Файлы данных:', 'Data files:'), () => textField(data.join(', '), none, takeData, 14)),
  ];
  return groupBox(
    phrase('Для всех тестов', 'For every test'),
    h('div', { class: 'homework-buttons' }, ...fields),
  );
}
