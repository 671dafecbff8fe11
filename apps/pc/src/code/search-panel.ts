import {
  SearchQuery,
  closeSearchPanel,
  findNext,
  findPrevious,
  getSearchQuery,
  openSearchPanel,
  replaceAll,
  replaceNext,
  search,
  setSearchQuery,
} from '@codemirror/search';
import type { Extension } from '@codemirror/state';
import { EditorView, type Panel, type ViewUpdate, keymap } from '@codemirror/view';
import { phrase } from 'pc2005/base';
import { button, h, setWords, symbolButton } from '../kit/dom.ts';
import { checkbox } from '../kit/fields.ts';
import type { Words } from '../kit/language.ts';
import './search-panel.css';

type Options = Pick<SearchQuery, 'caseSensitive' | 'wholeWord' | 'regexp'>;

const MOST_COUNTED = 999;
const panels = new WeakMap<EditorView, SearchPanel>();

function tally(view: EditorView, query: SearchQuery): Words {
  if (!query.search) return '';
  if (!query.valid) return phrase('Ошибка в шаблоне', 'Bad pattern');
  const cursor = query.getCursor(view.state);
  let count = 0;
  while (count <= MOST_COUNTED && !cursor.next().done) count++;
  const shown = count > MOST_COUNTED ? `${MOST_COUNTED}+` : count;
  return count > 0 ? phrase(`Найдено: ${shown}`, `Found: ${shown}`) : phrase('Не найдено', 'Not found');
}

const textField = (label: Words): HTMLInputElement =>
  h('input', { 'aria-label': label, placeholder: label, spellcheck: 'false', autocapitalize: 'off' });

class SearchPanel implements Panel {
  readonly dom: HTMLElement;
  readonly top = true;
  readonly replacing: HTMLElement;
  private readonly wanted = textField(phrase('Что найти', 'Find what'));
  private readonly replacement = textField(phrase('Чем заменить', 'Replace with'));
  private readonly found = h('span', { role: 'status' });
  private options: Options;

  constructor(private readonly view: EditorView) {
    const { caseSensitive, wholeWord, regexp } = getSearchQuery(view.state);
    this.options = { caseSensitive, wholeWord, regexp };
    const option = (name: keyof Options, label: Words): HTMLElement =>
      checkbox(label, this.options[name], (isOn) => {
        this.options = { ...this.options, [name]: isOn };
        this.commit();
      });
    this.replacing = h(
      'div',
      { hidden: true },
      this.replacement,
      button(phrase('Заменить', 'Replace'), () => replaceNext(view)),
      button(phrase('Все', 'All'), () => replaceAll(view), {
        'aria-label': phrase('Заменить все', 'Replace all'),
      }),
    );
    const finding = h(
      'div',
      {},
      this.wanted,
      button(phrase('Далее', 'Next'), () => findNext(view)),
      button(phrase('Назад', 'Back'), () => findPrevious(view)),
      symbolButton(
        '×',
        phrase('Закрыть поиск', 'Close the search'),
        () => closeSearchPanel(view),
        'search-close',
      ),
    );
    const options = h(
      'div',
      { class: 'search-options' },
      option('caseSensitive', phrase('Регистр', 'Match case')),
      option('wholeWord', phrase('Слово', 'Word')),
      option('regexp', phrase('Шаблон', 'Pattern')),
      this.found,
    );
    this.dom = h('div', { class: 'search-panel', role: 'search' }, finding, this.replacing, options);
    // CodeMirror gives this field the focus.
    this.wanted.setAttribute('main-field', 'true');
    for (const field of [this.wanted, this.replacement]) field.addEventListener('input', () => this.commit());
    this.dom.addEventListener('keydown', (event) => this.onKey(event));
    this.showQuery();
    panels.set(view, this);
  }

  mount(): void {
    this.wanted.focus();
    this.wanted.select();
  }

  update({ startState, state, docChanged }: ViewUpdate): void {
    if (docChanged || getSearchQuery(startState) !== getSearchQuery(state)) this.showQuery();
  }

  private showQuery(): void {
    const query = getSearchQuery(this.view.state);
    this.wanted.value = query.search;
    this.replacement.value = query.replace;
    setWords(this.found, tally(this.view, query));
  }

  private commit(): void {
    const { wanted, replacement, options } = this;
    const query = { ...options, search: wanted.value, replace: replacement.value, literal: !options.regexp };
    this.view.dispatch({ effects: setSearchQuery.of(new SearchQuery(query)) });
  }

  private onKey(event: KeyboardEvent): void {
    const { key, target, shiftKey } = event;
    if (key === 'Escape') closeSearchPanel(this.view);
    else if (key === 'Enter' && target === this.wanted) (shiftKey ? findPrevious : findNext)(this.view);
    else if (key === 'Enter' && target === this.replacement) replaceNext(this.view);
    else return;
    event.preventDefault();
  }
}

export const searching: Extension = [
  search({
    literal: true,
    createPanel: (view) => new SearchPanel(view),
    scrollToMatch: (range) => EditorView.scrollIntoView(range, { yMargin: 40 }),
  }),
  keymap.of([{ key: 'Escape', run: closeSearchPanel }]),
];

export function openSearch(view: EditorView, replaces: boolean): void {
  openSearchPanel(view);
  panels.get(view)!.replacing.hidden = !replaces;
}
