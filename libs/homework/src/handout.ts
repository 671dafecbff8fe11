// What a pupil is given: the statement, the starting code and the open tests. It is built from those alone.
import { baseName, decodeText, encodeText, joinPath, problem } from 'pc2005/base';
import { picturesOf } from 'pc2005/lessons';
import { Disk, type DiskFile } from 'pc2005/machine';
import { encodePng } from 'pc2005/media';
import { folderOfDisk } from 'pc2005/pascal';
import type { Work } from 'pc2005/session';
import { Assignment, INPUT_FILE } from './assignment.ts';
import { asCleanText, seal, unseal } from './envelope.ts';
import { expectedPictureOf } from './own-run.ts';
import { fieldText } from './stand.ts';
import { NO_TASK, printTask, statementOf } from './task-text.ts';
import { type Task, type Test, hasTwoParts } from './task.ts';

export const HANDOUT_EXTENSION = '.task';
const TASK_FILE = 'task.md';

export interface Handout {
  readonly assignment: Assignment;
  readonly hiddenTests: number;
  readonly issued: number;
  /** The files that it has beside the statement and the tests. */
  readonly fileNames: readonly string[];
  /** As it travels. */
  readonly text: string;
}

const squeezed = (bytes: Uint8Array): string => decodeText(bytes).replace(/\s/g, '');

/** A project's main file is the same in both, so every source is compared. */
function refuseGivingAway(assignment: Assignment, sources: readonly DiskFile[]): void {
  const { task, model, main } = assignment;
  function isAsInModel({ path, bytes }: DiskFile): boolean {
    const own = model?.folder.read(path === main ? model.main : path);
    return !!own && squeezed(own) === squeezed(bytes);
  }
  assignment.require(task.file);
  if (assignment.isSecret(task.file) || sources.every(isAsInModel))
    throw problem(
      'заготовка совпадает с решением учителя, и ученики получили бы его',
      "the starting code is the teacher's solution, and the pupils would get it",
    );
}

/** `issued` is any number that grows from one handout to the next, such as the time. */
export function* handOut(assignment: Assignment, issued = 0): Work<string> {
  const { task, lineage: id, main } = assignment;
  const { sources, data } = yield* assignment.supplies();
  refuseGivingAway(assignment, sources);
  const prose = statementOf(task);
  const pictures: DiskFile[] = picturesOf(prose)
    .filter((path) => !assignment.isSecret(path))
    .map((path) => ({ path: joinPath('', path), bytes: assignment.require(path) }));
  const tests: Test[] = [];
  for (const test of task.tests.filter(({ isHidden }) => !isHidden)) {
    const path = `test-${tests.length + 1}.png`;
    if (test.kind === 'picture')
      pictures.push({ path, bytes: encodePng(yield* expectedPictureOf(assignment, test)) });
    tests.push(test.kind === 'picture' ? { ...test, expected: path } : test);
  }
  const { isExact, allowsPrompts, tolerance, timeMs, dialect } = task;
  const open: Task = {
    ...NO_TASK,
    prose,
    file: main,
    id,
    isExact,
    allowsPrompts,
    tolerance,
    timeMs,
    dialect,
    data: data.map(({ path }) => path),
    tests,
  };
  const files = [
    { path: TASK_FILE, bytes: encodeText(printTask(open)) },
    ...sources.map(asCleanText),
    ...data,
    ...pictures,
  ];
  return seal(
    'task',
    { name: assignment.name, issued, hidden: task.tests.length - tests.length },
    new Disk(files).files(),
  );
}

export function readHandout(text: string): Handout {
  const { heading, files } = unseal('task', text);
  const disk = folderOfDisk(new Disk(files));
  // A statement may name its pictures by paths that lead out of the teacher's folder.
  const folder = { read: (path: string) => disk.read(joinPath('', path)) };
  const assignment = Assignment.read(
    baseName(String(heading.name)),
    folder.read(TASK_FILE) ?? new Uint8Array(),
    folder,
  );
  assignment.require(assignment.task.file);
  const fileNames = files.map(({ path }) => path).filter((path) => path !== TASK_FILE);
  return {
    assignment,
    fileNames,
    issued: Number(heading.issued) || 0,
    hiddenTests: Math.max(Number(heading.hidden) || 0, 0),
    text,
  };
}

/** What a pupil's folder needs in order to run the program by hand. The `own` files are the pupil's to change. */
export function* workingFiles(
  assignment: Assignment,
): Work<{ own: readonly DiskFile[]; given: readonly DiskFile[] }> {
  const { sources, data } = yield* assignment.supplies();
  const fields = assignment.task.tests.filter(({ kind }) => kind === 'field').map(({ input }) => input);
  const starter = decodeText(assignment.require(assignment.task.file));
  const named = /(?:task|задание)\s*\(\s*'([^'\\/:]+?)(?:\.field)?'/i.exec(starter);
  const field =
    named && fields.length > 0
      ? [{ path: `${named[1]}.field`, bytes: encodeText(fieldText(assignment, fields)) }]
      : [];
  const [first] = assignment.task.tests.filter(({ kind }) => hasTwoParts(kind));
  const readsFile = first && (starter + assignment.task.prose).toLowerCase().includes(INPUT_FILE);
  const input = readsFile ? [{ path: INPUT_FILE, bytes: encodeText(`${first.input}\n`) }] : [];
  return { own: [...sources, ...input], given: [...data, ...field] };
}
