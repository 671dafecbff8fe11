import { baseName, folderOf, phrase, windowsPath } from 'pc2005/base';
import { type BinItem, type Drive, type SortKey, purge, restore, sortedBin, totalBytes } from 'pc2005/drive';
import { rareIcon } from '../../art/rare-icons.ts';
import { NAME, SIZE, countWords, timeOf } from '../../folders/columns.ts';
import { acceptPaths, canGoToBin } from '../../folders/dragging.ts';
import { FileActions } from '../../folders/file-actions.ts';
import { RECYCLE_BIN, fileIcon } from '../../folders/file-kinds.ts';
import '../../folders/folders.css';
import {
  ARRANGE,
  type Arranged,
  type Look,
  recallLook,
  rememberLook,
  sortBy,
  sortCommands,
  viewCommands,
} from '../../folders/looks.ts';
import { selectingCommands } from '../../folders/selecting.ts';
import { type Command, SEPARATOR } from '../../kit/command.ts';
import { contextMenu } from '../../kit/context-menu.ts';
import { h, setWords } from '../../kit/dom.ts';
import { type Column, type ItemSource, ListView } from '../../kit/list-view/list-view.ts';
import { sizeOf } from '../../kit/size.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { captioned, toolbar } from '../../kit/toolbar.ts';
import type { Pc } from '../../pc.ts';
import { showError } from '../../shell/dialog.ts';
import { EDIT, FILE, TOOLS, VIEW, helpMenu } from '../../shell/menus.ts';
import { playSound } from '../../shell/sound.ts';
import { windows } from '../../shell/window-manager.ts';
import { CLOSE } from '../../shell/window.ts';
import { watchDrive } from '../../storage/watch-drive.ts';
import { perform } from '../../transfer/perform.ts';
import { DELETE_FOR_GOOD, confirmErasing, namesOrCount, restoredWords } from '../../transfer/words.ts';

const RESTORE = phrase('Восстановить', 'Restore');
const EMPTY = phrase('Корзина пуста', 'The Recycle Bin is empty');
/** No folder can have this name. */
const PLACE = ':bin';
const USUAL_LOOK: Look = { view: 'details', by: 'date', isDescending: true };

const COLUMNS: readonly Column<BinItem, SortKey>[] = [
  { key: 'name', label: NAME, width: 160, cellOf: () => undefined },
  {
    key: 'place',
    label: phrase('Откуда', 'Original location'),
    width: 140,
    isOnTile: true,
    cellOf: ({ top }) => windowsPath(folderOf(top.path)),
  },
  {
    key: 'date',
    label: phrase('Удалён', 'Deleted'),
    width: 124,
    isMinor: true,
    isOnTile: true,
    cellOf: ({ top }) => timeOf(top.deleted!.time),
  },
  {
    key: 'size',
    label: SIZE,
    width: 80,
    isMinor: true,
    isNumber: true,
    cellOf: ({ entries }) => sizeOf(totalBytes(entries)),
  },
];

function sourceOf(items: readonly BinItem[]): ItemSource<BinItem> {
  const indices = new Map(items.map(({ top }, index) => [top.id, index]));
  return { length: items.length, at: (index) => items[index], indexOf: (id) => indices.get(id) ?? -1 };
}

class BinWindow implements Arranged {
  readonly columns = COLUMNS;
  look = recallLook(PLACE, USUAL_LOOK, COLUMNS);
  private readonly frame = windows.open({ title: RECYCLE_BIN, icon: 'bin', size: [680, 400] }, []);
  private readonly drive: Drive;
  private readonly list: ListView<BinItem, SortKey>;
  private readonly message = h('span', { role: 'status' });
  private readonly count = h('span');
  private readonly size = h('span');
  private items: readonly BinItem[] = [];

  private readonly restoring: Command = {
    label: RESTORE,
    icon: rareIcon('restore'),
    keys: 'Enter',
    isEnabled: () => this.list.selectedCount > 0,
    run: () => this.restore(this.list.selection),
  };
  private readonly restoringAll: Command = {
    label: phrase('Восстановить всё', 'Restore everything'),
    isEnabled: () => this.items.length > 0,
    run: () => this.restore(this.allIds()),
  };
  private readonly purging: Command = {
    label: DELETE_FOR_GOOD,
    icon: 'tools/delete',
    keys: 'Delete Shift+Delete',
    isEnabled: () => this.list.selectedCount > 0,
    run: () => this.purge(this.list.selection),
  };
  private readonly emptying: Command = {
    label: phrase('Очистить корзину', 'Empty the Recycle Bin'),
    icon: 'bin',
    isEnabled: () => this.items.length > 0,
    run: () => this.purge(this.allIds()),
  };

  constructor(pc: Pc) {
    const { frame } = this;
    const drive = (this.drive = pc.drive);
    this.list = new ListView<BinItem, SortKey>({
      name: 'bin',
      label: phrase('Удалённые файлы', 'Deleted files'),
      emptyWords: EMPTY,
      columns: COLUMNS,
      keyOf: ({ top }) => top.id,
      nameOf: ({ top }) => baseName(top.path),
      pictureOf: ({ top }) => fileIcon(top.path, !top.bytes),
      lookOf: ({ top }) => `${top.deleted!.time} ${top.path}`,
      onSelect: () => this.showSelection(),
      // A tap is also how a finger looks at things, so it only selects here.
      onOpen: (isByTap) => isByTap || frame.commands.perform(this.restoring),
      onSort: (key) => sortBy(this, key),
    });
    this.layOut(pc);
    watchDrive(drive, frame.signal, ({ touchesBin }) => touchesBin && this.list.refresh(this.sorted()));
    acceptPaths(frame.body, (paths) =>
      canGoToBin(drive, paths)
        ? { effect: 'move', receive: () => new FileActions(drive, frame).sendToBin(paths).catch(showError) }
        : undefined,
    );
    this.show();
    frame.home = this.list.box;
    frame.home.focus();
  }

  setLook(change: Partial<Look>): void {
    this.look = { ...this.look, ...change };
    rememberLook(PLACE, this.look);
    this.show();
  }

  private layOut(pc: Pc): void {
    const { frame, list, restoring, restoringAll, purging, emptying } = this;
    const { all, invert, tick } = selectingCommands(list);
    const views = {
      label: VIEW,
      icon: rareIcon('views'),
      items: viewCommands(this, ['tiles', 'icons', 'list', 'details']),
    };
    const arranging = { label: ARRANGE, items: sortCommands(this) };
    const closing = { label: CLOSE, run: () => frame.close() };
    frame.body.append(
      toolbar(frame.commands, TOOLS, [
        captioned(restoring, { onPhone: true }),
        captioned(purging),
        SEPARATOR,
        captioned(emptying),
        SEPARATOR,
        tick,
        views,
      ]),
      list.element,
      statusBar(this.message, this.count, this.size),
    );
    frame.setMenus([
      { label: FILE, items: [restoring, purging, SEPARATOR, restoringAll, emptying, SEPARATOR, closing] },
      { label: EDIT, items: [all, invert, tick] },
      { label: VIEW, items: [...views.items, SEPARATOR, arranging] },
      helpMenu(pc, 'files'),
    ]);
    contextMenu(list.box, frame.commands, (event) => {
      list.aimAt(event);
      return list.selectedCount > 0
        ? [restoring, SEPARATOR, purging]
        : [views, arranging, SEPARATOR, restoringAll, emptying];
    });
  }

  private allIds(): string[] {
    return this.items.map(({ top }) => top.id);
  }

  private sorted(): ItemSource<BinItem> {
    this.items = sortedBin(this.drive.bin.items(), this.look);
    return sourceOf(this.items);
  }

  private show(): void {
    this.list.showSorting(this.look);
    this.list.rearrange(this.sorted());
    this.list.setView(this.look.view);
  }

  private showSelection(): void {
    const { items, list } = this;
    const selected = new Set(list.selection);
    const counted = selected.size > 0 ? items.filter(({ top }) => selected.has(top.id)) : items;
    setWords(this.count, countWords(items.length, selected.size));
    setWords(this.size, sizeOf(totalBytes(counted.flatMap(({ entries }) => entries))));
    this.frame.commands.update();
  }

  private async restore(ids: readonly string[]): Promise<void> {
    const paths = await perform(this.drive, RESTORE, restore(ids), this.frame);
    setWords(this.message, paths?.length ? restoredWords(paths) : '');
  }

  private async purge(ids: readonly string[]): Promise<void> {
    const names = namesOrCount(ids.map((id) => baseName(this.drive.entry(id)!.path)));
    setWords(this.message, '');
    if (!(await confirmErasing(names, this.frame))) return;
    const purged = await perform(this.drive, DELETE_FOR_GOOD, purge(ids), this.frame);
    if (purged && this.drive.bin.size === 0) playSound('bin');
  }
}

export function open(pc: Pc): void {
  new BinWindow(pc);
}
