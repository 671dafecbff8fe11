import { type Phrase, excerpt, phrase } from 'pc2005/base';
import {
  type Debugger,
  type Extent,
  HORIZONS,
  type InputMark,
  type TimedAction,
  spanOf,
  survey,
} from 'pc2005/debugger';
import { defaultText } from 'pc2005/machine';
import { type Action, shortKeyName, targetOf } from 'pc2005/session';
import { h, setWords } from '../kit/dom.ts';
import { slider } from '../kit/fields.ts';
import { inSlices } from '../kit/slices.ts';
import type { Stepper } from './stepper.ts';
import './timeline.css';

/** Input comes in bursts, and each makes the survey's answer stale. */
const SURVEY_DELAY_MS = 150;
/** A step made meanwhile waits no longer than this. */
const SURVEY_SLICE_MS = 6;
/** Marks closer together than one part in this many are drawn as one. */
const MOST_MARKS = 300;
/** From here on the count needs more room. */
const LONG_RUN_STEPS = 1_000_000;
const ENDINGS: Readonly<Record<Extent['ending'], Phrase>> = {
  ended: phrase('Столько шагов до конца программы', 'This many steps to the end of the program'),
  input: phrase('Дальше программа ждёт ввода', 'After that the program waits for input'),
  unknown: phrase(
    'Программа работает и дальше: конца пока не видно',
    'The program goes on, with no end in sight',
  ),
};

function nameOf(action: Action): string {
  if ('code' in action) {
    const text = action.text ?? defaultText(action.code, false);
    return /^[^\p{Cc}]$/u.test(text) ? text : ` ${shortKeyName(action.code)} `;
  }
  return ` ${targetOf(action)} `;
}

function tipOf({ step, actions }: InputMark): Phrase {
  const input = excerpt(actions.map(nameOf).join('').replace(/ +/g, ' ').trim());
  return phrase(`Шаг ${step}, ввод: ${input}`, `Step ${step}, input: ${input}`);
}

/** A slider over the whole run, with a mark at each input. */
export class Timeline {
  private readonly slider = slider(
    phrase('Ход выполнения', 'Timeline'),
    { min: 0, max: 0, value: 0 },
    (step) => this.stepper.seek(step),
  );
  private readonly marks = h('div', { class: 'timeline-marks', 'aria-hidden': 'true' });
  private readonly length = h('span', { class: 'timeline-length' });
  readonly element = h(
    'div',
    { class: 'timeline' },
    h('div', { class: 'timeline-track' }, this.slider, this.marks),
    this.length,
  );
  private extent: Extent = { steps: 0, ending: 'unknown', marks: [] };
  /** What the survey is of. */
  private surveyed?: { readonly session: Debugger; readonly last?: TimedAction };
  /** Since the inputs last changed. An endless run's scale still holds it after a step back. */
  private furthest = 0;
  private surveying?: AbortController;
  private drawn?: { readonly extent: Extent; readonly span: number };
  private isHeld = false;
  /** The far survey waits while the program plays, since they would slow each other. */
  private isFarOwed = false;

  constructor(
    private readonly stepper: Stepper,
    private readonly signal: AbortSignal,
  ) {
    this.slider.addEventListener('keydown', (event) => this.onKey(event));
    this.slider.addEventListener('pointerdown', () => (this.isHeld = true));
    for (const type of ['pointerup', 'pointercancel']) addEventListener(type, () => this.letGo(), { signal });
    signal.addEventListener('abort', () => this.surveying?.abort());
  }

  show(): void {
    const { session } = this.stepper;
    const { position } = session;
    const last = session.inputs.at(-1);
    const isOutgrown = position > this.extent.steps || (this.isFarOwed && !this.stepper.isGoing);
    const isAnotherRun = this.surveyed?.session !== session || this.surveyed.last !== last;
    this.furthest = isAnotherRun ? position : Math.max(this.furthest, position);
    if ((isOutgrown && !this.surveying) || isAnotherRun) {
      this.surveyed = { session, last };
      void this.resurvey(session);
    }
    // The knob stays under the finger, and the scale with it.
    if (!this.isHeld) {
      this.drawScale(spanOf(this.extent, this.furthest));
      this.slider.valueAsNumber = position;
    }
    const { max } = this.slider;
    const more = this.extent.ending === 'ended' ? '' : '+';
    const count = (language: string, of: string): string =>
      `${position.toLocaleString(language)} ${of} ${Number(max).toLocaleString(language)}${more}`;
    setWords(this.length, phrase(`Шаг ${count('ru', 'из')}`, `Step ${count('en', 'of')}`));
    this.slider.style.setProperty('--played', `${(position / (Number(max) || 1)) * 100}%`);
    setWords(
      this.slider,
      phrase(`шаг ${position} из ${max}`, `step ${position} of ${max}`),
      'aria-valuetext',
    );
  }

  private letGo(): void {
    if (!this.isHeld) return;
    this.isHeld = false;
    // A seek that is still under way will show itself.
    if (!this.stepper.isWorking) this.show();
  }

  private async resurvey(session: Debugger): Promise<void> {
    this.surveying?.abort();
    const { signal } = (this.surveying = new AbortController());
    this.element.ariaBusy = 'true';
    if (this.drawn) await new Promise((resolve) => setTimeout(resolve, SURVEY_DELAY_MS));
    for (const horizon of [HORIZONS.near, HORIZONS.far]) {
      const extent = await inSlices(survey(session, horizon), signal, undefined, SURVEY_SLICE_MS);
      if (!extent || signal.aborted) return;
      this.extent = extent;
      this.isFarOwed = extent.ending === 'unknown' && horizon === HORIZONS.near;
      if (!this.stepper.isWorking) this.show();
      if (!this.isFarOwed || this.stepper.isGoing) break;
    }
    if (signal.aborted) return;
    this.surveying = undefined;
    this.element.ariaBusy = 'false';
  }

  private drawScale(span: number): void {
    const { extent } = this;
    if (this.drawn?.extent === extent && this.drawn.span === span) return;
    this.drawn = { extent, span };
    this.slider.max = String(span);
    this.length.classList.toggle('long', span >= LONG_RUN_STEPS);
    setWords(this.length, ENDINGS[extent.ending], 'data-tip');
    const shareOf = ({ step }: InputMark): number => step / (span || 1);
    const apart = new Map(extent.marks.map((mark) => [Math.round(shareOf(mark) * MOST_MARKS), mark]));
    this.marks.replaceChildren(
      ...[...apart.values()].map((mark) => {
        const element = h('i', { 'data-tip': tipOf(mark) });
        element.style.left = `${shareOf(mark) * 100}%`;
        element.addEventListener('click', () => void this.stepper.seek(mark.step));
        return element;
      }),
    );
  }

  /** Page Up and Page Down go from input to input, while there is one that way. */
  private onKey(event: KeyboardEvent): void {
    const { marks } = this.extent;
    const position = this.slider.valueAsNumber;
    const mark =
      event.key === 'PageUp'
        ? marks.find(({ step }) => step > position)
        : event.key === 'PageDown' && marks.findLast(({ step }) => step < position);
    if (!mark) return;
    event.preventDefault();
    void this.stepper.seek(mark.step);
  }
}
