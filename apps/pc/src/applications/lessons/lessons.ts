import type { Drive } from 'pc2005/drive';
import { parseLesson } from 'pc2005/lessons';
import {
  type DiskFile,
  type Language,
  baseName,
  decodeText,
  extensionOf,
  folderOf,
  joinPath,
  phrase,
  problem,
} from 'pc2005/machine';
import type { Launch, Pc } from '../../pc.ts';
import { showError } from '../../shell/dialog.ts';
import { withProgress } from '../../shell/job.ts';
import { windows } from '../../shell/window-manager.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { button, h } from '../../kit/dom.ts';
import { language } from '../../kit/language.ts';
import { readSetting } from '../../kit/settings.ts';
import { throttled } from '../../kit/throttled.ts';
import { DebuggerWindow } from '../debugger/debugger-window.ts';
import { debugScript } from '../debugger/debugger.ts';
import { warnOfNewSources } from '../debugger/new-sources.ts';
import { LessonPane, progressKey } from './lesson-pane.ts';

const TITLE = phrase('Уроки', 'Lessons');
const RELIST_MS = 300;

const isLesson = (path: string): boolean => extensionOf(path) === '.md';

async function openLesson(pc: Pc, { path, bytes }: DiskFile): Promise<void> {
  const { drive } = pc;
  const text = decodeText(bytes);
  const { script } = parseLesson(text, language());
  const title = phrase(parseLesson(text, 'ru').title, parseLesson(text, 'en').title);
  let host: DebuggerWindow | undefined;
  if (script) {
    const program = joinPath(folderOf(path), script.program);
    // A lesson's words fit the listing as it was shipped, whatever has been done to it since.
    const isShipped = drive.at(program)?.isShipped;
    const folder = isShipped ? drive.originalFolder(folderOf(program)) : drive.folder(folderOf(program));
    const session = await withProgress(title, debugScript(baseName(program), folder, script));
    if (!session) return;
    host = new DebuggerWindow(session, title);
    host.frame.toggleMaximised();
    if (!isShipped) warnOfNewSources(drive, host, program, () => pc.launch('lessons', { file: path }));
  }
  const frame = host?.frame ?? windows.open({ title, icon: 'lessons', size: [720, 660] }, []);
  const pane = new LessonPane(pc, path, script, frame, host);
  (host?.panes ?? frame.body).append(pane.element);
  await pane.turnTo(parseInt(readSetting(progressKey(path)) ?? '0'));
}

function lessonButton({ launch }: Pc, file: DiskFile): HTMLElement {
  const titleIn = (tongue: Language): string =>
    new RegExp(`^# (?:\\[${tongue}\\] |(?!\\[))(.*)`, 'm').exec(decodeText(file.bytes))?.[1] ??
    baseName(file.path);
  const done = readSetting(progressKey(file.path))?.endsWith('done');
  return button([phrase(titleIn('ru'), titleIn('en')), done && ' ✓'], () =>
    launch('lessons', { file: file.path }),
  );
}

/** The shipped ones first. */
function allLessons(drive: Drive): DiskFile[] {
  return drive
    .walk()
    .filter(({ name }) => isLesson(name))
    .sort((a, b) => Number(!a.isShipped) - Number(!b.isShipped) || a.path.localeCompare(b.path))
    .flatMap(({ path }) => drive.read(path) ?? []);
}

function openList(pc: Pc): void {
  const list = h('div', { class: 'lesson-list' });
  const fill = (): void =>
    list.replaceChildren(...allLessons(pc.drive).map((file) => lessonButton(pc, file)));
  fill();
  const { signal } = windows.open({ title: TITLE, icon: 'lessons' }, [list]);
  const fillSoon = throttled(fill, RELIST_MS, signal);
  watchDrive(pc.drive, signal, (change) => touches(change, isLesson) && fillSoon());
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
