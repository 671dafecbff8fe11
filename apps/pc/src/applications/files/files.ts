import { folderOf, joinPath, phrase, windowsPath } from 'pc2005/machine';
import { askText, showError } from '../../shell/dialog.ts';
import { windows } from '../../shell/window-manager.ts';
import { packDisk } from '../../storage/archive.ts';
import { drive, openDrive } from '../../storage/drive.ts';
import { importFiles } from '../../storage/import-files.ts';
import { button, h, setWords } from '../../ui/dom.ts';
import { download } from '../../ui/download.ts';
import { throttled } from '../../ui/throttled.ts';
import { type Launch, openFile } from '../applications.ts';
import { FileList } from './file-list.ts';
import './files.css';

const RENAME = phrase('Переименовать', 'Rename');

class FilesWindow {
  private readonly list = new FileList(
    () => this.showButtons(),
    () => this.openSelected(),
  );
  private readonly address = h('div', { class: 'address' });
  private readonly status = h('div', { class: 'status-bar', role: 'status' });
  private readonly picker = h('input', { type: 'file', multiple: true, hidden: true });
  private readonly undos: (() => void)[] = [];
  private readonly up = button(phrase('↑ Вверх', '↑ Up'), () => this.goUp());
  private readonly undo = button(phrase('Вернуть', 'Undo'), () => this.undoDelete());
  private readonly forAny = [
    button(phrase('Открыть', 'Open'), () => this.openSelected()),
    button(phrase('Скачать', 'Download'), () => this.downloadSelected()),
  ];
  private readonly forOwn = [
    button(RENAME, () => this.askName()),
    button(phrase('Удалить', 'Delete'), () => this.deleteSelected()),
  ];

  constructor(private folder: string) {
    const importButton = button(phrase('Внести…', 'Import…'), () => this.picker.click());
    const zipButton = button(phrase('Весь диск в zip', 'Whole disk as zip'), () =>
      this.downloadZip('', 'pc2005-disk.zip'),
    );
    const frame = windows.open(
      { title: phrase('Мой компьютер', 'My Computer'), icon: 'computer', size: [640, 420] },
      [
        h(
          'div',
          { class: 'toolbar flat' },
          ...this.forAny,
          ...this.forOwn,
          this.undo,
          h('span', { class: 'spacer' }),
          importButton,
          zipButton,
        ),
        h('div', { class: 'toolbar' }, this.up, this.address),
        this.list.element,
        this.status,
        this.picker,
      ],
      this.list.element,
    );
    this.picker.addEventListener('change', () => void this.importPicked().catch(showError));
    this.list.element.addEventListener('keydown', (event) => this.onKey(event));
    drive.onChange(
      throttled(() => this.show(), 50, frame.signal),
      frame.signal,
    );
    this.show();
  }

  private show(selectedPath?: string): void {
    while (drive.disk.findFolder(this.folder) === undefined) this.folder = folderOf(this.folder);
    this.address.textContent = windowsPath(this.folder);
    this.list.element.dataset.folder = this.folder;
    this.list.show(drive.disk.list(this.folder), selectedPath);
  }

  private showButtons(): void {
    const { selected } = this.list;
    for (const element of this.forAny) element.disabled = !selected;
    for (const element of this.forOwn) element.disabled = !selected || drive.shipped.exists(selected.path);
    this.up.disabled = !this.folder;
    this.undo.disabled = this.undos.length === 0;
  }

  private onKey(event: KeyboardEvent): void {
    const [rename, remove] = this.forOwn;
    const byKey = { Enter: this.forAny[0], F2: rename, Delete: remove, Backspace: this.up }[event.key];
    const target = event.code === 'KeyZ' && (event.ctrlKey || event.metaKey) ? this.undo : byKey;
    if (target) event.preventDefault();
    target?.click();
  }

  private goUp(): void {
    const from = this.folder;
    this.folder = folderOf(from);
    this.show(from);
    this.list.element.focus();
  }

  private openSelected(): void {
    const { file, path } = this.list.selected!;
    if (file) return void openFile(path);
    this.folder = path;
    this.show('');
  }

  private downloadSelected(): void {
    const { name, path } = this.list.selected!;
    const file = drive.disk.read(path);
    if (file) download(name, file.bytes);
    else this.downloadZip(path, `${name}.zip`);
  }

  private downloadZip(folder: string, name: string): void {
    download(name, packDisk(drive.disk.files(folder).filter(({ path }) => folder || drive.recordAt(path))));
  }

  private askName(): void {
    const { name, path } = this.list.selected!;
    askText(RENAME, phrase('Новое имя:', 'New name:'), name, (answer) =>
      this.show(drive.rename(path, answer)),
    );
  }

  private deleteSelected(): void {
    const { name, path } = this.list.selected!;
    this.undos.push(drive.remove(path));
    setWords(
      this.status,
      phrase(`Удалено: ${name}. Вернуть — Ctrl+Z`, `Deleted ${name}. Ctrl+Z brings it back`),
    );
    this.show();
    this.list.element.focus();
  }

  private undoDelete(): void {
    this.undos.pop()?.();
    setWords(this.status, '');
    this.show();
    this.list.element.focus();
  }

  private async importPicked(): Promise<void> {
    const files = [...this.picker.files!].map((file) => ({ path: file.name, file }));
    this.picker.value = '';
    const paths = await importFiles(files, this.folder);
    setWords(this.status, phrase(`Внесено файлов: ${paths.length}`, `Files imported: ${paths.length}`));
    this.show(paths[0]);
  }
}

export async function open({ folder = '' }: Launch): Promise<void> {
  await openDrive();
  new FilesWindow(joinPath('', folder));
}
