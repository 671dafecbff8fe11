import { type Child, h, setWords } from './dom.ts';
import type { Words } from './language.ts';

export type Choices<Value> = readonly (readonly [value: Value, label: Words])[];

let radioGroups = 0;

export function checkbox(
  label: Words,
  checked: boolean,
  onChange: (checked: boolean) => unknown,
): HTMLLabelElement {
  const box = h('input', { type: 'checkbox', checked });
  box.addEventListener('change', () => onChange(box.checked));
  return h('label', { class: 'choice' }, box, label);
}

/** An etched frame with a caption. */
export function groupBox(label: Words, ...content: Child[]): HTMLFieldSetElement {
  return h('fieldset', {}, h('legend', {}, label), ...content);
}

export function radioGroup<Value>(
  label: Words,
  choices: Choices<Value>,
  chosen: Value,
  onChange: (value: Value) => unknown,
): HTMLFieldSetElement {
  const name = `radio-${++radioGroups}`;
  const radios = choices.map(([value, words]) => {
    const radio = h('input', { type: 'radio', name, checked: value === chosen });
    radio.addEventListener('change', () => onChange(value));
    return h('label', { class: 'choice' }, radio, words);
  });
  return groupBox(label, ...radios);
}

/** With `rows` it is a list box. */
export function dropDown<Value>(
  label: Words,
  choices: Choices<Value>,
  chosen: Value,
  onChange: (value: Value) => unknown,
  rows?: number,
): HTMLSelectElement {
  const options = choices.map(([value, words]) => {
    const option = h('option', { value: String(value), selected: value === chosen });
    setWords(option, words);
    return option;
  });
  const list = h('select', { 'aria-label': label, size: rows }, ...options);
  list.addEventListener('change', () => onChange(choices[list.selectedIndex][0]));
  return list;
}

export function slider(
  label: Words,
  range: { readonly min: number; readonly max: number; readonly value: number },
  onInput?: (value: number) => unknown,
): HTMLInputElement {
  const input = h('input', { type: 'range', 'aria-label': label, ...range });
  input.addEventListener('input', () => onInput?.(input.valueAsNumber));
  return input;
}
