import { GAMES } from 'pc2005/games';
import { type Phrase, baseName, extensionOf, phrase, problem, unknownName } from 'pc2005/machine';
import type { IconName } from '../art/icons.ts';
import { showError } from '../shell/dialog.ts';
import { openGame } from './game/game.ts';

/** What an application is started with: a URL's query, or a `file` on the disk. */
export type Launch = Readonly<Record<string, string>>;

export interface Application {
  readonly id: string;
  readonly title: Phrase;
  readonly icon: IconName;
  /** Has no icon of its own, and is reached through a file. */
  readonly hidden?: boolean;
  /** The extensions of the files that it opens. */
  readonly opens?: readonly string[];
  load(): Promise<{ open(launch: Launch): unknown }>;
}

export const APPLICATIONS: readonly Application[] = [
  ...GAMES.map((game) => ({
    id: game.name,
    title: game.title,
    icon: game.name,
    load: async () => ({ open: (launch: Launch) => openGame(game, launch) }),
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
    load: () => import('./player/player.ts'),
  },
  {
    id: 'pascal',
    title: phrase('Паскаль', 'Pascal'),
    icon: 'pascal',
    opens: ['.pas', '.dpr', '.dfm', '.pp', '.txt'],
    load: () => import('./pascal/pascal.ts'),
  },
  {
    id: 'run',
    title: phrase('Выполнить', 'Run'),
    icon: 'pascal',
    hidden: true,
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
    id: 'debugger',
    title: phrase('Отладчик', 'Debugger'),
    icon: 'lessons',
    hidden: true,
    load: () => import('./debugger/debugger.ts'),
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
    icon: 'computer',
    load: () => import('./display/display.ts'),
  },
  { id: 'help', title: phrase('Справка', 'Help'), icon: 'file', load: () => import('./help/help.ts') },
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

export async function openFile(path: string): Promise<void> {
  const application = applicationFor(path);
  if (application) return launch(application.id, { file: path });
  showError(
    problem(
      'нет программы для таких файлов; его можно скачать',
      'no program opens this kind of file; it can be downloaded',
    ),
    baseName(path),
  );
}

/** A failure to start shows an error box and leaves the rest of the PC running. */
export async function launch(id: string, parameters: Launch = {}): Promise<void> {
  try {
    const application = APPLICATIONS.find((candidate) => candidate.id === id.toLowerCase());
    if (!application)
      throw unknownName(
        'нет программы',
        'there is no program',
        id,
        APPLICATIONS.map((known) => known.id),
      );
    await (await application.load()).open(parameters);
  } catch (error) {
    showError(error);
  }
}
