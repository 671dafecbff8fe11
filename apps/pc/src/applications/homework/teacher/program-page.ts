import { type Phrase, baseName, decodeText, folderOf, joinPath, phrase } from 'pc2005/base';
import { stemOf } from 'pc2005/drive';
import type { Task } from 'pc2005/homework';
import { icon } from '../../../art/icons.ts';
import { button, h } from '../../../kit/dom.ts';
import { say } from '../../../kit/language.ts';
import type { Pc } from '../../../pc.ts';
import { chooseDialect } from '../../../storage/chosen-dialects.ts';
import { ProgramEditor } from '../views/program-editor.ts';
import type { Draft } from './draft.ts';
import type { Page } from './page.ts';
import { EMPTY_PROGRAM, GENERATOR } from './template.ts';

/** The setting that names the program. */
export type Role = 'file' | 'solution' | 'generator';

const ABOUT: Readonly<Record<Role, Phrase>> = {
  file: phrase('С этого текста ученик начнёт.', 'A pupil starts from this text.'),
  solution: phrase(
    'Ваше решение даёт ответы для тестов. Ученики его не получат.',
    'Your solution gives the answers for the tests. Pupils never get it.',
  ),
  generator: phrase(
    'Эта программа печатает ввод для одного теста. Ученики её не получат.',
    'This program writes the input of one test. Pupils never get it.',
  ),
};

function firstText(role: Role, { drive, path, task }: Draft): string {
  const starter = role === 'solution' && drive.read(joinPath(folderOf(path), task.file));
  return starter ? decodeText(starter.bytes) : role === 'generator' ? say(GENERATOR) : EMPTY_PROGRAM;
}

/** A program that the task does not have yet becomes its own at the first key. */
export function programPage(pc: Pc, draft: Draft, role: Role, signal: AbortSignal): Page {
  const { drive } = pc;
  const home = folderOf(draft.path);
  const name =
    draft.task[role] ??
    baseName(drive.freePath(joinPath(home, `${stemOf(baseName(draft.task.file))}-${role}.pas`)));
  const path = joinPath(home, name);
  function adopt(): void {
    if (draft.task[role] === undefined) draft.update({ [role]: name } as Partial<Task>);
  }
  const newText = drive.read(path) ? undefined : firstText(role, draft);
  const program = new ProgramEditor(drive, path, {
    newText,
    signal,
    dialect: () => draft.task.dialect,
    onChange: adopt,
  });
  function run(): Promise<unknown> {
    program.open.file.save();
    adopt();
    chooseDialect(drive, program.path, draft.task.dialect);
    return pc.launch('run', { file: program.path });
  }
  const running = button([icon('tools/run'), phrase('Выполнить', 'Run')], run);
  const heading = h(
    'p',
    { class: 'homework-buttons' },
    h('span', { class: 'spacer' }, h('b', {}, `${baseName(program.open.file.path)}. `), ABOUT[role]),
    running,
  );
  return {
    element: h('div', { class: 'teacher-page' }, heading, program.element),
    editor: program.open.editor,
  };
}
