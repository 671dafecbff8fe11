import { parseLesson } from 'pc2005/lessons';
import {
  type DiskFile,
  type Phrase,
  baseName,
  decodeText,
  folderOf,
  joinPath,
  phrase,
  problem,
} from 'pc2005/machine';
import { DebuggerWindow, type Guest } from '../../debugging/debugger-window.ts';
import { warnOfNewSources } from '../../debugging/new-sources.ts';
import { debugScript } from '../../debugging/stepper.ts';
import { SEPARATOR } from '../../kit/command.ts';
import { h } from '../../kit/dom.ts';
import { language } from '../../kit/language.ts';
import type { Launch, Pc } from '../../pc.ts';
import { showError } from '../../shell/dialog.ts';
import { keepAwake } from '../../shell/idle.ts';
import { withProgress } from '../../shell/job.ts';
import { FILE, exitCommand, helpMenu } from '../../shell/menus.ts';
import { windows } from '../../shell/window-manager.ts';
import type { AppWindow } from '../../shell/window.ts';
import { allLessons, openList } from './lesson-list.ts';
import { LESSON, LessonPane } from './lesson-pane.ts';
import './lessons.css';
import { lastPage } from './progress.ts';

/** The window of a lesson that has no Pascal program. */
function openPlainWindow(pc: Pc, { title, pane, menu }: Guest): AppWindow {
  const frame = windows.open({ title, icon: 'lessons', size: [720, 660] }, [pane.element]);
  frame.setMenus([{ label: FILE, items: [exitCommand(frame)] }, menu, helpMenu(pc, 'lessons')]);
  keepAwake(() => windows.active === frame, frame.signal);
  return frame;
}

function guestOf(pc: Pc, title: Phrase, lesson: () => LessonPane): Guest {
  const edit = { label: phrase('Открыть в Блокноте', 'Open in Notepad'), icon: 'notepad' };
  const items: Guest['menu']['items'] = () => [
    lesson().back,
    lesson().next,
    SEPARATOR,
    { label: phrase('Все уроки', 'All lessons'), icon: 'lessons', run: () => pc.launch('lessons') },
    { ...edit, run: () => pc.launch('notepad', { file: lesson().path }) },
  ];
  const pane = { key: 'lesson', label: LESSON, element: h('div', { class: 'lesson' }) };
  return { title, pane, menu: { label: LESSON, items } };
}

async function openLesson(pc: Pc, { path, bytes }: DiskFile): Promise<void> {
  const { drive } = pc;
  const text = decodeText(bytes);
  const { script } = parseLesson(text, language());
  const title = phrase(parseLesson(text, 'ru').title, parseLesson(text, 'en').title);
  const guest = guestOf(pc, title, () => pane);
  let host: DebuggerWindow | undefined;
  if (script) {
    const program = joinPath(folderOf(path), script.program);
    // A lesson's words fit the listing as it was shipped, whatever has been done to it since.
    const isShipped = drive.at(program)?.isShipped;
    const folder = isShipped ? drive.originalFolder(folderOf(program)) : drive.folder(folderOf(program));
    const session = await withProgress(title, debugScript(baseName(program), folder, script));
    if (!session) return;
    host = new DebuggerWindow(pc, session, guest);
    host.frame.toggleMaximised();
    if (!isShipped) warnOfNewSources(drive, host, program, () => pc.launch('lessons', { file: path }));
  }
  const pane: LessonPane = new LessonPane(pc, path, script, host?.frame ?? openPlainWindow(pc, guest), host);
  guest.pane.element.append(...pane.elements);
  await pane.turnTo(lastPage(path));
}

/** `lesson` is the number that a shipped lesson's name starts with. */
export async function open(pc: Pc, { file, lesson }: Launch): Promise<void> {
  if (!file && !lesson) return openList(pc);
  const found = file
    ? pc.drive.read(joinPath('', file))
    : allLessons(pc.drive).find(({ path }) => baseName(path).startsWith(`${lesson}-`));
  if (!found) throw problem(`нет урока ${file ?? lesson}`, `there is no lesson ${file ?? lesson}`);
  await openLesson(pc, found).catch((error: unknown) => showError(error, baseName(found.path)));
}
