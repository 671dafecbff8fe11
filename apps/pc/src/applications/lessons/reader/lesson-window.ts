import { folderOf, joinPath, phrase } from 'pc2005/base';
import { type LessonPlace, debuggerFor, loadLessonProgram, packLessonLink } from 'pc2005/lessons';
import type { Work } from 'pc2005/session';
import { DebuggerWindow, type Guest } from '../../../debugging/debugger-window.ts';
import { warnOfNewSources } from '../../../debugging/new-sources.ts';
import { type Menu, SEPARATOR } from '../../../kit/command.ts';
import { h } from '../../../kit/dom.ts';
import { language } from '../../../kit/language.ts';
import type { Pc } from '../../../pc.ts';
import { shareLink } from '../../../runs/share.ts';
import { keepAwake } from '../../../shell/idle.ts';
import { withProgress } from '../../../shell/job.ts';
import type { Launch } from '../../../shell/launch.ts';
import { COPY_LINK, FILE, exitCommand, helpMenu } from '../../../shell/menus.ts';
import { resumeAfterReload } from '../../../shell/resumption.ts';
import { windows } from '../../../shell/window-manager.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { editLabel, editLesson } from './authoring.ts';
import { lessonIn, summaryOf } from './catalogue.ts';
import { ALL_LESSONS } from './closing-card.ts';
import { Guide } from './guide.ts';
import type { LessonFile } from './lesson-file.ts';
import { type Companion, LESSON, LessonPane } from './lesson-pane.ts';
import { confirmForgetting, progressIn } from './notebook.ts';
import { CONTENTS } from './page-bar.ts';

/** The window of a lesson that has no Pascal program. */
function openPlainWindow(pc: Pc, { title, pane, menu, copyLink }: Required<Guest>): AppWindow {
  const frame = windows.open({ title, icon: 'lessons', size: [720, 660], leastSize: [340, 300] }, [
    pane.element,
  ]);
  const link = { ...COPY_LINK, run: copyLink };
  frame.setMenus([
    { label: FILE, items: [link, SEPARATOR, exitCommand(frame)] },
    menu,
    helpMenu(pc, 'lessons'),
  ]);
  keepAwake(() => windows.active === frame, frame.signal);
  return frame;
}

async function copyLink({ file, frame, place }: LessonPane): Promise<void> {
  const files = await withProgress(COPY_LINK.label, file.ownFiles(), frame);
  if (files) await shareLink(packLessonLink({ path: file.path, place, files }), frame, '?program=lessons');
}

function lessonMenu(pc: Pc, file: LessonFile, pane: () => LessonPane): Menu {
  const startAgain = async (): Promise<unknown> =>
    (await confirmForgetting(pane().frame)) && pane().startAgain();
  const items: Menu['items'] = () => [
    pane().back,
    pane().next,
    { label: CONTENTS, items: () => pane().bar.contents() },
    { label: phrase('Пройти сначала…', 'Take it afresh…'), icon: 'tools/restart', run: startAgain },
    SEPARATOR,
    { label: ALL_LESSONS, icon: 'lessons', run: () => pc.launch('lessons') },
    {
      label: editLabel(pc, file.path),
      icon: 'notepad',
      isEnabled: () => file.isOnDrive,
      run: () => editLesson(pc, file.path),
    },
  ];
  return { label: LESSON, items };
}

/** Tells a lesson without a program from a load that was cancelled. */
function* boxed<Result>(work: Work<Result>): Work<{ result: Result }> {
  return { result: yield* work };
}

/** `origin` opens the same lesson again. Without a `place` it goes on from the student's last page. */
export async function openLesson(
  pc: Pc,
  file: LessonFile,
  origin: () => Launch,
  place?: LessonPlace,
): Promise<AppWindow | undefined> {
  const { title } = summaryOf(file.text);
  const loaded = await withProgress(
    title,
    boxed(loadLessonProgram(lessonIn(file.text, language()), file.folder)),
  );
  if (!loaded) return undefined;
  const { result: program } = loaded;
  const guest = {
    title,
    pane: { key: 'lesson', label: LESSON, element: h('div', { class: 'lesson' }) },
    menu: lessonMenu(pc, file, () => pane),
    copyLink: () => copyLink(pane),
  };
  const host = program && new DebuggerWindow(pc, debuggerFor(program), guest);
  const frame = host?.frame ?? openPlainWindow(pc, guest);
  const companion: Companion | undefined = host && { guide: new Guide(host), program };
  const pane: LessonPane = new LessonPane(pc, frame, file, companion, place);
  guest.pane.element.append(...pane.elements);
  if (host) {
    const main = joinPath(folderOf(file.path), program.header.program);
    const reopen = (): unknown => pc.launch('lessons', { file: file.path });
    if (file.isOnDrive && !pc.drive.at(main)?.isShipped) warnOfNewSources(pc.drive, host, main, reopen);
  }
  frame.focus();
  await pane.turnTo(place?.page ?? progressIn(file.identity).page, place?.run);
  if (!frame.signal.aborted)
    resumeAfterReload(() => ({ ...origin(), place: JSON.stringify(pane.place) }), frame.signal);
  return frame;
}
