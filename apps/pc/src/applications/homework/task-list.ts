import { type Phrase, folderOf, phrase, windowsPath } from 'pc2005/base';
import type { Assignment } from 'pc2005/homework';
import { icon } from '../../art/icons.ts';
import { type Child, button, h, navigateByArrows, nodesOf } from '../../kit/dom.ts';
import type { Words } from '../../kit/language.ts';
import { throttled } from '../../kit/throttled.ts';
import { captioned, toolbar } from '../../kit/toolbar.ts';
import type { Pc } from '../../pc.ts';
import { FILE, TOOLS, exitCommand, helpMenu } from '../../shell/menus.ts';
import { singleWindow } from '../../shell/single-window.ts';
import { windows } from '../../shell/window-manager.ts';
import { touches, watchDrive } from '../../storage/watch-drive.ts';
import { receivedTasks } from './pupil/workplace.ts';
import { NEW_TASK, newTask } from './teacher/template.ts';
import './views/homework.css';
import { type StoredTask, tasksOn } from './views/places.ts';

const TITLE = phrase('Домашние задания', 'Homework');
const ABOUT = phrase(
  'Учитель пишет задание и раздаёт его ссылкой или файлом. Ученик открывает, решает и сдаёт так же.',
  'A teacher writes a task, and hands it out as a link or a file. A pupil opens it, solves it, and hands it in the same way.',
);
const REFRESH_MS = 300;

function blurbOf({ item, assignment: { blurb, task } }: StoredTask): Words {
  return item.isShipped && blurb.ru ? blurb : `${windowsPath(folderOf(item.path))} · ${task.file}`;
}

export const openList = singleWindow((pc: Pc) => {
  const frame = windows.open({ title: TITLE, icon: 'homework', size: [620, 600], leastSize: [380, 300] }, []);
  const list = h('div', { class: 'task-list sunken' });

  function row(file: string, { title }: Assignment, about: Words): HTMLElement {
    return button(
      [icon('homework'), h('span', {}, h('b', {}, title), h('small', {}, about))],
      () => pc.launch('homework', { file }),
      { 'data-path': file },
    );
  }
  const group = (title: Phrase, rows: readonly HTMLElement[]): Child[] =>
    rows.length > 0 ? [h('h3', {}, title), ...rows] : [];

  function show(): void {
    const focused = list.querySelector<HTMLElement>(':focus')?.dataset.path;
    const tasks = tasksOn(pc.drive);
    const rowsOf = (isShipped: boolean): HTMLElement[] =>
      tasks
        .filter(({ item }) => !!item.isShipped === isShipped)
        .map((task) => row(task.item.path, task.assignment, blurbOf(task)));
    const received = receivedTasks(pc.drive).map(({ path, handout }) =>
      row(path, handout.assignment, windowsPath(folderOf(path))),
    );
    list.replaceChildren(
      ...nodesOf([
        h('p', {}, ABOUT),
        ...group(phrase('Вам задано', 'Set for you'), received),
        ...group(phrase('Ваши задания для класса', 'Your tasks for a class'), rowsOf(false)),
        ...group(phrase('Готовые задания к урокам', 'Ready tasks for the lessons'), rowsOf(true)),
      ]),
    );
    const rows = [...list.querySelectorAll('button')];
    frame.home = rows[0];
    rows.find(({ dataset }) => dataset.path === focused)?.focus();
  }

  const creating = { ...NEW_TASK, run: () => newTask(pc, frame) };
  frame.body.classList.add('homework');
  frame.body.append(toolbar(frame.commands, TOOLS, [captioned(creating, { onPhone: true })]), list);
  frame.setMenus([{ label: FILE, items: [creating, exitCommand(frame)] }, helpMenu(pc, 'tasks')]);
  navigateByArrows(list);
  const showSoon = throttled(show, REFRESH_MS, frame.signal);
  watchDrive(
    pc.drive,
    frame.signal,
    (change) => touches(change, (path) => /\.(md|task)$/i.test(path)) && showSoon(),
  );
  show();
  return { frame };
});
