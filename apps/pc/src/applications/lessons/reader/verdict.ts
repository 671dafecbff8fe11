import { type Phrase, phrase } from 'pc2005/base';
import type { Setback, Verdict } from 'pc2005/lessons';
import type { Place } from 'pc2005/pascal';
import { type Child, button, h } from '../../../kit/dom.ts';
import { type Words, sentence } from '../../../kit/language.ts';

const HEADINGS: Readonly<Record<Setback['kind'], Phrase>> = {
  compile: phrase('Пока нет: программа не компилируется.', 'Not yet: the program does not compile.'),
  crash: phrase('Пока нет: программа прервалась с ошибкой.', 'Not yet: the program ended with an error.'),
  endless: phrase('Пока нет: программа не остановилась.', 'Not yet: the program did not stop.'),
  wrong: phrase('Пока нет: результат другой.', 'Not yet: the result differs.'),
};
const LOOP_ADVICE = phrase(
  'Похоже, цикл не кончается. Меняется ли в нём то, от чего зависит условие выхода?',
  'A loop seems to have no end. Does it change what its condition depends on?',
);

const INPUT_ADVICE = phrase(
  'Программа ещё ждёт ввода. Не читает ли она лишнего?',
  'The program is still waiting for input. Does it read too much?',
);

const row = (name: Words, value: Child): Child[] => (value ? [h('dt', {}, name), h('dd', {}, value)] : []);

function sample(text: string | undefined): Child {
  if (text === undefined) return undefined;
  return text ? h('samp', {}, text) : h('em', {}, phrase('ничего', 'nothing'));
}

function setbackDetails({ passed, total }: Verdict, setback: Setback): HTMLElement {
  const { kind, purpose, input, wanted, got } = setback;
  const count = phrase(`${passed + 1} из ${total}`, `${passed + 1} of ${total}`);
  const trial = h('span', {}, total > 1 && count, total > 1 && purpose && ': ', purpose);
  return h(
    'dl',
    {},
    ...row(phrase('Проверка', 'Test'), kind !== 'compile' && (total > 1 || !!purpose) && trial),
    ...row(phrase('Ввод', 'Input'), sample(input || undefined)),
    ...row(phrase('Нужно', 'Wanted'), sample(wanted)),
    ...row(phrase('Вышло', 'Got'), sample(got)),
  );
}

/** `goTo` gives what opens a place, if that is in the student's own files. */
export function verdictBox(
  verdict: Verdict,
  goTo: (place: Place) => (() => unknown) | undefined,
): HTMLElement {
  const { setback, total } = verdict;
  if (!setback) {
    const words =
      total > 1
        ? phrase(`Верно! Пройдены все проверки: ${total}.`, `Right! All ${total} tests pass.`)
        : phrase('Верно!', 'Right!');
    return h('div', { class: 'outcome right' }, h('p', {}, h('strong', {}, words)));
  }
  const { kind, place, wanted } = setback;
  const open = place && goTo(place);
  const cause = kind === 'endless' ? LOOP_ADVICE : wanted === undefined && sentence(setback.phrase);
  const where = place && phrase(`${place.file}, строка ${place.line}`, `${place.file}, line ${place.line}`);
  return h(
    'div',
    { class: 'outcome wrong' },
    h('p', {}, h('strong', {}, HEADINGS[kind])),
    setbackDetails(verdict, setback),
    cause && h('p', {}, cause),
    setback.wantsInput && h('p', {}, INPUT_ADVICE),
    open && h('p', {}, button(where, open)),
  );
}
