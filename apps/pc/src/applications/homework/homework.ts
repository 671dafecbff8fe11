import { baseName, decodeText, joinPath, phrase, problem, windowsPath } from 'pc2005/base';
import { envelopeKindOf, textInLink } from 'pc2005/homework';
import type { Pc } from '../../pc.ts';
import { errorWords, showErrorBox } from '../../shell/dialog.ts';
import type { Launch } from '../../shell/launch.ts';
import type { AppWindow } from '../../shell/window.ts';

function textAt({ drive }: Pc, path: string): string {
  const file = drive.read(path);
  if (!file) throw problem(`нет файла ${windowsPath(path)}`, `there is no file ${windowsPath(path)}`);
  return decodeText(file.bytes);
}

async function openText(pc: Pc, text: string): Promise<AppWindow | void> {
  if (envelopeKindOf(text) !== 'work') return (await import('./pupil/pupil-window.ts')).openHandout(pc, text);
  const [{ receiveWork }] = await Promise.all([import('./receiving.ts'), pc.loadDrive()]);
  return receiveWork(pc, text);
}

/** A task whose file is at fault can be mended as text. */
async function openTask(pc: Pc, path: string, page?: string): Promise<AppWindow | void> {
  const { openTeacherWindow } = await import('./teacher/teacher-window.ts');
  try {
    return openTeacherWindow(pc, path, page).frame;
  } catch (error) {
    const mend = {
      label: phrase('Открыть в Блокноте', 'Open in Notepad'),
      action: () => pc.launch('notepad', { file: path }),
    };
    showErrorBox([errorWords(error, baseName(path))], [{ label: 'OK' }, mend]);
  }
}

/** Opens a `link`, or a `file`: a teacher's task at a `page`, a handed-out one, or a handed-in work. With neither it opens the list. */
export async function open(pc: Pc, { file, link, page }: Launch): Promise<AppWindow | void> {
  if (link !== undefined) return openText(pc, textInLink(link));
  if (!file) return (await import('./task-list.ts')).openList(pc).frame;
  const path = joinPath('', file);
  const text = textAt(pc, path);
  return /\.md$/i.test(path) ? openTask(pc, path, page) : openText(pc, text);
}
