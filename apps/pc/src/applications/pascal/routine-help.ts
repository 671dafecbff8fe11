import { StateEffect, StateField } from '@codemirror/state';
import { type EditorView, type Tooltip, keymap, showTooltip } from '@codemirror/view';
import { type Phrase, baseName, phrase } from 'pc2005/base';
import {
  type Glossary,
  type Place,
  type Suggestion,
  libraryRoutines,
  suggestionsAfterDot,
  suggestionsAt,
} from 'pc2005/pascal';
import { button, h } from '../../kit/dom.ts';
import type { Tab } from './tab.ts';

export interface Topic {
  readonly heading: string;
  readonly description?: Phrase;
  readonly place?: Place;
  /** The library unit that must be used to get it. */
  readonly unit?: string;
}

const UNITS_WITHOUT_USES = ['System', 'DotNet'];

const setTip = StateEffect.define<Tooltip | null>();

const tip = StateField.define<Tooltip | null>({
  create: () => null,
  update(shown, { effects, docChanged, selection }) {
    const effect = effects.find((candidate) => candidate.is(setTip));
    return effect ? effect.value : docChanged || selection ? null : shown;
  },
  provide: (field) => showTooltip.from(field),
});

function hideTip(view: EditorView): boolean {
  const wasShown = !!view.state.field(tip);
  if (wasShown) view.dispatch({ effects: setTip.of(null) });
  return wasShown;
}

export const routineTips = [tip, keymap.of([{ key: 'Escape', run: hideTip }])];

/** The name at the cursor, after those that qualify it: `Window`, `Clear`. */
export function namesAtCursor({ state }: EditorView): string[] {
  const { head } = state.selection.main;
  const { text, from } = state.doc.lineAt(head);
  const names = text.matchAll(/[\p{L}_][\p{L}\p{N}_]*(?:\.[\p{L}_][\p{L}\p{N}_]*)*/gu);
  const at = head - from;
  const found = [...names].find(({ index, 0: name }) => index <= at && at <= index + name.length);
  if (!found) return [];
  return found[0].split('.').slice(0, text.slice(found.index, at).split('.').length);
}

/** What may stand where the cursor's name does. Only the checker can tell that after `f(x).` or a lambda's `x.` */
function candidatesAt({ editor, file, compiled, surroundings }: Tab, path: readonly string[]): Suggestion[] {
  const { state } = editor.view;
  const name = baseName(file.path);
  const offset = state.wordAt(state.selection.main.head)?.from ?? 0;
  const isMember = /(?<!\.)\.$/.test(state.sliceDoc(Math.max(offset - '..'.length, 0), offset));
  const members =
    isMember &&
    surroundings &&
    suggestionsAfterDot(surroundings, { file: name, text: state.doc.toString(), offset });
  return members || (compiled ? suggestionsAt(compiled, name, editor.cursorLine, path) : []);
}

/** What the name means in this program; failing that, in any library unit. */
export function topicsFor(names: readonly string[], tab: Tab, glossary: Glossary): Topic[] {
  const isWanted = ({ name }: { name: string }): boolean =>
    name.toLowerCase() === names.at(-1)?.toLowerCase();
  const known = candidatesAt(tab, names.slice(0, -1)).filter(isWanted);
  if (known.length === 0) return [...libraryRoutines(), ...glossary.entries()].filter(isWanted);
  const topics = known.flatMap(
    ({ name, signature, heading, term, place, description = glossary.describe(term) }) =>
      heading || description ? { heading: heading ?? name + signature, description, place } : [],
  );
  // The user's own routine hides the library's of the same name.
  return topics.some(({ place }) => place) ? topics.filter(({ place }) => place) : topics;
}

function topicView(overloads: readonly Topic[], goTo?: (place: Place) => void): HTMLElement {
  const [{ description, place, unit }] = overloads;
  const source = unit && !UNITS_WITHOUT_USES.includes(unit) && phrase(`Модуль ${unit}.`, `Unit ${unit}.`);
  return h(
    'div',
    { class: 'topic' },
    ...overloads.map(({ heading }) => h('div', {}, h('code', {}, heading))),
    (description || source) && h('p', {}, description, ' ', source),
    place && button(`${place.file}:${place.line}`, () => goTo?.(place)),
  );
}

/** Neighbours that share a sentence stand together above it. */
export function topicViews(topics: readonly Topic[], goTo?: (place: Place) => void): HTMLElement[] {
  const groups: Topic[][] = [];
  for (const topic of topics) {
    const last = groups.at(-1);
    if (topic.description && last?.[0].description === topic.description && last[0].unit === topic.unit)
      last.push(topic);
    else groups.push([topic]);
  }
  return groups.map((group) => topicView(group, goTo));
}

export function showTopics(view: EditorView, topics: readonly Topic[], goTo: (place: Place) => void): void {
  const dom = h('div', { class: 'routine-tip', role: 'status' }, ...topicViews(topics, goTo));
  view.focus();
  view.dispatch({ effects: setTip.of({ pos: view.state.selection.main.head, create: () => ({ dom }) }) });
}
