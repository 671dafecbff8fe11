import { phrase } from 'pc2005/base';
import type { Command, Menu, MenuItem } from '../kit/command.ts';
import type { Launcher } from './launch.ts';
import type { AppWindow } from './window.ts';

export const FILE = phrase('Файл', 'File');
export const EDIT = phrase('Правка', 'Edit');
export const VIEW = phrase('Вид', 'View');
export const HELP = phrase('Справка', 'Help');
export const TOOLS = phrase('Инструменты', 'Tools');
export const OPEN = { label: phrase('Открыть…', 'Open…'), icon: 'tools/open', keys: 'Control+O' };
export const SAVE = { label: phrase('Сохранить', 'Save'), icon: 'tools/save', keys: 'Control+S' };
export const SAVE_AS = { label: phrase('Сохранить как…', 'Save as…'), keys: 'Control+Shift+S' };
export const DOWNLOAD = { label: phrase('Скачать', 'Download'), icon: 'tools/download' };
export const COPY_LINK = { label: phrase('Копировать ссылку', 'Copy link'), icon: 'tools/link' };

export function exitCommand(frame: AppWindow): Command {
  return { label: phrase('Выход', 'Exit'), run: () => frame.requestClose() };
}

/** Opens «Справка» at a topic. */
export function helpCommand(pc: Launcher, topic: string): Command {
  const run = (): void => void pc.launch('help', { topic });
  return { label: phrase('Вызов справки', 'Help topics'), icon: 'tools/help', keys: 'F1', run };
}

export function helpMenu(pc: Launcher, topic: string, ...more: MenuItem[]): Menu {
  return { label: HELP, items: [helpCommand(pc, topic), ...more] };
}
