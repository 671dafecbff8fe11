import { phrase } from 'pc2005/base';
import { rareIcon } from '../../art/rare-icons.ts';
import { clipboard } from '../../folders/clipboard.ts';
import { PLACES } from '../../folders/file-kinds.ts';
import { ARRANGE, sortCommands, viewCommands } from '../../folders/looks.ts';
import { type Command, type Menu, type MenuItem, SEPARATOR, isEnabled } from '../../kit/command.ts';
import { isTouch } from '../../kit/device.ts';
import { captioned, toolbar } from '../../kit/toolbar.ts';
import { EDIT, FILE, TOOLS, VIEW, helpMenu } from '../../shell/menus.ts';
import type { Explorer } from './explorer.ts';
import type { FileCommands } from './file-commands.ts';
import { openersOf } from './openers.ts';
import { showProperties } from './properties.ts';

const ifEnabled = (...commands: Command[]): Command[] => commands.filter(isEnabled);

/** Where a folder window's commands stand: in its menus, its context menus and its toolbars. */
export class Menus {
  private readonly views: Menu;
  private readonly arranging: Menu;
  private readonly making: Menu;

  constructor(
    private readonly explorer: Explorer,
    private readonly commands: FileCommands,
    private readonly showsTree: Command,
  ) {
    const { view } = explorer;
    const folder = { ...commands.newFolder, label: phrase('Папку', 'Folder'), showsKeysOnly: true };
    const program = { ...commands.newProgram, label: phrase('Программу на Паскале', 'Pascal program') };
    this.views = { label: VIEW, icon: rareIcon('views'), items: viewCommands(view) };
    this.arranging = { label: ARRANGE, items: sortCommands(view) };
    this.making = { label: phrase('Создать', 'New'), items: [folder, SEPARATOR, commands.newText, program] };
  }

  bar(toAddress: Command): Menu[] {
    const { commands, explorer } = this;
    const { pc, view } = explorer;
    const places = PLACES.map(({ path, label, icon }) => ({ label, icon, run: () => view.go(path) }));
    return [
      { label: FILE, items: () => this.fileItems() },
      {
        label: EDIT,
        items: [
          commands.undo,
          SEPARATOR,
          commands.cut,
          commands.copy,
          commands.paste,
          SEPARATOR,
          commands.selecting.all,
          commands.selecting.invert,
          commands.selecting.tick,
        ],
      },
      {
        label: VIEW,
        items: [
          this.showsTree,
          SEPARATOR,
          ...viewCommands(view),
          SEPARATOR,
          this.arranging,
          commands.refresh,
        ],
      },
      {
        label: phrase('Переход', 'Go'),
        items: [view.back, view.forward, view.up, toAddress, SEPARATOR, ...places, commands.bin],
      },
      helpMenu(pc, 'files', commands.storage),
    ];
  }

  context(): MenuItem[] {
    return this.explorer.view.list.selectedCount > 0 ? this.onItems() : this.onBackground();
  }

  /** For a folder of the tree, which need not be in the list. */
  onFolder(folder: string | undefined): MenuItem[] {
    if (folder === undefined) return [];
    const { commands, explorer } = this;
    const { pc, view, frame, actions } = explorer;
    const own = (command: Command, run: () => unknown, isEnabled?: () => boolean): Command => ({
      ...command,
      keys: undefined,
      isEnabled,
      run,
    });
    const isOwn = (): boolean => !pc.drive.at(folder)?.isShipped;
    return [
      own(commands.open, () => view.go(folder)),
      own(commands.openWindow, () => pc.launch('files', { folder })),
      SEPARATOR,
      own(commands.cut, () => clipboard.set({ paths: [folder], isCut: true }), isOwn),
      own(
        commands.copy,
        () => clipboard.set({ paths: [folder], isCut: false }),
        () => folder !== '',
      ),
      own(commands.paste, () => explorer.report(actions.paste(folder)), commands.paste.isEnabled),
      SEPARATOR,
      own(commands.remove, () => explorer.report(actions.remove([folder])), isOwn),
      own(commands.rename, () => explorer.report(actions.rename(folder)), isOwn),
      SEPARATOR,
      own(commands.properties, () =>
        folder ? showProperties(pc.drive, [folder], frame) : explorer.showStorage(),
      ),
    ];
  }

  /** One for a mouse, and a shorter one for a finger; the style sheet shows the right one. */
  toolbars(): HTMLElement[] {
    const { commands, showsTree, views } = this;
    const { frame, view } = this.explorer;
    const { cut, copy, paste, remove, undo, newFolder, importFiles, download } = commands;
    const wide = toolbar(frame.commands, TOOLS, [
      captioned(view.back),
      view.forward,
      view.up,
      SEPARATOR,
      captioned(showsTree),
      SEPARATOR,
      newFolder,
      cut,
      copy,
      paste,
      remove,
      undo,
      SEPARATOR,
      captioned(importFiles),
      captioned(download),
      SEPARATOR,
      views,
    ]);
    const short = toolbar(frame.commands, TOOLS, [
      view.back,
      view.up,
      showsTree,
      views,
      importFiles,
      paste,
      captioned(commands.selecting.tick, { onPhone: true }),
    ]);
    wide.classList.add('for-mouse');
    short.classList.add('for-touch');
    return [wide, short];
  }

  /** What can be done with the ticked items. */
  tickedToolbar(): HTMLElement {
    const { cut, copy, rename, remove, download, properties, selecting } = this.commands;
    const all = { ...selecting.all, label: phrase('Все', 'All'), keys: undefined };
    const bar = toolbar(this.explorer.frame.commands, phrase('Выбранное', 'Selection'), [
      all,
      cut,
      copy,
      rename,
      remove,
      download,
      properties,
    ]);
    bar.classList.add('for-ticked');
    return bar;
  }

  private openingItems(): MenuItem[] {
    const { open, openWindow, run, edit, single } = this.commands;
    const openers = single?.bytes ? openersOf(this.explorer.pc, single) : [];
    const openWith =
      openers.length > 0 ? [{ label: phrase('Открыть с помощью', 'Open with'), items: openers }] : [];
    return [open, ...ifEnabled(openWindow, run, edit), ...openWith];
  }

  private fileItems(): MenuItem[] {
    const { commands } = this;
    return [
      ...this.openingItems(),
      this.making,
      SEPARATOR,
      commands.importFiles,
      commands.importFolder,
      commands.download,
      commands.backup,
      SEPARATOR,
      commands.remove,
      commands.erase,
      commands.rename,
      ...ifEnabled(commands.restoreOriginals),
      commands.properties,
      SEPARATOR,
      commands.close,
    ];
  }

  private onItems(): MenuItem[] {
    const { commands } = this;
    return [
      ...this.openingItems(),
      SEPARATOR,
      ...(isTouch() ? [commands.selecting.tick] : []),
      commands.cut,
      commands.copy,
      ...ifEnabled(commands.pasteInto),
      commands.download,
      SEPARATOR,
      commands.remove,
      commands.rename,
      ...ifEnabled(commands.restoreOriginals),
      SEPARATOR,
      commands.properties,
    ];
  }

  private onBackground(): MenuItem[] {
    const { commands } = this;
    return [
      this.views,
      this.arranging,
      commands.refresh,
      SEPARATOR,
      commands.paste,
      commands.undo,
      commands.importFiles,
      SEPARATOR,
      this.making,
      SEPARATOR,
      commands.properties,
    ];
  }
}
