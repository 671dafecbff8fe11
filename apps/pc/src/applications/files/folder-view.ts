import { Bookmark, type Item, Listing } from 'pc2005/drive';
import { type Phrase, folderOf, phrase, windowsPath } from 'pc2005/machine';
import { icon } from '../../art/icons.ts';
import type { Pc } from '../../pc.ts';
import { watchDrive } from '../../storage/watch-drive.ts';
import { type Child, h } from '../../kit/dom.ts';
import { ItemList } from '../../kit/item-list.ts';
import { sizeOf } from '../../kit/size.ts';
import { throttled } from '../../kit/throttled.ts';
import { clipboard } from './clipboard.ts';

const REDRAW_MS = 50;
const NOT_SAVED = phrase('не сохранён', 'not saved');
const EDITED = phrase('изменён', 'edited');

/** One folder's address and contents. It follows the folder when that moves, and goes up when it is deleted. */
export class FolderView {
  readonly address = h('div', { class: 'address' });
  readonly list: ItemList<Item>;
  private readonly bookmark: Bookmark;
  private listing: Listing;
  private cut = new Set<string>();

  constructor(
    private readonly pc: Pc,
    signal: AbortSignal,
    onSelect: () => void,
    onOpen: () => void,
  ) {
    this.bookmark = new Bookmark(pc.drive, '');
    this.listing = new Listing(pc.drive, '');
    this.list = new ItemList<Item>({
      label: phrase('Файлы', 'Files'),
      keyOf: ({ path }) => path,
      cellsOf: (item) => this.cellsOf(item),
      lookOf: (item) => JSON.stringify([item.bytes?.length, this.noteOn(item), this.cut.has(item.path)]),
      onSelect,
      onOpen,
    });
    const redrawSoon = throttled(() => this.redraw(), REDRAW_MS, signal);
    watchDrive(pc.drive, signal, (change) => {
      this.listing.follow(change);
      redrawSoon();
    });
    clipboard.addEventListener('change', () => this.showClip(), { signal });
    signal.addEventListener('abort', this.bookmark.close);
  }

  get folder(): string {
    return this.listing.folder;
  }

  /** Shows a folder, or the nearest one above it that exists. */
  show(wish: string, selected: readonly string[] = []): void {
    const { drive } = this.pc;
    let folder = wish;
    while (!drive.at(folder) || drive.read(folder)) folder = folderOf(folder);
    const { path, entry } = drive.at(folder)!;
    this.bookmark.moveTo(path, entry?.id);
    this.listing = new Listing(drive, path);
    this.address.textContent = windowsPath(path);
    this.list.load(this.listing, selected);
  }

  private redraw(): void {
    const { item, path } = this.bookmark;
    if (item?.path === this.folder && !item.bytes) this.list.refresh();
    else this.show(path);
  }

  private showClip(): void {
    this.cut = new Set(clipboard.clip?.isCut ? clipboard.clip.paths : []);
    this.list.refresh();
  }

  private noteOn({ path, bytes }: Item): Phrase | undefined {
    const { drive } = this.pc;
    if (bytes && ['refused', 'passing'].includes(drive.safetyOf(path))) return NOT_SAVED;
    return drive.isEdited(path) ? EDITED : undefined;
  }

  private cellsOf(item: Item): Child[] {
    const { name, path, bytes } = item;
    const picture = icon(bytes ? (this.pc.openerOf(path)?.icon ?? 'file') : 'folder');
    picture.classList.toggle('cut', this.cut.has(path));
    const note = this.noteOn(item);
    return [
      picture,
      h('span', { class: 'name' }, name),
      note && h('span', { class: 'note' }, note),
      h('span', { class: 'size' }, bytes && sizeOf(bytes.length)),
    ];
  }
}
