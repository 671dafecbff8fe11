import { phrase, withParts } from 'pc2005/base';
import { type LibraryRoutine, libraryRoutines, loadGlossary } from 'pc2005/pascal';
import { rareIcon } from '../../art/rare-icons.ts';
import { singleWindow } from '../../shell/single-window.ts';
import { windows } from '../../shell/window-manager.ts';
import { h } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';
import { splitter } from '../../kit/splitter.ts';
import { type TreeNode, TreeView } from '../../kit/tree-view.ts';
import './reference.css';
import { topicViews } from './routine-help.ts';

export const REFERENCE = phrase('Справочник подпрограмм', 'Library reference');
const NOTHING = phrase('Ничего не найдено.', 'Nothing was found.');
const WELCOME = phrase(
  'Выберите модуль или подпрограмму. Искать можно по имени и по описанию. В редакторе F1 на имени показывает его справку.',
  'Pick a unit or a routine. The search looks at names and descriptions. In the editor, F1 on a name shows its help.',
);

const keyFor = ({ unit, name }: LibraryRoutine): string => `${unit}.${name}`;

/** The library's routines, types and methods by unit, narrowed by a search. */
class ReferenceWindow {
  private routines: LibraryRoutine[] = [];
  private units: string[] = [];
  private found = this.routines;
  private readonly field = h('input', { spellcheck: 'false', autocapitalize: 'off' });
  private readonly page = h('div', {
    class: 'reference-page sunken',
    tabindex: 0,
    role: 'region',
    'aria-label': REFERENCE,
  });
  private readonly tree = new TreeView({
    label: phrase('Подпрограммы', 'Routines'),
    childrenOf: (key) => this.childrenOf(key),
    onSelect: (key) =>
      this.showPage(this.found.filter((routine) => [routine.unit, keyFor(routine)].includes(key))),
  });
  readonly frame = windows.open({ title: REFERENCE, icon: 'help', size: [640, 460] }, [], this.field);

  constructor() {
    const { field, tree, frame } = this;
    const label = phrase('Ширина списка', "The list's width");
    tree.element.classList.add('sunken');
    frame.body.append(
      h('label', { class: 'reference-search' }, phrase('Найти:', 'Find:'), field),
      h(
        'div',
        { class: 'reference' },
        tree.element,
        splitter({ name: 'reference', label, pane: tree.element, side: 'left' }),
        this.page,
      ),
    );
    field.addEventListener('input', () => this.search(field.value));
    frame.commands.add({ label: REFERENCE, keys: 'Escape', run: () => frame.close() });
  }

  /** A word that finds nothing is not worth starting with. */
  start(routines: readonly LibraryRoutine[], word: string): void {
    this.routines = routines.toSorted((a, b) => a.name.localeCompare(b.name));
    this.units = [...new Set(routines.map(({ unit }) => unit))];
    this.field.value = this.matching(word).length > 0 ? word : '';
    this.search(this.field.value);
    this.field.focus();
    this.field.select();
  }

  private matching(words: string): LibraryRoutine[] {
    const wanted = words.toLowerCase().split(/\s+/);
    return this.routines.filter((routine) => {
      const text = `${keyFor(routine)} ${say(routine.description)}`.toLowerCase();
      return wanted.every((word) => text.includes(word));
    });
  }

  private search(words: string): void {
    this.found = this.matching(words);
    if (!words.trim()) {
      this.tree.refresh();
      return this.page.replaceChildren(h('p', {}, WELCOME));
    }
    this.tree.unfold(...this.units);
    const isNamed = ({ name }: LibraryRoutine): boolean => name.toLowerCase() === words.trim().toLowerCase();
    this.showPage(this.found.toSorted((a, b) => Number(isNamed(b)) - Number(isNamed(a))));
  }

  private childrenOf(key: string | undefined): TreeNode[] {
    if (key === undefined) {
      const units = this.units.filter((unit) => this.found.some((routine) => routine.unit === unit));
      return units.map((unit) => ({ key: unit, label: unit, icon: 'lessons', hasChildren: true }));
    }
    const names = new Map(
      this.found.filter(({ unit }) => unit === key).map((one) => [keyFor(one), one.name]),
    );
    return [...names].map(([own, label]) => ({ key: own, label, icon: rareIcon('routine') }));
  }

  private showPage(routines: readonly LibraryRoutine[]): void {
    const topics = topicViews(routines);
    this.page.replaceChildren(...(topics.length > 0 ? topics : [h('p', {}, NOTHING)]));
    this.page.scrollTop = 0;
  }
}

const showWindow = singleWindow(() => new ReferenceWindow());

export async function openReference(word = ''): Promise<void> {
  const [routines, glossary] = await Promise.all([withParts(libraryRoutines), loadGlossary()]);
  showWindow().start([...routines, ...glossary.entries()], word);
}
