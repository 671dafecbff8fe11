import type { Drive } from 'pc2005/drive';
import {
  type DiskFile,
  type Language,
  type Phrase,
  baseName,
  decodeText,
  extensionOf,
  phrase,
} from 'pc2005/machine';
import { icon } from '../../art/icons.ts';
import { askToOpen } from '../../file-dialog/file-dialog.ts';
import { SEPARATOR } from '../../kit/command.ts';
import { button, h, navigateByArrows, setWords } from '../../kit/dom.ts';
import { statusBar } from '../../kit/status-bar.ts';
import { throttled } from '../../kit/throttled.ts';
import type { Pc } from '../../pc.ts';
import { FILE, OPEN, exitCommand, helpMenu } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { isDone } from './progress.ts';

const TITLE = phrase('Уроки', 'Lessons');
const ABOUT = phrase(
  'Как устроены обе курсовые. В каждом уроке настоящая программа идёт по шагам, вперёд и назад.',
  'How the two courseworks work. In each lesson the real program runs step by step, forwards and back.',
);
const TYPES = [{ label: TITLE, extensions: ['.md'] }];
const RELIST_MS = 300;

const isLesson = (path: string): boolean => extensionOf(path) === '.md';

/** The shipped ones first. */
export function allLessons(drive: Drive): DiskFile[] {
  return drive
    .walk()
    .filter(({ name }) => isLesson(name))
    .sort((a, b) => Number(!a.isShipped) - Number(!b.isShipped) || a.path.localeCompare(b.path))
    .flatMap(({ path }) => drive.read(path) ?? []);
}

function titleOf({ path, bytes }: DiskFile): Phrase {
  const text = decodeText(bytes);
  const titleIn = (tongue: Language): string =>
    new RegExp(`^# (?:\\[${tongue}\\] |(?!\\[))(.*)`, 'm').exec(text)?.[1] ?? baseName(path);
  return phrase(titleIn('ru'), titleIn('en'));
}

function lessonButton({ launch }: Pc, file: DiskFile): HTMLElement {
  const content = [
    icon('file-lesson'),
    h('span', { class: 'spacer' }, titleOf(file)),
    isDone(file.path) && h('b', {}, ' ✓'),
  ];
  return button(content, () => launch('lessons', { file: file.path }), { 'data-path': file.path });
}

export function openList(pc: Pc): void {
  const list = h('div', { class: 'lesson-list' });
  const count = h('span');
  const banner = h('div', { class: 'lesson-banner' }, icon('lessons'), h('p', {}, ABOUT));
  const frame = windows.open({ title: TITLE, icon: 'lessons', size: [460, 520] }, [
    banner,
    list,
    statusBar(count),
  ]);
  let shown = '';

  /** Only when it would look different, so that neither a click nor the focus is lost. */
  function fill(): void {
    const lessons = allLessons(pc.drive);
    const look = JSON.stringify(lessons.map((file) => [file.path, titleOf(file), isDone(file.path)]));
    if (look === shown) return;
    shown = look;
    const done = lessons.filter(({ path }) => isDone(path)).length;
    list.replaceChildren(...lessons.map((file) => lessonButton(pc, file)));
    setWords(count, phrase(`Пройдено: ${done} из ${lessons.length}`, `Done: ${done} of ${lessons.length}`));
    frame.home = list.firstElementChild as HTMLElement;
  }

  async function openFile(): Promise<void> {
    const file = await askToOpen(pc, frame, { folder: 'Lessons', types: TYPES });
    if (file !== undefined) await pc.launch('lessons', { file });
  }

  frame.setMenus([
    { label: FILE, items: [{ ...OPEN, run: openFile }, SEPARATOR, exitCommand(frame)] },
    helpMenu(pc, 'lessons'),
  ]);
  fill();
  frame.focus();
  navigateByArrows(list);
  const fillSoon = throttled(fill, RELIST_MS, frame.signal);
  watchDrive(pc.drive, frame.signal, (change) => touches(change, isLesson) && fillSoon());
  // A lesson may have been finished in another window.
  windows.addEventListener('change', () => windows.active === frame && fillSoon(), { signal: frame.signal });
}
