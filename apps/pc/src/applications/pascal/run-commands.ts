import { phrase } from 'pc2005/base';
import type { CompileError } from 'pc2005/pascal';
import { rareIcon } from '../../art/rare-icons.ts';
import { type Command, type Menu, type MenuItem, SEPARATOR } from '../../kit/command.ts';
import { WATCH } from '../../runs/run-words.ts';
import { turboCommand } from '../../runs/turbo.ts';
import { terminalCommands } from '../../screen/terminal-commands.ts';
import type { EditorWindow } from './editor-window.ts';

export interface RunCommands {
  readonly start: Command;
  readonly stop: Command;
  readonly debug: Command;
  readonly menu: Menu;
  /** The context menu of the docked output. */
  outputItems(): MenuItem[];
}

export function runCommands(editor: EditorWindow): RunCommands {
  const { pc, runner, tabs } = editor;
  const isEnabled = (): boolean => !!editor.verdict || tabs.active?.file.status === 'deleted';
  async function showCharts(obstacle?: CompileError): Promise<void> {
    const { openCharts } = await import('./flowcharts.ts');
    openCharts(editor, obstacle);
  }
  async function debug(): Promise<void> {
    const file = await editor.prepare();
    if (file) await pc.launch('debugger', { file });
    else if (editor.verdict) await showCharts(editor.verdict.errors[0]);
  }
  const commands = {
    start: {
      label: phrase('Выполнить', 'Run'),
      icon: 'tools/run',
      keys: 'F9 Control+F9',
      isEnabled,
      run: () => editor.run(),
    },
    stop: {
      label: phrase('Стоп', 'Stop'),
      icon: 'tools/stop',
      keys: 'Control+F2',
      isEnabled: () => runner.isRunning,
      run: () => runner.stop(),
    },
    debug: {
      label: phrase('Отладка и блок-схема', 'Debug and flowchart'),
      icon: rareIcon('debug'),
      keys: 'F8',
      isEnabled,
      run: debug,
    },
  };
  const watch = {
    label: WATCH,
    icon: 'player',
    isEnabled: () => !!runner.docked,
    run: () => runner.docked!.watch(),
  };
  const items: MenuItem[] = [
    commands.start,
    {
      label: phrase('Выполнить в отдельном окне', 'Run in its own window'),
      keys: 'Shift+F9',
      isEnabled,
      run: () => editor.run(true),
    },
    commands.stop,
    turboCommand(() => editor.verdict?.main),
    SEPARATOR,
    {
      label: phrase('Компилировать', 'Compile'),
      keys: 'Alt+F9',
      isEnabled,
      run: async () => (await editor.prepare()) && editor.dock.turnTo('errors'),
    },
    commands.debug,
    {
      label: phrase('Блок-схемы…', 'Flowcharts…'),
      keys: 'Shift+F8',
      isEnabled: () => !!editor.verdict,
      run: () => showCharts(),
    },
    watch,
    SEPARATOR,
    editor.dialects.menu,
  ];
  return {
    ...commands,
    menu: { label: phrase('Запуск', 'Run'), items },
    outputItems: () =>
      runner.docked
        ? [...terminalCommands(runner.docked.console.view.terminal), SEPARATOR, commands.stop, watch]
        : [],
  };
}
