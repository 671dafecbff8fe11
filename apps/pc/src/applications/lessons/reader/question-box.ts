import { type Phrase, phrase } from 'pc2005/base';
import { type Guess, type Question, type Quiz, type Reply, judgeGuess } from 'pc2005/lessons';
import { type Child, button, h, nodesOf } from '../../../kit/dom.ts';
import { type Words, phraseFor } from '../../../kit/language.ts';
import type { Typesetter } from '../../../code/prose.ts';

const YES_AND_NO: Readonly<Record<string, Phrase>> = {
  true: phrase('Да', 'Yes'),
  false: phrase('Нет', 'No'),
};

export interface Asking {
  readonly reply: Reply;
  readonly typeset: Typesetter;
  onReply(reply: Reply): void;
}

const valueWords = ({ isYesOrNo }: Guess, value: string): Words =>
  isYesOrNo && Object.hasOwn(YES_AND_NO, value)
    ? phrase(
        `${YES_AND_NO[value].ru.toLowerCase()} (${value})`,
        `${YES_AND_NO[value].en.toLowerCase()} (${value})`,
      )
    : value;

function outcomeWords(guess: Guess, truth: string, isRight: boolean, isTried: boolean): Phrase {
  const { ru, en } = phraseFor(valueWords(guess, truth));
  if (!isTried) return phrase(`Ответ: ${ru}.`, `The answer is ${en}.`);
  return isRight
    ? phrase(`Верно: ${ru}.`, `Right: ${en}.`)
    : phrase(`Неверно. Правильный ответ: ${ru}.`, `Not quite. The answer is ${en}.`);
}

function guessOutcome(guess: Guess, text: string, typeset: Typesetter): HTMLElement {
  const { isRight, reply = [] } = judgeGuess(guess, text);
  const { truth } = guess;
  const tone = truth === undefined || !text.trim() ? '' : isRight ? 'right' : 'wrong';
  const heading =
    truth !== undefined && h('p', {}, h('strong', {}, outcomeWords(guess, truth, isRight, !!text.trim())));
  return h('div', { class: `outcome ${tone}` }, heading, ...typeset(reply), ...typeset(guess.explanation));
}

function guessControls(
  guess: Guess,
  reply: Reply,
  type: (text: string) => void,
  give: (text: string) => void,
): Child[] {
  const disabled = !!reply.isGiven;
  if (guess.isYesOrNo)
    return Object.entries(YES_AND_NO).map(([value, label]) =>
      button(label, () => give(value), {
        disabled,
        'aria-pressed': String(disabled && reply.text === value),
      }),
    );
  const field = h('input', {
    value: reply.text,
    disabled,
    'aria-label': phrase('Ваш ответ', 'Your prediction'),
    placeholder: !disabled && phrase('Ваш ответ', 'Your guess'),
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
  });
  field.addEventListener('input', () => type(field.value));
  field.addEventListener(
    'keydown',
    ({ key, isComposing }) => key === 'Enter' && !isComposing && give(field.value),
  );
  return [field, !disabled && button(phrase('Показать', 'Show'), () => give(field.value))];
}

function guessBox(guess: Guess, { reply, typeset, onReply }: Asking): HTMLElement {
  const controls = h('p', { class: 'guess-row' });
  const outcome = h('div', { role: 'status' });
  function show(shown: Reply): void {
    controls.replaceChildren(...nodesOf(guessControls(guess, shown, (text) => onReply({ text }), give)));
    if (shown.isGiven) outcome.replaceChildren(guessOutcome(guess, shown.text ?? '', typeset));
  }
  function give(text: string): void {
    show({ text, isGiven: true });
    onReply({ text, isGiven: true });
  }
  show(reply);
  return h('div', { class: 'question' }, controls, outcome);
}

function quizBox(quiz: Quiz, { reply, typeset, onReply }: Asking): HTMLElement {
  const tried = new Set(reply.tried);
  const choices = quiz.choices.map(({ label, isRight, reason }, index) => {
    const outcome = h('div', { role: 'status' });
    function show(): void {
      const verdict = isRight ? phrase('Верно. ', 'Right. ') : phrase('Нет. ', 'No. ');
      const words = h('div', { class: `outcome ${isRight ? 'right' : 'wrong'}` }, ...typeset(reason));
      (words.querySelector('p') ?? words).prepend(
        h('strong', { class: reason.length > 0 && 'unseen' }, verdict),
      );
      outcome.replaceChildren(words);
      choice.dataset.verdict = isRight ? 'right' : 'wrong';
    }
    // The other choices stay open after the right one, for those who wonder about them.
    const choice = button(
      h('span', {}, ...typeset(label)),
      () => {
        show();
        onReply({ tried: [...tried.add(index)] });
      },
      { class: 'choice' },
    );
    if (tried.has(index)) show();
    return h('li', {}, choice, outcome);
  });
  return h('ul', { class: 'question quiz' }, ...choices);
}

export function questionBox(question: Question, asking: Asking): HTMLElement {
  return question.kind === 'guess' ? guessBox(question, asking) : quizBox(question, asking);
}

/** A question with all that it can answer, for its author. */
export function answeredBox(question: Question, typeset: Typesetter): HTMLElement {
  const asking = { typeset, onReply: () => undefined };
  if (question.kind === 'quiz')
    return quizBox(question, { ...asking, reply: { tried: [...question.choices.keys()] } });
  const box = guessBox(question, { ...asking, reply: { text: question.truth, isGiven: true } });
  for (const { guess, text } of question.replies) {
    const heading = h(
      'p',
      {},
      h('strong', {}, phrase(`Если ответят ${guess}:`, `To one who says ${guess}:`)),
    );
    box.append(h('div', { class: 'outcome wrong' }, heading, ...typeset(text)));
  }
  return box;
}
