// One test as a pupil or a teacher sees it: what went in, what was wanted, and what came out.
import { type Phrase, phrase } from 'pc2005/base';
import type { Point, Surface } from 'pc2005/graphabc';
import { type Outcome, type Preview, RESULTS, type Test, type TestKind, causeWords } from 'pc2005/homework';
import type { Place } from 'pc2005/pascal';
import { encodeLink } from 'pc2005/session';
import { icon } from '../../../art/icons.ts';
import { rareIcon } from '../../../art/rare-icons.ts';
import { type Child, button, h } from '../../../kit/dom.ts';
import { type Words, sentence } from '../../../kit/language.ts';
import type { Launcher } from '../../../shell/launch.ts';
import { markedText } from './marked-text.ts';

const INPUT = phrase('Ввод', 'Input');
export const INPUT_TITLES: Readonly<Record<TestKind, Phrase>> = {
  output: INPUT,
  picture: INPUT,
  script: phrase('Сценарий', 'Script'),
  field: phrase('Поле', 'Field'),
};
const EXPECTED = phrase('Ожидается', 'Expected');
const ACTUAL = phrase('Получено', 'Actual');
const RING_RADIUS = 12;
const RING_WIDTH = 3;

export const testTitle = (index: number): Phrase => phrase(`Тест ${index + 1}`, `Test ${index + 1}`);

function pictureOf({ width, height, rgba }: Surface, label: Phrase, ringed?: Point): HTMLElement {
  const canvas = h('canvas', { width, height, role: 'img', 'aria-label': label });
  const context = canvas.getContext('2d')!;
  context.putImageData(new ImageData(rgba, width, height), 0, 0);
  if (!ringed) return canvas;
  Object.assign(context, { strokeStyle: '#ff00ff', lineWidth: RING_WIDTH });
  context.arc(ringed.x, ringed.y, RING_RADIUS, 0, 2 * Math.PI);
  context.stroke();
  return canvas;
}

function column(title: Phrase, ...content: Child[]): Child {
  return content.some(Boolean) && h('div', {}, h('b', {}, title), ...content);
}

export async function openInDebugger(pc: Launcher, { moment }: Outcome, title: Words): Promise<void> {
  const frame = await pc.launch('debugger', { link: encodeLink(moment!()) });
  frame?.setTitle(title);
}

export interface CardSetting {
  readonly pc: Launcher;
  readonly title: Words;
  readonly test: Test;
  /** Before a run, only what is expected is known. */
  readonly outcome: Preview & Partial<Outcome>;
  goTo?(place: Place): unknown;
}

function causeLine({ outcome, goTo }: CardSetting): Child {
  const { result, cause, place } = outcome;
  if (!result || result === 'ok') return undefined;
  const words = causeWords({ result, cause, place });
  if (place && goTo) return button(words, () => goTo(place), { class: 'error' });
  return h('p', { class: 'error' }, place ? words : sentence(words));
}

export function testCard(setting: CardSetting): HTMLElement {
  const { pc, title, test, outcome } = setting;
  const { result, expected, actual, expectedPicture, actualPicture, differingPixel, fieldPicture, moment } =
    outcome;
  // After a crash or a stop, the end of the output is no fault of its own.
  const difference = result === 'wrong' ? outcome.difference : undefined;
  const debugging =
    moment &&
    button([icon(rareIcon('debug')), phrase('В отладчик', 'Debug')], () =>
      openInDebugger(pc, outcome as Outcome, title),
    );
  const verdict = result && h('span', { class: `result ${result}` }, RESULTS[result].words);
  const hasInput = !!test.input.trim() || test.kind === 'output';
  return h(
    'section',
    { class: 'test-card' },
    h('header', {}, h('strong', {}, title), verdict, h('span', { class: 'spacer' }), debugging),
    causeLine(setting),
    h(
      'div',
      { class: `test-columns ${test.kind}` },
      column(
        INPUT_TITLES[test.kind],
        fieldPicture ? pictureOf(fieldPicture, INPUT_TITLES.field) : hasInput && markedText(test.input),
      ),
      column(
        EXPECTED,
        expected !== undefined && markedText(expected, difference?.expected),
        expectedPicture && pictureOf(expectedPicture, EXPECTED, differingPixel),
      ),
      column(
        ACTUAL,
        actual !== undefined && markedText(actual, difference?.actual),
        actualPicture && pictureOf(actualPicture(), ACTUAL, differingPixel),
      ),
    ),
  );
}
