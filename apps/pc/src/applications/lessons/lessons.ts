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
import { folderOfDisk } from 'pc2005/pascal';
import { showError } from '../../shell/dialog.ts';
import { withProgress } from '../../shell/progress.ts';
import { windows } from '../../shell/window-manager.ts';
import { drive, openDrive } from '../../storage/drive.ts';
import { button, h } from '../../ui/dom.ts';
import { language } from '../../ui/language.ts';
import { readSetting } from '../../ui/settings.ts';
import { type Launch, launch } from '../applications.ts';
import { DebuggerWindow } from '../debugger/debugger-window.ts';
import { debugScript } from '../debugger/debugger.ts';
import { LessonPane, progressKey } from './lesson-pane.ts';

const TITLE = phrase('Уроки', 'Lessons');

async function openLesson({ path, bytes }: DiskFile): Promise<void> {
  const text = decodeText(bytes);
  const { script } = parseLesson(text, language());
  const title = phrase(parseLesson(text, 'ru').title, parseLesson(text, 'en').title);
  let host: DebuggerWindow | undefined;
  if (script) {
    const program = joinPath(folderOf(path), script.program);
    // A lesson's words fit the listing as it was shipped, whatever has been done to it since.
    const folder = folderOfDisk(drive.shipped.read(program) ? drive.shipped : drive.disk, folderOf(program));
    const session = await withProgress(title, debugScript(baseName(program), folder, script));
    if (!session) return;
    host = new DebuggerWindow(session, title);
    host.frame.toggleMaximised();
  }
  const frame = host?.frame ?? windows.open({ title, icon: 'lessons', size: [720, 660] }, []);
  const pane = new LessonPane(path, text, frame, host);
  (host?.panes ?? frame.body).append(pane.element);
  await pane.turnTo(parseInt(readSetting(progressKey(path)) ?? '0'));
}

function lessonButton(file: DiskFile): HTMLElement {
  const titleIn = (tongue: Language): string =>
    new RegExp(`^# (?:\\[${tongue}\\] |(?!\\[))(.*)`, 'm').exec(decodeText(file.bytes))?.[1] ??
    baseName(file.path);
  const done = readSetting(progressKey(file.path))?.endsWith('done');
  return button([phrase(titleIn('ru'), titleIn('en')), done && ' ✓'], () =>
    launch('lessons', { file: file.path }),
  );
}

/** `lesson` is the number that a shipped lesson's name starts with. */
export async function open({ file, lesson }: Launch): Promise<void> {
  const { disk } = await openDrive();
  const all = disk
    .files()
    .filter(({ path }) => extensionOf(path) === '.md')
    .sort(
      (a, b) =>
        Number(!drive.shipped.read(a.path)) - Number(!drive.shipped.read(b.path)) ||
        a.path.localeCompare(b.path),
    );
  if (!file && !lesson)
    return void windows.open({ title: TITLE, icon: 'lessons' }, [
      h('div', { class: 'lesson-list' }, ...all.map(lessonButton)),
    ]);
  const found = file
    ? disk.read(joinPath('', file))
    : all.find(({ path }) => baseName(path).startsWith(`${lesson}-`));
  if (!found) throw problem(`нет урока ${file ?? lesson}`, `there is no lesson ${file ?? lesson}`);
  await openLesson(found).catch((error: unknown) => showError(error, baseName(found.path)));
}
