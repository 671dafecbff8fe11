import { extensionOf, folderOf, phrase } from 'pc2005/base';
import { keyOf } from 'pc2005/drive';
import { editCommands } from '../../code/edit-commands.ts';
import { ALL_FILES, NEW, TEXT_FILES, fileCommands } from '../../code/file-commands.ts';
import { type Command, type Menu, SEPARATOR } from '../../kit/command.ts';
import { contextMenu } from '../../kit/context-menu.ts';
import { captioned, offPhone, toolbar } from '../../kit/toolbar.ts';
import { TOOLS } from '../../shell/menus.ts';
import { chooseDialect, chosenDialect } from '../../storage/chosen-dialects.ts';
import type { EditorWindow } from './editor-window.ts';
import { helpCommands } from './help-commands.ts';
import { carryForm, createFrom } from './new-file.ts';
import { runCommands } from './run-commands.ts';
import type { Tab } from './tab.ts';
import { TEMPLATES } from './templates.ts';
import { withUnitName } from './unit-name.ts';
import { viewCommands } from './view-commands.ts';

const TYPES = [
  { label: phrase('Программы на Паскале', 'Pascal programs'), extensions: ['.pas', '.dpr', '.pp', '.dfm'] },
  TEXT_FILES,
  ALL_FILES,
];
const CLOSE_FILE = phrase('Закрыть файл', 'Close the file');

function newMenu(editor: EditorWindow): Menu {
  const items = TEMPLATES.map((template) => ({
    label: template.label,
    run() {
      const { verdict, pc, tabs } = editor;
      tabs.open(createFrom(pc.drive, template, verdict && folderOf(verdict.main))).file.makeUntitled();
    },
  }));
  return { ...NEW, items };
}

async function saveAs(editor: EditorWindow, path: string): Promise<void> {
  const { pc, tabs } = editor;
  const tab = tabs.active!;
  const { path: before, text, isUntitled } = tab.file;
  const dialect = chosenDialect(pc.drive, before);
  const replaced = tabs.all.find((other) => other !== tab && keyOf(other.file.path) === keyOf(path));
  if (replaced) tabs.close(replaced);
  const renamed = extensionOf(path) === '.pas' ? withUnitName(text, before, path) : text;
  if (renamed !== text) tab.editor.replaceText(renamed);
  if (extensionOf(path) === '.pas') await carryForm(pc.drive, before, path, isUntitled);
  await tab.saveAsAndTell(path);
  chooseDialect(pc.drive, tab.file.path, dialect);
  editor.check();
}

function tabMenu({ tabs }: EditorWindow, tab: Tab): Command[] {
  const others = tabs.all.filter((other) => other !== tab);
  return [
    { label: CLOSE_FILE, run: () => tabs.close(tab) },
    {
      label: phrase('Закрыть остальные', 'Close the others'),
      isEnabled: () => others.length > 0,
      run: () => others.forEach((other) => tabs.close(other)),
    },
  ];
}

/** Gives the editor its menus, its toolbar and its context menus. */
export function addControls(editor: EditorWindow): void {
  const { pc, frame, tabs } = editor;
  const creating = newMenu(editor);
  const closing: Command = {
    label: CLOSE_FILE,
    keys: 'Alt+F3',
    isEnabled: () => !!tabs.active,
    run: () => tabs.close(tabs.active!),
  };
  const report: Command = {
    label: phrase('Отчёт…', 'Report…'),
    isEnabled: () => !!editor.verdict,
    run: () => pc.launch('report', { file: editor.verdict!.main }),
  };
  const file = fileCommands({
    pc,
    frame,
    types: TYPES,
    current: () => tabs.active,
    openFile: (path) => tabs.open(path),
    saveAs: (path) => saveAs(editor, path),
  });
  const edit = editCommands(frame, () => tabs.active?.editor);
  const view = viewCommands(editor);
  const run = runCommands(editor);
  const help = helpCommands(editor);
  const tools = toolbar(frame.commands, TOOLS, [
    creating,
    file.open,
    offPhone(file.save),
    offPhone(file.print),
    SEPARATOR,
    ...edit.clipboard.map(offPhone),
    SEPARATOR,
    edit.undo,
    offPhone(edit.redo),
    edit.find,
    SEPARATOR,
    captioned(run.start),
    run.stop,
    offPhone(captioned(run.debug)),
    SEPARATOR,
    view.project,
    help.onName,
  ]);
  frame.body.prepend(tools);
  frame.setMenus([
    file.menu(creating, report, SEPARATOR, closing),
    edit.menu,
    view.menu,
    run.menu,
    help.menu,
  ]);
  contextMenu(tabs.pane, frame.commands, (event) =>
    edit.isOnText(event) ? [...edit.basics, SEPARATOR, help.onName] : [],
  );
  contextMenu(tabs.strip.element, frame.commands, ({ target }) => {
    const tab = tabs.strip.keyAt(target);
    return tab ? tabMenu(editor, tab) : [];
  });
  contextMenu(editor.dock.element, frame.commands, () => run.outputItems());
}
