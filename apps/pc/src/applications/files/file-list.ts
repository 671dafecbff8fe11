import { type FolderEntry, type Phrase, phrase } from 'pc2005/machine';
import { icon } from '../../art/icons.ts';
import { uniqueId } from '../../storage/stored-file.ts';
import { h } from '../../ui/dom.ts';
import { applicationFor } from '../applications.ts';

function sizeOf(bytes: number): Phrase {
  const kilobytes = Math.ceil(bytes / 1024);
  return phrase(`${kilobytes} КБ`, `${kilobytes} KB`);
}

/** A folder's entries, of which one is selected. */
export class FileList {
  readonly element = h('div', {
    class: 'file-list',
    role: 'listbox',
    tabindex: 0,
    'aria-label': phrase('Файлы', 'Files'),
  });
  selected?: FolderEntry;
  private entries: readonly FolderEntry[] = [];
  private readonly idPrefix = uniqueId();

  constructor(
    private readonly onSelect: () => void,
    onOpen: () => void,
  ) {
    this.element.addEventListener('keydown', (event) => {
      const index = this.entries.indexOf(this.selected!);
      const target = { ArrowDown: index + 1, ArrowUp: index - 1, Home: 0, End: this.entries.length - 1 }[
        event.key
      ];
      if (target === undefined) return;
      event.preventDefault();
      this.select(this.entries[target] ?? this.selected, true);
    });
    this.element.addEventListener('click', ({ target, detail, pointerType }) => {
      const entry = this.entries[[...this.element.children].findIndex((row) => row.contains(target as Node))];
      if (entry && entry === this.selected && (detail === 2 || pointerType === 'touch')) onOpen();
      else if (entry) this.select(entry, false);
    });
  }

  show(entries: readonly FolderEntry[], selectedPath = this.selected?.path): void {
    const [oldIndex, oldPath] = [this.entries.indexOf(this.selected!), this.selected?.path];
    this.entries = entries;
    const rows = entries.map(({ name, path, file }, index) =>
      h(
        'div',
        { role: 'option', id: `${this.idPrefix}-${index}` },
        icon(file ? (applicationFor(path)?.icon ?? 'file') : 'folder'),
        h('span', { class: 'name' }, name),
        h('span', { class: 'size' }, file && sizeOf(file.bytes.length)),
      ),
    );
    this.element.replaceChildren(...rows);
    const neighbour =
      entries[selectedPath === oldPath ? Math.min(Math.max(oldIndex, 0), entries.length - 1) : 0];
    this.select(entries.find(({ path }) => path === selectedPath) ?? neighbour, selectedPath !== oldPath);
  }

  private select(entry: FolderEntry | undefined, reveal: boolean): void {
    this.selected = entry;
    this.element.removeAttribute('aria-activedescendant');
    [...this.element.children].forEach((row, index) => {
      row.ariaSelected = String(this.entries[index] === entry);
      if (this.entries[index] !== entry) return;
      this.element.setAttribute('aria-activedescendant', row.id);
      if (reveal) row.scrollIntoView({ block: 'nearest' });
    });
    this.onSelect();
  }
}
