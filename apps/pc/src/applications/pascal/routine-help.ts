import { StateEffect, StateField } from '@codemirror/state';
import { type EditorView, type Tooltip, keymap, showTooltip } from '@codemirror/view';
import { type Phrase, phrase } from 'pc2005/base';
import { type Compiled, type Place, libraryRoutines, suggestionsAt } from 'pc2005/pascal';
import { button, h } from '../../kit/dom.ts';

export interface Topic {
  readonly heading: string;
  readonly description?: Phrase;
  readonly place?: Place;
  /** The library unit that must be used to get it. */
  readonly unit?: string;
}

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

/** What the name means in this program; failing that, in any library unit. */
export function topicsFor(
  names: readonly string[],
  file: string,
  line: number,
  compiled?: Compiled,
): Topic[] {
  const isWanted = ({ name }: { name: string }): boolean =>
    name.toLowerCase() === names.at(-1)?.toLowerCase();
  const known = compiled ? suggestionsAt(compiled, file, line, names.slice(0, -1)).filter(isWanted) : [];
  if (known.length === 0) return libraryRoutines().filter(isWanted);
  const routines = known.flatMap(({ heading, description, place }) =>
    heading ? { heading, description, place } : [],
  );
  // The user's own routine hides the library's of the same name.
  return routines.some(({ place }) => place) ? routines.filter(({ place }) => place) : routines;
}

export function topicView(
  { heading, description, place, unit }: Topic,
  goTo?: (place: Place) => void,
): HTMLElement {
  const source = unit && unit !== 'System' && phrase(`Модуль ${unit}.`, `Unit ${unit}.`);
  return h(
    'div',
    { class: 'topic' },
    h('code', {}, heading),
    (description || source) && h('p', {}, description, ' ', source),
    place && button(`${place.file}:${place.line}`, () => goTo?.(place)),
  );
}

export function showTopics(view: EditorView, topics: readonly Topic[], goTo: (place: Place) => void): void {
  const dom = h(
    'div',
    { class: 'routine-tip', role: 'status' },
    ...topics.map((topic) => topicView(topic, goTo)),
  );
  view.focus();
  view.dispatch({ effects: setTip.of({ pos: view.state.selection.main.head, create: () => ({ dom }) }) });
}
