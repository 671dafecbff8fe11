import { phrase, windowsPath } from 'pc2005/base';
import { icon } from '../../art/icons.ts';
import { askToOpen } from '../../file-dialog/file-dialog.ts';
import { h, setWords } from '../../kit/dom.ts';
import { readSetting, writeSetting } from '../../kit/settings.ts';
import type { Pc } from '../../pc.ts';
import { CANCEL, errorWords } from '../../shell/dialog.ts';
import { windows } from '../../shell/window-manager.ts';
import { readCommandLine } from './command-line.ts';
import './command.css';

const TITLE = phrase('Запуск программы', 'Run');
const ABOUT = phrase(
  'Введите имя программы, папки или файла либо вставьте ссылку на запись. Например: cmd, C:\\Demos, fifteen /deal:original',
  'Type the name of a program, a folder or a file, or paste a link to a recording. For example: cmd, C:\\Demos, fifteen /deal:original',
);
const TYPES = [
  { label: phrase('Программы', 'Programs'), extensions: ['.pas', '.dpr', '.keys'] },
  { label: phrase('Все файлы', 'All files'), extensions: [] },
];
const SETTING = 'run-history';
const MOST_REMEMBERED = 10;
/** A link may be megabytes long. */
const LONGEST_REMEMBERED = 260;

const history = (): string[] => readSetting(SETTING)?.split('\n') ?? [];

function remember(line: string): void {
  if (line.length > LONGEST_REMEMBERED) return;
  writeSetting(SETTING, [...new Set([line, ...history()])].slice(0, MOST_REMEMBERED).join('\n'));
}

export function open(pc: Pc): void {
  const field = h('input', {
    value: history()[0],
    list: SETTING,
    spellcheck: 'false',
    autocapitalize: 'off',
  });
  const fault = h('p', { class: 'error', role: 'alert' });
  const form = h(
    'div',
    { class: 'run-box' },
    icon('run'),
    h('p', {}, ABOUT),
    h('label', {}, phrase('Открыть:', 'Open:'), field),
    h('datalist', { id: SETTING }, ...history().map((line) => new Option(line))),
    fault,
  );
  const frame = windows.open({ title: TITLE, icon: 'run', dialog: true }, [form], field);
  const { commands } = frame;

  function accept(): void {
    try {
      const { id, parameters } = readCommandLine(field.value, pc.shortcuts, pc.drive);
      remember(field.value.trim());
      frame.close();
      void (id ? pc.launch(id, parameters) : pc.openFile(parameters.file));
    } catch (error) {
      setWords(fault, errorWords(error));
    }
  }

  async function browse(): Promise<void> {
    const path = await askToOpen(pc, frame, { folder: '', types: TYPES });
    if (path !== undefined) field.value = windowsPath(path);
  }

  const ok = { label: 'OK', isEnabled: () => field.value.trim() !== '', run: accept };
  const buttons = [
    ok,
    { ...CANCEL, keys: 'Escape', run: () => frame.close() },
    { label: phrase('Обзор…', 'Browse…'), run: browse },
  ];
  frame.body.append(
    h('div', { class: 'toolbar dialog-buttons' }, ...buttons.map((command) => commands.button(command))),
  );
  field.addEventListener('input', () => commands.update());
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    if (!event.repeat) void commands.perform(ok);
  });
  field.select();
}
