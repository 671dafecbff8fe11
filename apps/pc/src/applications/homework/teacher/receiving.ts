import { decodeText, phrase } from 'pc2005/base';
import { readHandIn } from 'pc2005/homework';
import { pascalListing } from '../../../code/prose.ts';
import { h } from '../../../kit/dom.ts';
import type { Pc } from '../../../pc.ts';
import { showDialog } from '../../../shell/dialog.ts';
import type { AppWindow } from '../../../shell/window.ts';
import { tasksOn } from '../views/places.ts';
import { addToClass, fileOfWork } from './class-folder.ts';
import { openTeacherWindow } from './teacher-window.ts';

const TITLE = phrase('Сданная работа', 'A handed-in work');

/** A work that is opened by itself joins the class of its task, if that task is on this disk. */
export async function receiveWork(pc: Pc, text: string): Promise<AppWindow | void> {
  const { name, taskId, taskTitle, main, files } = readHandIn(text);
  const path = tasksOn(pc.drive).find(({ assignment }) => assignment.id === taskId)?.item.path;
  if (path) {
    addToClass(pc.drive, path, [fileOfWork(text)]);
    return openTeacherWindow(pc, path, 'class').frame;
  }
  const source = files.find((file) => file.path === main);
  const about = phrase(
    `${name}, «${taskTitle}». На этом компьютере такого задания нет, а проверить работу можно только там, где оно есть.`,
    `${name}, "${taskTitle}". This computer has no such task, and the work can be marked only where it is.`,
  );
  showDialog(TITLE, [
    h('p', {}, about),
    source && h('div', { class: 'homework' }, pascalListing(decodeText(source.bytes).trimEnd())),
  ]);
}
