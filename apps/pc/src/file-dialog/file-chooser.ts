import { extensionOf, joinPath, phrase, phraseOf } from 'pc2005/base';
import { BY_NAME, type Drive, type Item, type Typed, matchesWildcards, stemOf } from 'pc2005/drive';
import { rareIcon } from '../art/rare-icons.ts';
import { FolderView } from '../folders/folder-view.ts';
import { ARRANGE, sortCommands, viewCommands } from '../folders/looks.ts';
import { NEW_FOLDER, askForFolder } from '../folders/name-questions.ts';
import { type Command, type Menu, SEPARATOR } from '../kit/command.ts';
import { contextMenu } from '../kit/context-menu.ts';
import { isTouch } from '../kit/device.ts';
import { button, h, setWords } from '../kit/dom.ts';
import { dropDown } from '../kit/fields.ts';
import { type Words, phraseFor, sentence } from '../kit/language.ts';
import { toolbar } from '../kit/toolbar.ts';
import { CANCEL } from '../shell/dialog.ts';
import { VIEW } from '../shell/menus.ts';
import { windows } from '../shell/window-manager.ts';
import type { AppWindow } from '../shell/window.ts';
import './file-dialog.css';
import { listFolders, placesBar } from './places.ts';

export interface FileType {
  readonly label: Words;
  /** In lower case and with their dots. None means all files. */
  readonly extensions: readonly string[];
}

/** What tells Open from Save As. */
interface Purpose {
  readonly title: Words;
  readonly action: Words;
  readonly folder: string;
  readonly name: string;
  readonly types: readonly FileType[];
  read(drive: Drive, from: string, typed: string, extensions: readonly string[]): Typed;
  confirm(file: string, dialog: AppWindow): Promise<boolean>;
}

const ALL_FILES: FileType = { label: phrase('Все файлы', 'All files'), extensions: [] };
const FILE_TYPE = phrase('Тип файлов', 'Files of type');

/** A label that does not show its patterns itself gets them added. */
function typeWords({ label, extensions }: FileType): Words {
  const { ru, en } = phraseFor(label);
  const patterns = extensions.map((extension) => `*${extension}`).join(', ') || '*.*';
  return en.includes('*') ? label : phrase(`${ru} (${patterns})`, `${en} (${patterns})`);
}

/** The type to start with: one that lists the suggested name, if there is any. */
function typeFor(name: string, types: readonly FileType[]): FileType {
  const own = types.find(({ extensions }) => extensions.includes(extensionOf(name)));
  const any = name ? types.find(({ extensions }) => extensions.length === 0) : undefined;
  return own ?? any ?? types[0];
}

const labelled = (label: Words, field: HTMLElement): HTMLElement =>
  h('label', {}, h('span', {}, label), field);

/** The window of the Open and Save As dialogs. */
export class FileChooser {
  readonly answer: Promise<string | undefined>;
  private readonly frame: AppWindow;
  private readonly view: FolderView;
  private readonly folders = h('select');
  private readonly field = h('input', { spellcheck: 'false', autocapitalize: 'off', autocomplete: 'off' });
  private readonly fault = h('p', { class: 'error', role: 'alert' });
  private readonly types: readonly FileType[];
  private readonly accepting: Command;
  private type: FileType;
  /** A typed pattern, which outranks the type. */
  private mask?: string;
  private chosen?: string;
  /** The selected file whose name was last put into the field. */
  private named?: string;

  constructor(
    private readonly drive: Drive,
    owner: AppWindow,
    private readonly purpose: Purpose,
  ) {
    const { title, action, name } = purpose;
    this.types = purpose.types.length > 0 ? purpose.types : [ALL_FILES];
    this.type = typeFor(name, this.types);
    const frame = (this.frame = windows.open(
      { title, icon: 'folder', size: [600, 420], dialog: true, owner },
      [],
    ));
    this.answer = new Promise((resolve) => frame.onClose(() => resolve(this.chosen)));
    this.accepting = { label: action, run: () => this.accept() };
    this.view = new FolderView(drive, frame.signal, {
      name: 'file-dialog',
      isSingle: true,
      emptyWords: phrase('Здесь нет файлов такого типа', 'There are no files of this type here'),
      lookFor: () => ({ place: ':dialog', usual: { ...BY_NAME, view: isTouch() ? 'details' : 'list' } }),
      shows: (item) => this.shows(item),
      onMove: () => this.showFolder(),
      onSelect: () => this.showSelection(),
      onOpen: () => this.openSelected(),
    });
    frame.element.classList.add('file-dialog');
    frame.body.append(
      this.header(),
      placesBar(frame.commands, this.view),
      this.view.list.element,
      this.footer(),
    );
    frame.element.addEventListener('keydown', (event) => this.onKey(event));
    this.field.value = name;
    this.view.show(joinPath('', purpose.folder));
    // A phone's keyboard would cover the list.
    frame.home = isTouch() ? this.view.list.box : this.field;
    frame.home.focus();
    this.field.setSelectionRange(0, stemOf(name).length);
  }

  private header(): HTMLElement {
    const { view, folders } = this;
    const newFolder: Command = {
      label: NEW_FOLDER,
      icon: rareIcon('new-folder'),
      keys: 'F7',
      run: () => this.makeFolder(),
    };
    const views: Menu = {
      label: VIEW,
      icon: rareIcon('views'),
      items: [
        ...viewCommands(view, ['tiles', 'icons', 'list', 'details']),
        SEPARATOR,
        { label: ARRANGE, items: sortCommands(view) },
      ],
    };
    contextMenu(view.list.box, this.frame.commands, () => [views, SEPARATOR, view.up, newFolder]);
    folders.addEventListener('change', () => view.go(folders.value));
    const tools = toolbar(this.frame.commands, phrase('Папки', 'Folders'), [
      view.back,
      view.up,
      newFolder,
      views,
    ]);
    return h('div', { class: 'file-dialog-header' }, labelled(phrase('Папка:', 'Look in:'), folders), tools);
  }

  private footer(): HTMLElement {
    const { types, frame } = this;
    const choices = types.map((type, index) => [index, typeWords(type)] as const);
    const typeList = dropDown(FILE_TYPE, choices, types.indexOf(this.type), (index) =>
      this.setType(types[index]),
    );
    const accept = frame.commands.button(this.accepting);
    accept.classList.add('default');
    this.field.addEventListener('input', () => setWords(this.fault, ''));
    return h(
      'div',
      { class: 'file-dialog-footer' },
      this.fault,
      labelled(phrase('Имя файла:', 'File name:'), this.field),
      labelled(phrase(`${FILE_TYPE.ru}:`, `${FILE_TYPE.en}:`), typeList),
      accept,
      button(CANCEL.label, () => frame.close()),
    );
  }

  private shows({ name, bytes }: Item): boolean {
    const { extensions } = this.type;
    if (!bytes) return true;
    if (this.mask) return this.mask.split(';').some((pattern) => matchesWildcards(name, pattern.trim()));
    return extensions.length === 0 || extensions.includes(extensionOf(name));
  }

  /** The name's extension follows the type. */
  private setType(type: FileType): void {
    const { value } = this.field;
    const [extension] = type.extensions;
    const isOfOldType = this.type.extensions.includes(extensionOf(value));
    if (this.mask === value || this.named) this.field.value = '';
    else if (extension && isOfOldType) this.field.value = stemOf(value) + extension;
    this.type = type;
    this.mask = undefined;
    this.view.listAnew();
  }

  private showFolder(): void {
    listFolders(this.folders, this.drive, this.view.folder);
    setWords(this.fault, '');
  }

  private showSelection(): void {
    const file = this.view.selected.find(({ bytes }) => bytes);
    if (file && file.path !== this.named) this.field.value = file.name;
    this.named = file?.path;
    this.frame.commands.update();
  }

  private openSelected(): void {
    const [item] = this.view.selected;
    if (item && !item.bytes) return this.view.go(item.path);
    if (item) this.field.value = item.name;
    void this.frame.commands.perform(this.accepting);
  }

  private async makeFolder(): Promise<void> {
    const path = await askForFolder(this.drive, this.frame, this.view.folder);
    if (path !== undefined) this.view.go(path);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.isComposing || event.defaultPrevented) return;
    if (event.key === 'Escape') this.frame.close();
    else if (event.key !== 'Enter' || event.target instanceof HTMLButtonElement) return;
    // A key that is still held from the window beneath must not answer.
    else if (event.repeat) return;
    else void this.frame.commands.perform(this.accepting);
    event.preventDefault();
  }

  private async accept(): Promise<void> {
    const typed = this.readField();
    if (!typed) return;
    if ('folder' in typed) {
      this.mask = typed.mask ?? this.mask;
      this.field.value = typed.mask ?? this.purpose.name;
      this.view.go(typed.folder);
      this.field.select();
    } else if (await this.purpose.confirm(typed.file, this.frame)) {
      this.chosen = typed.file;
      this.frame.close();
    }
  }

  private readField(): Typed | undefined {
    const { field, view } = this;
    const [selected] = view.selected;
    if (selected && !selected.bytes && !field.value.trim()) return { folder: selected.path };
    // A name that was picked from the list is whole, whatever its extension.
    const isPicked = selected?.bytes && selected.name === field.value;
    try {
      if (isPicked) return { file: selected.path };
      if (field.value.trim())
        return this.purpose.read(this.drive, view.folder, field.value, this.type.extensions);
      setWords(this.fault, phrase('Выберите файл или введите его имя', 'Choose a file, or type its name'));
    } catch (error) {
      setWords(this.fault, sentence(phraseOf(error)));
    }
    field.focus();
    return undefined;
  }
}
