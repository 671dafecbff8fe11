import { phrase } from 'pc2005/machine';
import type { Menu, MenuItem } from '../kit/command.ts';
import type { Pc } from '../pc.ts';

export const FILE = phrase('Файл', 'File');
export const EDIT = phrase('Правка', 'Edit');
export const TOOLS = phrase('Инструменты', 'Tools');

export function helpMenu(pc: Pc, ...more: MenuItem[]): Menu {
  const help = {
    label: phrase('Вызов справки', 'Help topics'),
    icon: 'tools/help',
    keys: 'F1',
    run: () => void pc.launch('help'),
  };
  return { label: phrase('Справка', 'Help'), items: [help, ...more] };
}
