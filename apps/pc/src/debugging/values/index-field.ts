import { phrase } from 'pc2005/base';
import type { Datum } from 'pc2005/pascal';
import { h } from '../../kit/dom.ts';

/** The places, from 0, of the element with these indices: `500`, or `20, 7` in a grid. */
export function placesNamed(array: Datum, text: string): number[] {
  const places: number[] = [];
  let part = array;
  for (const index of text.match(/-?\d+/g) ?? []) {
    if (part.count === 0 || part.shape === 'record') break;
    const first = Number(part.child(0).name) || 0;
    const place = Math.min(Math.max(Number(index) - first, 0), part.count - 1);
    places.push(place);
    part = part.child(place);
  }
  return places;
}

/** A scroll bar is too coarse for finding one cell in a million. */
export function indexField(onInput: (text: string) => void): HTMLInputElement {
  const label = phrase('Перейти к индексу', 'Go to an index');
  const field = h('input', {
    class: 'index-field',
    placeholder: phrase('индекс', 'index'),
    'aria-label': label,
    'data-tip': label,
  });
  field.addEventListener('input', () => onInput(field.value));
  return field;
}
