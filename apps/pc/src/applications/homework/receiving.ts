import { decodeText, phrase } from 'pc2005/base';
import { type HandIn, isSameLineage, readHandIn } from 'pc2005/homework';
import { pascalListing } from '../../code/prose.ts';
import { h } from '../../kit/dom.ts';
import type { Pc } from '../../pc.ts';
import { CANCEL, showDialog } from '../../shell/dialog.ts';
import type { AppWindow } from '../../shell/window.ts';
import { receivedTasks, takeBack } from './pupil/workplace.ts';
import { addToClass, fileOfWork } from './teacher/class-folder.ts';
import { openTeacherWindow } from './teacher/teacher-window.ts';
import { classFolderOf, tasksOn } from './views/places.ts';

const TITLE = phrase('Сданная работа', 'A handed-in work');
const GO_ON = phrase('Продолжить с неё', 'Go on from it');
const OWN_WORK = phrase(
  'Можно продолжить с этой программы. Нынешняя сохранится в Корзине.',
  'You can go on from this program. The present one will be kept in the Recycle Bin.',
);
const NO_TASK = phrase(
  'На этом компьютере такого задания нет. Учитель проверит работу там, где писал его. Чтобы решать дальше здесь, откройте сначала ссылку на задание, а потом эту.',
  "This computer has no such task. The teacher marks the work where the task was written. To go on solving here, open the task's link first, and then this one.",
);

/** A pupil may carry a work to another computer this way. */
function offerToPupil(pc: Pc, work: HandIn): void {
  const { name, taskId, taskTitle, main, files } = work;
  const file = receivedTasks(pc.drive).find(({ handout }) => handout.assignment.id === taskId)?.path;
  const source = files.find(({ path }) => path === main);
  function goOn(): Promise<unknown> {
    takeBack(pc.drive, file!, files);
    return pc.launch('homework', { file: file! });
  }
  const content = [
    h('p', {}, h('b', {}, `${name}: ${taskTitle}`)),
    h('p', {}, file ? OWN_WORK : NO_TASK),
    source && h('div', { class: 'homework' }, pascalListing(decodeText(source.bytes).trimEnd())),
  ];
  showDialog(TITLE, content, file ? [{ label: GO_ON, action: goOn }, CANCEL] : undefined);
}

/** A work that is opened by itself joins the class of its task, if the user has written that task here. */
export function receiveWork(pc: Pc, text: string): AppWindow | void {
  const work = readHandIn(text);
  const tasks = tasksOn(pc.drive);
  const { item } =
    tasks.find(({ assignment }) => assignment.id === work.taskId) ??
    tasks.find(({ assignment }) => isSameLineage(assignment, work.taskId)) ??
    {};
  const isPupil = receivedTasks(pc.drive).some(({ handout }) => handout.assignment.id === work.taskId);
  // Every PC has the shipped tasks, a pupil's too.
  if (!item || (item.isShipped && isPupil && !pc.drive.at(classFolderOf(item.path))))
    return offerToPupil(pc, work);
  addToClass(pc.drive, item.path, [fileOfWork(text)]);
  return openTeacherWindow(pc, item.path, 'class').frame;
}
