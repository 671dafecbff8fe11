import { insertTab } from '@codemirror/commands';
import { EditorView, keymap } from '@codemirror/view';
import { baseName, joinPath, phrase, windowsPath } from 'pc2005/base';
import { DOCUMENTS, childPath } from 'pc2005/drive';
import { editCommands } from '../../code/edit-commands.ts';
import {
  ALL_FILES,
  type FileCommands,
  type FileHost,
  NEW,
  TEXT_FILES,
  fileCommands,
} from '../../code/file-commands.ts';
import { FileEditor, requireText } from '../../code/file-editor.ts';
import { FileStatus, showFileInTitle } from '../../code/file-status.ts';
import { searching } from '../../code/search-panel.ts';
import { WORD_WRAP, toggle } from '../../code/view-settings.ts';
import { SEPARATOR } from '../../kit/command.ts';
import { contextMenu } from '../../kit/context-menu.ts';
import { h, setWords } from '../../kit/dom.ts';
import { say } from '../../kit/language.ts';
import { NoticeBar } from '../../kit/notice-bar.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { toolbar } from '../../kit/toolbar.ts';
import type { Pc } from '../../pc.ts';
import { choose } from '../../shell/dialog.ts';
import type { Launch } from '../../shell/launch.ts';
import { SAVE, TOOLS, VIEW, helpMenu } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import './notepad.css';

const TITLE = phrase('Блокнот', 'Notepad');
const UNTITLED = phrase('Безымянный.txt', 'Untitled.txt');
const TYPES = [
  TEXT_FILES,
  { label: phrase('Уроки', 'Lessons'), extensions: ['.md'] },
  { label: phrase('Сценарии', 'Scripts'), extensions: ['.keys'] },
  ALL_FILES,
];

const notepads = new Set<Notepad>();

/** One text file in a window. Every keystroke is saved, and a new text goes to Documents until it is named. */
class Notepad implements FileHost {
  readonly frame = windows.open({ title: TITLE, icon: 'notepad', size: [640, 460] }, []);
  readonly types = TYPES;
  private open!: FileEditor;
  private readonly commands: FileCommands;
  private readonly pane = h('div', { class: 'notepad sunken' });
  private readonly noticeBar = new NoticeBar();
  private readonly fileStatus = new FileStatus();
  private readonly place = h('span');
  private readonly wrapping = toggle({ label: WORD_WRAP }, 'notepad.wrap', true, () => this.show());
  private readonly numbering = toggle(
    { label: phrase('Номера строк', 'Line numbers') },
    'notepad.numbers',
    false,
    () => this.show(),
  );

  constructor(
    readonly pc: Pc,
    path: string | undefined,
  ) {
    const { frame } = this;
    this.commands = fileCommands(this);
    frame.mayClose = () => this.mayLeave();
    frame.body.append(this.noticeBar.element, this.pane, statusBar(this.place, ...this.fileStatus.panels));
    this.load(path);
    this.addControls();
    notepads.add(this);
    frame.onClose(() => {
      notepads.delete(this);
      this.open.close();
    });
  }

  current(): FileEditor {
    return this.open;
  }

  openFile(path: string): Promise<void> {
    return this.replace(requireText(this.pc.drive, path));
  }

  saveAs(path: string): Promise<void> {
    return this.open.saveAsAndTell(path);
  }

  /** The edits are on the disk already, so the question is whether they stay. */
  private async mayLeave(): Promise<boolean> {
    const { file } = this.open;
    if (file.text === file.keptText) return true;
    const name = baseName(file.path);
    const question = phrase(`Сохранить изменения в «${name}»?`, `Save the changes to "${name}"?`);
    const answers = [
      [SAVE.label, true],
      [phrase('Не сохранять', "Don't save"), false],
    ] as const;
    const keeps = await choose(TITLE, [question], answers, this.frame);
    if (keeps === undefined) return false;
    await (keeps ? this.commands.save.run() : file.abandonEdits());
    return !keeps || !file.isUntitled;
  }

  private async replace(path: string | undefined): Promise<void> {
    if (!(await this.mayLeave())) return;
    this.open.close();
    this.load(path);
  }

  private load(path: string | undefined): void {
    const { drive } = this.pc;
    const open = new FileEditor(drive, path ?? drive.freePath(childPath(DOCUMENTS, say(UNTITLED))), {
      newText: path === undefined ? '' : undefined,
      extensions: [
        searching,
        keymap.of([{ key: 'Tab', run: insertTab }]),
        EditorView.updateListener.of(({ selectionSet }) => selectionSet && this.show()),
      ],
      onTyped: () => open.file.save(),
      onDriveChange: () => this.show(),
    });
    this.open = open;
    this.pane.replaceChildren(open.editor.element);
    this.frame.home = open.editor.view.contentDOM;
    this.show();
    open.editor.view.focus();
  }

  private addControls(): void {
    const { frame } = this;
    const creating = { ...NEW, run: () => this.replace(undefined) };
    const file = this.commands;
    const edit = editCommands(frame, () => this.open.editor);
    const tools = [creating, file.open, file.save, file.print];
    frame.body.prepend(
      toolbar(frame.commands, TOOLS, [...tools, SEPARATOR, edit.undo, edit.redo, edit.find]),
    );
    frame.setMenus([
      file.menu(creating),
      edit.menu,
      { label: VIEW, items: [this.wrapping, this.numbering] },
      helpMenu(this.pc, 'files'),
    ]);
    contextMenu(this.pane, frame.commands, (event) => (edit.isOnText(event) ? edit.basics : []));
  }

  private show(): void {
    const { open, frame } = this;
    open.editor.setWrapping(this.wrapping.isChecked());
    this.pane.classList.toggle('numbered', this.numbering.isChecked());
    showFileInTitle(frame, TITLE, open);
    setWords(this.place, open.file.status === 'new' ? '' : windowsPath(open.file.path));
    this.noticeBar.show(open.notice);
    this.fileStatus.show(open);
    frame.commands.update();
  }
}

export function open(pc: Pc, { file }: Launch): void {
  const path = file ? requireText(pc.drive, joinPath('', file)) : undefined;
  const showing = [...notepads].find((notepad) => notepad.current().file.path === path);
  windows.activate((showing ?? new Notepad(pc, path)).frame);
}
