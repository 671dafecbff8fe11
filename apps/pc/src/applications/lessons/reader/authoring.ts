import {
  type Phrase,
  PhrasedError,
  encodeText,
  nameProblem,
  phrase,
  problem,
  windowsPath,
} from 'pc2005/base';
import { DOCUMENTS, childPath } from 'pc2005/drive';
import { language, say } from '../../../kit/language.ts';
import type { Pc } from '../../../pc.ts';
import { askName } from '../../../shell/dialog.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { putFile } from '../../../storage/put-file.ts';
import { templateFiles } from './template.ts';

export const NEW_LESSON = { label: phrase('Новый урок', 'New lesson'), icon: 'tools/new' };

const isShipped = ({ drive }: Pc, path: string): boolean => !!drive.at(path)?.isShipped;

export const editLabel = (pc: Pc, path: string): Phrase =>
  isShipped(pc, path) ? phrase('Изменить копию', 'Edit a copy') : phrase('Изменить урок', 'Edit the lesson');

/** A shipped lesson is copied first, into its own folder, where the paths in it still hold. */
export function editLesson(pc: Pc, path: string): Promise<unknown> {
  const { drive } = pc;
  const edit = isShipped(pc, path) ? drive.freePath(path) : path;
  if (edit !== path) putFile(drive, { path: edit, bytes: drive.read(path)!.bytes });
  return pc.launch('lessons', { edit });
}

/** Asks for a name, makes a folder with the template's lesson and its program, and opens the editor. */
export async function newLesson(pc: Pc, owner: AppWindow): Promise<void> {
  const { drive } = pc;
  async function create(answer: string): Promise<string> {
    const name = answer.trim().replace(/\.md$/i, '');
    const fault = nameProblem(name);
    if (fault) throw new PhrasedError(fault);
    const folder = childPath(DOCUMENTS, name);
    const place = windowsPath(folder);
    if (drive.at(folder)) throw problem(`${place} уже существует`, `${place} already exists`);
    const files = templateFiles(name, language());
    for (const [file, text] of files)
      putFile(drive, { path: childPath(folder, file), bytes: encodeText(text) });
    return childPath(folder, files[0][0]);
  }
  const free = drive.freePath(childPath(DOCUMENTS, say(phrase('Мой урок', 'My lesson'))), true);
  const edit = await askName(NEW_LESSON.label, free.slice(DOCUMENTS.length + 1), create, owner);
  if (edit) await pc.launch('lessons', { edit });
}
