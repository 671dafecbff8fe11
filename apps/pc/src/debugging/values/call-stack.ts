import { excerpt, phrase } from 'pc2005/base';
import type { Call, Datum } from 'pc2005/pascal';
import { button, h, setAttributes, setWords } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';
import { summaryOf } from './cell.ts';
import { Entries } from './entry.ts';
import { Keyed } from './keyed.ts';
import type { Scene } from './scene.ts';
import { isComposite } from './tabulation.ts';

const LONGEST_ARGUMENT = 12;
const INDENT_EM = 1;

export interface Frame {
  readonly call: Call;
  readonly variables: readonly Datum[];
}

function argumentText(value: Datum, scene: Scene): string {
  return isComposite(value) || value.kind === 'lazy' || scene.isSecret(value)
    ? value.name
    : excerpt(summaryOf(value), LONGEST_ARGUMENT);
}

function titleOf({ call, variables }: Frame, scene: Scene): string {
  if (!call.isRoutine) return call.name || say(phrase('Программа', 'Program'));
  const args = variables.slice(0, call.parameterCount).map((value) => argumentText(value, scene));
  return args.length > 0 ? `${call.name}(${args.join(', ')})` : call.name;
}

class FrameRow {
  readonly element: HTMLElement;
  private readonly title = h('span');
  private readonly place = h('small');
  private readonly heading: HTMLElement;

  constructor(onChoose: () => void) {
    this.heading = button([this.title, this.place], onChoose, { class: 'frame-heading' });
    this.element = h('div', { class: 'frame' }, this.heading);
  }

  update(frame: Frame, isChosen: boolean, scene: Scene): void {
    const { file, line } = frame.call.at;
    setWords(this.title, titleOf(frame, scene));
    setWords(this.place, say(phrase(`строка ${line}`, `line ${line}`)));
    setAttributes(this.heading, { 'aria-expanded': String(isChosen), 'data-tip': `${file}:${line}` });
  }
}

/** The running calls, innermost first. The chosen one shows its locals. */
export class CallStack {
  readonly element: HTMLElement;
  private readonly rows: Keyed<FrameRow>;
  private readonly more: HTMLElement;
  private locals = new Entries();
  private routine = '';

  constructor(onChoose: (depth: number) => void, onMore: () => void) {
    this.rows = new Keyed(h('div'), (depth) => new FrameRow(() => onChoose(Number(depth))));
    this.more = button(phrase('Ещё…', 'More…'), onMore, { class: 'more' });
    this.element = h('div', {}, this.rows.element, this.more);
  }

  update(frames: readonly Frame[], hasMore: boolean, chosen: number, scene: Scene, room: number): void {
    const rows = this.rows.arrange(frames.map((_, depth) => String(depth)));
    rows.forEach((row, depth) => row.update(frames[depth], depth === chosen, scene));
    this.more.hidden = !hasMore;
    const { call, variables } = frames[chosen];
    // Another routine's `a` is another array, and must not inherit this one's scrolling.
    if (call.name !== this.routine) {
      this.locals.element.remove();
      this.locals = new Entries();
      this.routine = call.name;
    }
    if (this.locals.element.parentElement !== rows[chosen].element)
      rows[chosen].element.append(this.locals.element);
    this.locals.update(variables, scene, { room: room - INDENT_EM });
  }
}
