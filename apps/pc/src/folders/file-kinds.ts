import { type Phrase, baseName, extensionOf, phrase } from 'pc2005/base';
import { DOCUMENTS, RECORDINGS, keyOf } from 'pc2005/drive';
import { type IconName, icon } from '../art/icons.ts';
import { h } from '../kit/dom.ts';
import type { Words } from '../kit/language.ts';

export interface Kind {
  readonly label: Phrase;
  readonly icon: IconName;
}

/** One of the PC's own folders. */
export interface Place {
  readonly path: string;
  readonly label: Phrase;
  readonly icon: IconName;
  readonly about: Phrase;
  /** Drawn on its folder. */
  readonly emblem?: IconName;
}

export const PICTURE_EXTENSIONS = ['.bmp', '.png', '.jpg', '.jpeg', '.gif'];
export const isPicture = (path: string): boolean => PICTURE_EXTENSIONS.includes(extensionOf(path));
export const MY_COMPUTER = phrase('Мой компьютер', 'My Computer');
export const DRIVE_NAME = phrase('Локальный диск (C:)', 'Local Disk (C:)');
export const RECYCLE_BIN = phrase('Корзина', 'Recycle Bin');

const FOLDER: Kind = { label: phrase('Папка с файлами', 'File folder'), icon: 'folder' };
const KINDS: readonly (Kind & { readonly extensions: readonly string[] })[] = [
  { extensions: ['.pas', '.pp'], label: phrase('Текст на Паскале', 'Pascal source'), icon: 'file-pascal' },
  {
    extensions: ['.dpr', '.lpr'],
    label: phrase('Проект на Паскале', 'Pascal project'),
    icon: 'file-project',
  },
  { extensions: ['.dfm'], label: phrase('Форма', 'Form'), icon: 'file-form' },
  { extensions: ['.keys'], label: phrase('Запись', 'Recording'), icon: 'file-recording' },
  { extensions: ['.task'], label: phrase('Домашнее задание', 'Homework task'), icon: 'homework' },
  { extensions: ['.work'], label: phrase('Сданная работа', 'Handed-in work'), icon: 'homework' },
  { extensions: ['.md'], label: phrase('Урок', 'Lesson'), icon: 'file-lesson' },
  {
    extensions: ['.txt', '.log', '.csv', '.ini'],
    label: phrase('Текстовый документ', 'Text document'),
    icon: 'file-text',
  },
  { extensions: PICTURE_EXTENSIONS, label: phrase('Рисунок', 'Picture'), icon: 'file-picture' },
  { extensions: ['.zip'], label: phrase('Архив zip', 'Zip archive'), icon: 'file-zip' },
];

export const PLACES: readonly Place[] = [
  { path: '', label: MY_COMPUTER, icon: 'computer', about: DRIVE_NAME },
  {
    path: DOCUMENTS,
    label: phrase('Мои документы', 'My Documents'),
    icon: 'documents',
    about: phrase('Ваши файлы', 'Your files'),
    emblem: 'file-text',
  },
  {
    path: RECORDINGS,
    label: phrase('Мои записи', 'My Recordings'),
    icon: 'file-recording',
    about: phrase('Сыгранные партии', 'Games you have played'),
    emblem: 'player',
  },
  {
    path: 'Pascal',
    label: phrase('Программы', 'Programs'),
    icon: 'file-pascal',
    about: phrase('Курсовые и примеры', 'Sources and samples'),
    emblem: 'pascal',
  },
  {
    path: 'Lessons',
    label: phrase('Тексты уроков', 'Lesson texts'),
    icon: 'file-lesson',
    about: phrase('Как устроены игры', 'How the games work'),
    emblem: 'lessons',
  },
  {
    path: 'Demos',
    label: phrase('Демонстрации', 'Demonstrations'),
    icon: 'player',
    about: phrase('Примеры партий', 'Games to watch'),
    emblem: 'tictactoe',
  },
];

export function placeAt(path: string): Place | undefined {
  return PLACES.find((place) => keyOf(place.path) === keyOf(path));
}

export const folderTitle = (path: string): Words => baseName(path) || MY_COMPUTER;

export function kindOf(path: string, isFolder: boolean): Kind {
  if (isFolder) return FOLDER;
  const extension = extensionOf(path);
  const letters = extension.slice(1).toUpperCase();
  const label = letters ? phrase(`Файл ${letters}`, `${letters} file`) : phrase('Файл', 'File');
  return KINDS.find(({ extensions }) => extensions.includes(extension)) ?? { label, icon: 'file' };
}

export function fileIcon(path: string, isFolder: boolean): HTMLElement {
  const emblem = isFolder && placeAt(path)?.emblem;
  const picture = icon(kindOf(path, isFolder).icon);
  return emblem ? h('span', { class: 'with-emblem' }, picture, icon(emblem)) : picture;
}
