import { type Phrase, folderOf, phrase } from 'pc2005/base';
import { Bookmark, type Drive, type Item, Listing, type SortKey, Trail, folderAt } from 'pc2005/drive';
import { rareIcon } from '../art/rare-icons.ts';
import type { Command } from '../kit/command.ts';
import type { View } from '../kit/list-view/layout.ts';
import { type Column, ListView } from '../kit/list-view/list-view.ts';
import { throttled } from '../kit/throttled.ts';
import { watchDrive } from '../storage/watch-drive.ts';
import { fileColumns, noteOn } from './columns.ts';
import { fileIcon } from './file-kinds.ts';
import './folders.css';
import { type Arranged, type Look, recallLook, rememberLook, sortBy } from './looks.ts';

export interface FolderViewOptions {
  /** The columns' widths are remembered under it. */
  readonly name: string;
  readonly isSingle?: boolean;
  readonly emptyWords?: Phrase;
  /** Under which name a folder's look is remembered, and how it is shown until then. */
  lookFor(folder: string): { readonly place: string; readonly usual: Look };
  shows?(item: Item): boolean;
  /** A picture other than the icon, and what tells it from the item's other pictures. */
  pictureOf?(item: Item, view: View): Element;
  pictureKeyOf?(item: Item, view: View): string;
  onMove(): void;
  onSelect(): void;
  onOpen(): void;
  onDrag?(data: DataTransfer): void;
}

const REDRAW_MS = 50;

/** One folder's contents, and the way there. It follows the folder when that moves, and goes up when it is deleted. */
export class FolderView implements Arranged {
  readonly list: ListView<Item, SortKey>;
  readonly columns: readonly Column<Item, SortKey>[];
  listing: Listing;
  look: Look;
  private knownSelected?: readonly Item[];
  private hasChanged = false;
  private readonly bookmark: Bookmark;
  private readonly trail = new Trail((folder) => folderAt(this.drive, folder) !== undefined);

  readonly back = this.stepping('back');
  readonly forward = this.stepping('forward');
  readonly up: Command = {
    label: phrase('Вверх', 'Up'),
    icon: rareIcon('up'),
    keys: 'Backspace Alt+ArrowUp',
    repeats: true,
    isEnabled: () => !!this.folder,
    run: () => this.go(folderOf(this.folder)),
  };

  constructor(
    private readonly drive: Drive,
    signal: AbortSignal,
    private readonly options: FolderViewOptions,
  ) {
    this.bookmark = new Bookmark(drive, '');
    this.listing = new Listing(drive, '');
    this.look = options.lookFor('').usual;
    this.columns = fileColumns(drive);
    this.list = new ListView<Item, SortKey>({
      ...options,
      label: phrase('Файлы', 'Files'),
      emptyWords: options.emptyWords ?? phrase('Здесь пока ничего нет', 'There is nothing here yet'),
      columns: this.columns,
      keyOf: ({ path }) => path,
      nameOf: ({ name }) => name,
      pictureOf: options.pictureOf ?? (({ path, bytes }) => fileIcon(path, !bytes)),
      lookOf: (item, view) =>
        [item.entry?.revision, noteOn(drive, item)?.en, options.pictureKeyOf?.(item, view)].join(),
      onSelect: () => {
        this.knownSelected = undefined;
        options.onSelect();
      },
      onSort: (key) => sortBy(this, key),
    });
    const refreshSoon = throttled(() => this.refresh(), REDRAW_MS, signal);
    watchDrive(drive, signal, (change) => {
      if (this.listing.follow(change)) {
        this.hasChanged = true;
        this.knownSelected = undefined;
      }
      refreshSoon();
    });
    signal.addEventListener('abort', this.bookmark.close);
  }

  get folder(): string {
    return this.listing.folder;
  }

  /** Kept from one change to the next, since every command asks, and 30,000 may be selected. */
  get selected(): readonly Item[] {
    return (this.knownSelected ??= this.list.selection.flatMap((path) => this.drive.at(path) ?? []));
  }

  /** Shows a folder, or the nearest one above it that exists, without a step for Back. */
  show(wish: string): void {
    const { drive, folder: from } = this;
    let nearest = wish;
    while (folderAt(drive, nearest) === undefined) nearest = folderOf(nearest);
    const folder = folderAt(drive, nearest)!;
    const { place, usual } = this.options.lookFor(folder);
    this.bookmark.moveTo(folder, drive.at(folder)?.entry?.id);
    this.look = recallLook(place, usual, this.columns);
    this.listing = new Listing(drive, folder, this.look, this.options.shows);
    this.options.onMove();
    this.list.showSorting(this.look);
    const cameFromChild = folderOf(from) === folder;
    this.list.load(this.listing, cameFromChild ? [from] : [], this.look.view);
  }

  go(folder: string): void {
    this.trail.leave(this.folder, folder);
    this.show(folder);
  }

  setLook(change: Partial<Look>): void {
    this.look = { ...this.look, ...change };
    rememberLook(this.options.lookFor(this.folder).place, this.look);
    if (!change.view) this.listAnew();
    this.list.setView(this.look.view);
  }

  /** Call when `shows` has changed its mind. */
  listAnew(): void {
    this.listing = new Listing(this.drive, this.folder, this.look, this.options.shows);
    this.list.showSorting(this.look);
    this.list.rearrange(this.listing);
  }

  /** A game that is recorded elsewhere must not cost a look at each selected item. */
  refresh(): void {
    const { path } = this.bookmark;
    const { hasChanged } = this;
    this.hasChanged = false;
    if (folderAt(this.drive, path) !== this.folder) return this.show(path);
    if (hasChanged) return this.list.refresh();
    this.list.draw();
    this.options.onSelect();
  }

  private stepping(direction: 'back' | 'forward'): Command {
    const isBack = direction === 'back';
    return {
      label: isBack ? phrase('Назад', 'Back') : phrase('Вперёд', 'Forward'),
      icon: rareIcon(direction),
      keys: isBack ? 'Alt+ArrowLeft' : 'Alt+ArrowRight',
      repeats: true,
      isEnabled: () => this.trail.canGo(direction, this.folder),
      run: () => this.show(this.trail.go(direction, this.folder)!),
    };
  }
}
