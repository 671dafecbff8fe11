import { extensionOf, phrase } from 'pc2005/base';
import { type Item, isSource } from 'pc2005/drive';
import { isPicture } from '../../folders/file-kinds.ts';
import type { Command } from '../../kit/command.ts';
import type { Pc } from '../../pc.ts';

const isOfType = (extension: string) => (path: string) => extensionOf(path) === extension;

export const mayBeText = (path: string): boolean => !isPicture(path) && extensionOf(path) !== '.zip';

const OPENERS = [
  { id: 'player', label: phrase('Проигрыватель', 'Player'), takes: isOfType('.keys') },
  { id: 'lessons', label: phrase('Уроки', 'Lessons'), takes: isOfType('.md') },
  { id: 'viewer', label: phrase('Просмотр рисунков', 'Picture Viewer'), takes: isPicture },
  {
    id: 'pascal',
    label: phrase('Паскаль', 'Pascal'),
    takes: (path: string) => isSource(path) || isOfType('.txt')(path),
  },
  { id: 'notepad', label: phrase('Блокнот', 'Notepad'), takes: mayBeText },
];

/** The applications that can make something of a file. */
export function openersOf(pc: Pc, { path }: Item): Command[] {
  return OPENERS.filter(({ takes }) => takes(path)).map(({ id, label }) => ({
    label,
    icon: id,
    run: () => void pc.launch(id, { file: path }),
  }));
}
