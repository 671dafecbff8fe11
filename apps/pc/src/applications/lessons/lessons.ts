import { baseName, decodeText, joinPath, problem } from 'pc2005/base';
import { placeFrom, unpackLessonLink } from 'pc2005/lessons';
import { decodeLink } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import { errorWords, showErrorBox } from '../../shell/dialog.ts';
import type { Launch } from '../../shell/launch.ts';
import type { AppWindow } from '../../shell/window.ts';
import { editLabel, editLesson } from './reader/authoring.ts';
import { isTaskText, markdownFiles } from './reader/catalogue.ts';
import { LessonFile } from './reader/lesson-file.ts';
import { openList } from './reader/lesson-list.ts';

function numbered(pc: Pc, number: string): string {
  const found = markdownFiles(pc.drive).find(
    ({ path }) => baseName(path).startsWith(`${number}-`) && !isTask(pc, path),
  );
  if (!found) throw problem(`нет урока ${number}`, `there is no lesson ${number}`);
  return found.path;
}

function isTask({ drive }: Pc, path: string): boolean {
  const bytes = drive.read(path)?.bytes;
  return !!bytes && isTaskText(decodeText(bytes));
}

function explainFailure(pc: Pc, { path, isOnDrive }: LessonFile, error: unknown): void {
  const mend = { label: editLabel(pc, path), action: () => editLesson(pc, path) };
  const choices = [{ label: 'OK' }, ...(isOnDrive ? [mend] : [])];
  showErrorBox([errorWords(error, baseName(path))], choices);
}

/**
 * Opens a `file`, a shipped `lesson` by its number or a `link`, at a `place` if one is given.
 * `edit` opens a file in the editor. With none of them it opens the list.
 */
export async function open(pc: Pc, { file, lesson, link, place, edit }: Launch): Promise<AppWindow | void> {
  if (edit) return (await import('./editor/lesson-editor.ts')).openEditor(pc, joinPath('', edit));
  if (file && isTask(pc, joinPath('', file))) return pc.launch('homework', { file });
  if (!file && !lesson && link === undefined) return openList(pc).frame;
  const linked = link === undefined ? undefined : unpackLessonLink(decodeLink(link));
  const source = linked
    ? LessonFile.inLink(pc.drive, linked)
    : LessonFile.onDrive(pc.drive, file ? joinPath('', file) : numbered(pc, lesson));
  const origin = (): Launch => (source.isOnDrive ? { file: source.path } : { link });
  const { openLesson } = await import('./reader/lesson-window.ts');
  const start = place ? placeFrom(JSON.parse(place)) : linked?.place;
  return openLesson(pc, source, origin, start).catch((error: unknown) => explainFailure(pc, source, error));
}
