import { type Phrase, baseName, phrase } from 'pc2005/base';
import { type Item, totalBytes } from 'pc2005/drive';
import { icon } from '../../art/icons.ts';
import { countWords, dateOf } from '../../folders/columns.ts';
import { DRIVE_NAME, MY_COMPUTER, PLACES, kindOf, placeAt } from '../../folders/file-kinds.ts';
import type { Command } from '../../kit/command.ts';
import { type Child, h } from '../../kit/dom.ts';
import type { Words } from '../../kit/language.ts';
import { sizeOf } from '../../kit/size.ts';
import type { Explorer } from './explorer.ts';
import type { FileCommands } from './file-commands.ts';
import './task-pane.css';

/** The root, the user's documents and the recordings. */
const OTHER_PLACES = PLACES.slice(0, 3);

function section(title: Phrase, ...content: Child[]): HTMLElement {
  return h('details', { open: true }, h('summary', {}, title), h('div', {}, ...content));
}

function linesAbout(item: Item): (Words | undefined)[] {
  const { name, path, bytes } = item;
  return [
    name,
    kindOf(path, !bytes).label,
    bytes ? sizeOf(bytes.length) : placeAt(path)?.about,
    dateOf(item),
  ];
}

/** The blue pane of things to do, places to go and facts. It shows only the tasks that can be done now. */
export class TaskPane {
  readonly element: HTMLElement;
  private readonly facts = h('div', { class: 'task-facts' });
  private shown?: string;

  constructor(
    private readonly explorer: Explorer,
    commands: FileCommands,
  ) {
    const { view } = explorer;
    const worded = (command: Command, ru: string, en: string): Command => ({
      ...command,
      label: phrase(ru, en),
    });
    const unselected = (command: Command): Command => ({
      ...command,
      isEnabled: () => view.list.selectedCount === 0,
    });
    const tasks = [
      worded(commands.run, 'Выполнить программу', 'Run this program'),
      commands.edit,
      unselected(worded(commands.newFolder, 'Создать папку', 'Make a new folder')),
      unselected(worded(commands.newProgram, 'Создать программу', 'Make a new program')),
      unselected(worded(commands.importFiles, 'Внести свои файлы', 'Import your files')),
      commands.rename,
      worded(commands.copy, 'Скопировать', 'Copy the selection'),
      worded(commands.paste, 'Вставить сюда', 'Paste here'),
      worded(commands.download, 'Скачать себе', 'Download the selection'),
      worded(commands.remove, 'Отправить в корзину', 'Send to the Recycle Bin'),
      commands.restoreOriginals,
      commands.backup,
    ];
    const places = OTHER_PLACES.map(({ path, label, icon: picture }) => {
      const link = this.link({
        label,
        icon: picture,
        isEnabled: () => view.folder !== path,
        run: () => view.go(path),
      });
      link.dataset.folder = path;
      return link;
    });
    const bin = this.link(commands.bin);
    bin.dataset.bin = '';
    this.element = h(
      'div',
      { class: 'task-pane' },
      section(phrase('Файлы и папки', 'File and folder tasks'), ...tasks.map((task) => this.link(task))),
      section(phrase('Другие места', 'Other places'), ...places, bin),
      section(phrase('Подробно', 'Details'), this.facts),
    );
  }

  show(): void {
    const [title, ...rest] = this.lines();
    const key = JSON.stringify([title, rest]);
    if (key === this.shown) return;
    this.shown = key;
    this.facts.replaceChildren(h('b', {}, title), ...rest.map((line) => h('span', {}, line)));
  }

  /** The keys stay with the command that the link stands for. */
  private link(command: Command): HTMLElement {
    const content = [icon(command.icon!), command.label];
    return this.explorer.frame.commands.button({ ...command, keys: undefined }, content);
  }

  private lines(): (Words | undefined)[] {
    const { folder, selected, listing } = this.explorer.view;
    if (selected.length > 1)
      return [countWords(listing.length, selected.length), sizeOf(totalBytes(selected))];
    if (selected.length === 1) return linesAbout(selected[0]);
    if (!folder) return [MY_COMPUTER, DRIVE_NAME];
    return linesAbout(this.explorer.pc.drive.at(folder) ?? { path: folder, name: baseName(folder) });
  }
}
