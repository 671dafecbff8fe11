import { excerpt, phrase } from 'pc2005/base';
import type { Datum } from 'pc2005/pascal';
import { h, setAttributes, setWords } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';
import { rounded } from './rounding.ts';
import type { Scene } from './scene.ts';

export const WHO_CHANGED = phrase('Кто изменил это последним?', 'Who last changed this?');

/** What a variable holds before anything is put in it. Dimming these lets the rest of a grid stand out. */
const BLANKS = new Set(['0', 'false', "''", '#0', '[]', '{}', 'nil', '?']);
const BRIEF: Readonly<Record<string, string>> = { true: 'T', false: 'F', "' '": '␣' };
const LONGEST_BRIEF = 14;
const LONGEST_SUMMARY = 24;
const CONCEALED = '?';
const COMPUTED_LATER = phrase('вычисляется при переборе', 'computed when walked');

const shown = new WeakMap<Element, Datum>();

/** Lets a click on an element ask about a value. */
export function standFor(element: HTMLElement, datum: Datum): void {
  shown.set(element, datum);
}

export function datumAt(target: EventTarget | null): Datum | undefined {
  const element = (target as Element).closest('button');
  return element ? shown.get(element) : undefined;
}

/** A pointer is a dot, where its arrow starts. */
export function textOf({ target, kind, text }: Datum): string {
  if (kind === 'lazy') return say(COMPUTED_LATER);
  return target ? '●' : text;
}

/** Away from its arrow, a pointer shows what tells its node from the others: the first field that is no pointer. */
export function summaryOf(datum: Datum): string {
  const { target } = datum;
  if (!target) return textOf(datum);
  const telling =
    target.shape === 'record' ? target.children.find(({ shape }) => shape !== 'reference') : target;
  return `→ ${excerpt(telling?.text ?? target.type, LONGEST_SUMMARY)}`;
}

/** For an array's cell, whose neighbours make its type plain. */
export function briefTextOf(datum: Datum): string {
  const text = datum.kind === 'lazy' ? '…' : textOf(datum);
  if (Object.hasOwn(BRIEF, text)) return BRIEF[text];
  return excerpt(rounded(text).replace(/^'([^']+)'$/, '$1'), LONGEST_BRIEF);
}

/** A box with one value in it. */
export class Cell {
  readonly element = h('button', { type: 'button', class: 'datum' });

  update(datum: Datum, scene: Scene, text = textOf(datum)): void {
    const { element } = this;
    const isSecret = scene.isSecret(datum);
    const told = `${datum.path} = ${isSecret ? CONCEALED : datum.text}`;
    setWords(element, isSecret ? CONCEALED : text);
    setAttributes(element, {
      'aria-label': told,
      'data-tip': `${told}\n${say(WHO_CHANGED)}`,
      'data-light': scene.lightOf(datum),
      'data-blank': (BLANKS.has(datum.text) || datum.kind === 'lazy') && !isSecret ? '' : undefined,
    });
    standFor(element, datum);
    scene.addCell({ datum, element });
  }
}
