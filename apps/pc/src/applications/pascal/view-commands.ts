import { phrase } from 'pc2005/base';
import { rareIcon } from '../../art/rare-icons.ts';
import { toggle } from '../../code/view-settings.ts';
import { type Command, type Menu, SEPARATOR } from '../../kit/command.ts';
import { isCompact } from '../../kit/device.ts';
import { readSetting, writeSetting } from '../../kit/settings.ts';
import { VIEW } from '../../shell/menus.ts';
import type { EditorWindow } from './editor-window.ts';
import { PROJECT } from './project-tree.ts';
import './turbo-skin.css';

const TREE_SETTING = 'pascal.tree';

export function viewCommands(editor: EditorWindow): { readonly project: Command; readonly menu: Menu } {
  const { frame, tabs, dock } = editor;
  const tree = editor.tree.view.element;
  const showSkin = (): unknown => frame.body.classList.toggle('turbo', skin.isChecked());
  const skin = toggle(
    { label: phrase('Синий Turbo Pascal', 'Turbo Pascal blue') },
    'pascal.turbo',
    false,
    showSkin,
  );
  const project: Command = {
    label: PROJECT,
    icon: rareIcon('folders'),
    keys: 'Alt+1',
    isChecked: () => !tree.hidden,
    run() {
      if (tree.hidden) tree.hidden = false;
      else editor.hidePane(tree);
      tree.focus();
      if (!isCompact()) writeSetting(TREE_SETTING, tree.hidden ? 'off' : 'on');
    },
  };
  function turn(page: 'output' | 'errors'): void {
    dock.turnTo(page);
    dock.focus();
  }
  const stepping = { repeats: true, isEnabled: () => tabs.all.length > 1 };
  showSkin();
  tree.hidden ||= readSetting(TREE_SETTING) === 'off';
  // Escape leads back from any pane, unless a program there may want that key.
  frame.body.addEventListener('keydown', ({ key, target }) => {
    const isInDock = dock.element.contains(target as Node) && !editor.runner.isRunning;
    if (key === 'Escape' && (isInDock || target === tree)) editor.focusCode();
  });
  const items: Menu['items'] = [
    project,
    { label: phrase('Вывод', 'Output'), icon: 'console', keys: 'Alt+2', run: () => turn('output') },
    { label: phrase('Ошибки', 'Errors'), icon: 'error', keys: 'Alt+3', run: () => turn('errors') },
    SEPARATOR,
    {
      ...stepping,
      label: phrase('Следующий файл', 'Next file'),
      keys: 'Alt+PageDown',
      run: () => tabs.step(1),
    },
    {
      ...stepping,
      label: phrase('Предыдущий файл', 'Previous file'),
      keys: 'Alt+PageUp',
      run: () => tabs.step(-1),
    },
    SEPARATOR,
    editor.wrapping,
    skin,
  ];
  return { project, menu: { label: VIEW, items } };
}
