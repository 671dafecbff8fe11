import type { Phrase } from 'pc2005/base';
import { type Words, onLanguageChange, say } from './language.ts';

export type Child = Node | Words | false | undefined;
type Attributes = Readonly<Record<string, Words | number | boolean | undefined>>;

const TEXT = '#text';
/** Kept on the elements rather than in listeners, so a closed window leaves nothing behind. */
const phrases = new WeakMap<Element, Map<string, Words>>();

function apply(element: Element, name: string, words: Words): void {
  const text = say(words);
  if (name !== TEXT) element.setAttribute(name, text);
  // Many lines are told their words after every key or frame.
  else if (element.firstElementChild || element.textContent !== text) element.textContent = text;
}

/** Sets an attribute, or the text, and keeps it in the current language. */
export function setWords(element: Element, words: Words, name = TEXT): void {
  apply(element, name, words);
  if (typeof words === 'string' && !phrases.has(element)) return;
  phrases.set(element, (phrases.get(element) ?? new Map()).set(name, words));
  element.setAttribute('data-phrase', '');
}

onLanguageChange(() => {
  for (const element of document.querySelectorAll('[data-phrase]')) {
    phrases.get(element)?.forEach((words, name) => apply(element, name, words));
  }
});

function phraseNode(words: Phrase): HTMLElement {
  const span = document.createElement('span');
  setWords(span, words);
  return span;
}

export function nodesOf(children: readonly Child[]): (Node | string)[] {
  return children.flatMap((child) =>
    !child ? [] : typeof child === 'string' || child instanceof Node ? child : phraseNode(child),
  );
}

/** Builds an element. Strings always become text, never markup. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    setWords(element, value === true ? '' : typeof value === 'number' ? String(value) : value, name);
  }
  element.append(...nodesOf(children));
  return element;
}

/** Writes only the attributes that differ, since even an unchanged one costs the browser a look at the styles. */
export function setAttributes(element: Element, values: Readonly<Record<string, string | undefined>>): void {
  for (const [name, value] of Object.entries(values)) {
    if (value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}

export function button(
  label: Child | Child[],
  onClick: () => unknown,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = h('button', { type: 'button', ...attributes }, ...[label].flat());
  element.addEventListener('click', () => onClick());
  return element;
}

/** A button that shows a symbol and is named by its tooltip. */
export function symbolButton(
  symbol: Child,
  name: Words,
  onClick: () => unknown,
  className = '',
): HTMLButtonElement {
  return button(symbol, onClick, { class: className, 'data-tip': name, 'aria-label': name });
}

/** Arrow keys move the focus among the buttons inside an element. */
export function navigateByArrows(container: HTMLElement, selector = 'button'): void {
  container.addEventListener('keydown', (event) => {
    const step = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1 }[event.key];
    const items = [...container.querySelectorAll<HTMLElement>(selector)];
    const index = items.indexOf(event.target as HTMLElement);
    if (!step || index < 0) return;
    event.preventDefault();
    items[(index + step + items.length) % items.length].focus();
  });
}
