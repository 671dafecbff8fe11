import { extensionOf, folderOf, joinPath, phrase, unknownName } from 'pc2005/base';
import { SAMPLES } from 'pc2005/coursework';
import { DOCUMENTS } from 'pc2005/drive';
import { GAME_CARDS } from 'pc2005/games';
import type { Pc, Shortcut } from '../pc.ts';
import type { Launch } from '../shell/launch.ts';
import type { AppWindow } from '../shell/window.ts';

interface Application extends Shortcut {
  /** Has no icon on the desktop. */
  readonly hidden?: boolean;
  /** The extensions of the files that it opens. */
  readonly opens?: readonly string[];
  /** It starts without waiting for the drive. */
  readonly readsNoFiles?: boolean;
  /** The only folders whose shipped files it needs in order to start. Otherwise it waits for the whole disk. */
  foldersRead?(launch: Launch): readonly string[] | undefined;
  /** `open` gives its window if a link may be tied to that. */
  load(): Promise<{ open(pc: Pc, launch: Launch): AppWindow | void | Promise<AppWindow | void> }>;
}

const folderOfFile = ({ file }: Launch): string[] => (file ? [folderOf(joinPath('', file))] : []);

export const APPLICATIONS: readonly Application[] = [
  ...GAME_CARDS.map(({ name, title }) => ({
    id: name,
    title,
    icon: name,
    readsNoFiles: true,
    async load() {
      const { openGame } = await import('./game/game.ts');
      return { open: (pc: Pc, launch: Launch) => openGame(pc, name, launch) };
    },
  })),
  {
    id: 'files',
    title: phrase('Мой компьютер', 'My Computer'),
    icon: 'computer',
    load: () => import('./files/files.ts'),
  },
  {
    id: 'player',
    title: phrase('Проигрыватель', 'Player'),
    icon: 'player',
    opens: ['.keys'],
    foldersRead: ({ link, text }) => ((link ?? text) === undefined ? undefined : [DOCUMENTS]),
    load: () => import('./player/player.ts'),
  },
  {
    id: 'pascal',
    title: phrase('Паскаль', 'Pascal'),
    icon: 'pascal',
    opens: ['.pas', '.dpr', '.dfm', '.pp'],
    foldersRead: (launch) => [SAMPLES, ...folderOfFile(launch)],
    load: () => import('./pascal/pascal.ts'),
  },
  {
    id: 'notepad',
    title: phrase('Блокнот', 'Notepad'),
    icon: 'notepad',
    opens: ['.txt', '.dat', '.in', '.out', '.ini', '.csv', '.log'],
    load: () => import('./notepad/notepad.ts'),
  },
  {
    id: 'run',
    title: phrase('Выполнить', 'Run'),
    icon: 'pascal',
    hidden: true,
    foldersRead: folderOfFile,
    load: () => import('./pascal/run-pascal.ts'),
  },
  {
    id: 'lessons',
    title: phrase('Уроки', 'Lessons'),
    icon: 'lessons',
    opens: ['.md'],
    load: () => import('./lessons/lessons.ts'),
  },
  {
    id: 'homework',
    title: phrase('Домашние задания', 'Homework'),
    icon: 'homework',
    opens: ['.task', '.work'],
    foldersRead: ({ link }) => (link === undefined ? undefined : [DOCUMENTS]),
    load: () => import('./homework/homework.ts'),
  },
  {
    id: 'debugger',
    title: phrase('Отладчик', 'Debugger'),
    icon: 'lessons',
    hidden: true,
    load: () => import('./debugger/debugger.ts'),
  },
  {
    id: 'report',
    title: phrase('Отчёт', 'Report'),
    icon: 'file-text',
    hidden: true,
    load: () => import('./report/report.ts'),
  },
  {
    id: 'console',
    title: phrase('Командная строка', 'Command Prompt'),
    icon: 'console',
    load: () => import('./console/console.ts'),
  },
  {
    id: 'display',
    title: phrase('Экран', 'Display'),
    icon: 'display',
    load: () => import('./display/display.ts'),
  },
  {
    id: 'help',
    title: phrase('Справка', 'Help'),
    icon: 'help',
    readsNoFiles: true,
    load: () => import('./help/help.ts'),
  },
  { id: 'bin', title: phrase('Корзина', 'Recycle Bin'), icon: 'bin', load: () => import('./bin/bin.ts') },
  {
    id: 'viewer',
    title: phrase('Просмотр рисунков', 'Picture Viewer'),
    icon: 'viewer',
    hidden: true,
    opens: ['.bmp', '.png', '.jpg', '.jpeg', '.gif'],
    load: () => import('./viewer/viewer.ts'),
  },
  {
    id: 'welcome',
    title: phrase('Знакомство', 'Welcome'),
    icon: 'welcome',
    hidden: true,
    load: () => import('./welcome/welcome.ts'),
  },
  {
    id: 'command',
    title: phrase('Запуск программы', 'Run'),
    icon: 'run',
    hidden: true,
    load: () => import('./command/command.ts'),
  },
  {
    id: 'screensaver',
    title: phrase('Заставка', 'Screensaver'),
    icon: 'pascal',
    hidden: true,
    load: () => import('./screensaver/screensaver.ts'),
  },
];

export function applicationFor(path: string): Application | undefined {
  return APPLICATIONS.find(({ opens }) => opens?.includes(extensionOf(path)));
}

export function applicationNamed(id: string): Application {
  const application = APPLICATIONS.find((candidate) => candidate.id === id.toLowerCase());
  if (application) return application;
  const known = APPLICATIONS.map((candidate) => candidate.id);
  throw unknownName('нет программы', 'there is no program', id, known);
}
