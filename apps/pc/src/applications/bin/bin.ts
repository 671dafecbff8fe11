import { type BinItem, type Drive, purge, restore } from 'pc2005/drive';
import { type Language, baseName, folderOf, phrase, windowsPath } from 'pc2005/machine';
import { icon } from '../../art/icons.ts';
import type { Pc } from '../../pc.ts';
import { showError } from '../../shell/dialog.ts';
import { windows } from '../../shell/window-manager.ts';
import { watchDrive } from '../../storage/watch-drive.ts';
import { perform } from '../../transfer/perform.ts';
import { DELETE_FOR_GOOD, confirmErasing, namesOrCount, restoredWords } from '../../transfer/words.ts';
import { type Command, Commands } from '../../kit/commands.ts';
import { type Child, h, setWords } from '../../kit/dom.ts';
import { ItemList, type ItemSource } from '../../kit/item-list.ts';
import { sizeOf } from '../../kit/size.ts';

const TITLE = phrase('Корзина', 'Recycle Bin');
const RESTORE = phrase('Восстановить', 'Restore');
const EMPTY = phrase('Корзина пуста', 'The Recycle Bin is empty');

function sourceOf(items: readonly BinItem[]): ItemSource<BinItem> {
  const indices = new Map(items.map(({ top }, index) => [top.id, index]));
  return { length: items.length, at: (index) => items[index], indexOf: (id) => indices.get(id) ?? -1 };
}

function cellsOf({ openerOf }: Pc, { top, entries }: BinItem): Child[] {
  const timeIn = (language: Language): string =>
    new Date(top.deleted!.time).toLocaleString(language, { dateStyle: 'short', timeStyle: 'short' });
  return [
    icon(top.bytes ? (openerOf(top.path)?.icon ?? 'file') : 'folder'),
    h('span', { class: 'name' }, baseName(top.path)),
    h('span', { class: 'place' }, windowsPath(folderOf(top.path))),
    h('span', { class: 'time' }, phrase(timeIn('ru'), timeIn('en'))),
    h('span', { class: 'size' }, sizeOf(entries.reduce((size, { bytes }) => size + (bytes?.length ?? 0), 0))),
  ];
}

class BinWindow {
  private readonly frame = windows.open({ title: TITLE, icon: 'bin', size: [680, 380] }, []);
  private readonly drive: Drive;
  private readonly list: ItemList<BinItem>;
  private readonly commands: Commands;
  private readonly status = h('span', { class: 'spacer', role: 'status' });
  private readonly count = h('span');

  constructor(pc: Pc) {
    const drive = (this.drive = pc.drive);
    const hasSelection = (): boolean => this.list.selection.length > 0;
    const restoring: Command = {
      label: RESTORE,
      keys: 'Enter',
      isEnabled: hasSelection,
      run: () => this.restore(),
    };
    const declared: Command[] = [
      restoring,
      {
        label: DELETE_FOR_GOOD,
        keys: 'Delete',
        isEnabled: hasSelection,
        run: () => this.purge(this.list.selection),
      },
      {
        label: phrase('Очистить корзину', 'Empty the Recycle Bin'),
        isEnabled: () => drive.bin.size > 0,
        run: () => this.purge(drive.bin.items().map(({ top }) => top.id)),
      },
    ];
    this.list = new ItemList<BinItem>({
      label: phrase('Удалённые файлы', 'Deleted files'),
      keyOf: ({ top }) => top.id,
      cellsOf: (item) => cellsOf(pc, item),
      lookOf: ({ top }) => `${top.deleted!.time} ${top.path}`,
      onSelect: () => this.commands.update(),
      onOpen: () => void this.commands.perform(restoring),
    });
    this.commands = new Commands(this.list.element, showError);
    this.frame.body.append(
      h('div', { class: 'toolbar flat' }, ...declared.map((command) => this.commands.button(command))),
      this.list.element,
      h('div', { class: 'status-bar' }, this.status, this.count),
    );
    watchDrive(drive, this.frame.signal, ({ touchesBin }) => touchesBin && this.show());
    this.show();
    this.list.element.focus();
  }

  private show(): void {
    const items = this.drive.bin.items();
    this.list.refresh(sourceOf(items));
    setWords(
      this.count,
      items.length > 0 ? phrase(`Объектов: ${items.length}`, `Items: ${items.length}`) : EMPTY,
    );
  }

  private async restore(): Promise<void> {
    const paths = await perform(this.drive, RESTORE, restore(this.list.selection), this.frame);
    setWords(this.status, paths?.length ? restoredWords(paths) : '');
  }

  private async purge(ids: readonly string[]): Promise<void> {
    const names = namesOrCount(ids.map((id) => baseName(this.drive.entry(id)!.path)));
    setWords(this.status, '');
    if (await confirmErasing(names, this.frame))
      await perform(this.drive, DELETE_FOR_GOOD, purge(ids), this.frame);
  }
}

export function open(pc: Pc): void {
  new BinWindow(pc);
}
