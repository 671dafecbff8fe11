import { baseName, decodeText, encodeText, equalBytes, folderOf } from 'pc2005/base';
import { type Drive, childPath, projectOf, safeName, safePath, stemOf } from 'pc2005/drive';
import {
  HANDOUT_EXTENSION,
  type Handout,
  type Solution,
  readHandout,
  solutionOf,
  workingFiles,
} from 'pc2005/homework';
import type { DiskFile } from 'pc2005/machine';
import type { Work } from 'pc2005/session';
import { chooseDialect } from '../../../storage/chosen-dialects.ts';
import { putFile } from '../../../storage/put-file.ts';
import { HOMEWORK, readable } from '../views/places.ts';

const LONGEST_TITLE = 60;

interface Received {
  readonly path: string;
  readonly handout: Handout;
}

/** The tasks that this pupil has opened. Each lies in its folder, beside the work on it. */
export function receivedTasks(drive: Drive): Received[] {
  const all = readable(drive, HANDOUT_EXTENSION, ({ path }, bytes) => ({
    path,
    handout: readHandout(decodeText(bytes)),
  }));
  return all.filter(({ path }) => folderOf(folderOf(path)) === HOMEWORK);
}

const earlierOf = (drive: Drive, { assignment }: Handout): Received | undefined =>
  receivedTasks(drive).find(({ handout }) => handout.assignment.id === assignment.id);

/** An old link does not undo the teacher's correction. */
export function latestOf(drive: Drive, given: Handout): Handout {
  const kept = earlierOf(drive, given)?.handout;
  const contentsOf = ({ text }: Handout): string => text.slice(text.indexOf('\n'));
  return kept && kept.issued > given.issued && contentsOf(kept) !== contentsOf(given) ? kept : given;
}

const placedIn = (home: string, { path, bytes }: DiskFile): DiskFile => ({
  path: childPath(home, safePath(path)),
  bytes,
});

/** Puts a handed-in work into the folder of the task at `taskPath`. What it replaces goes to the bin. */
export function takeBack(drive: Drive, taskPath: string, files: readonly DiskFile[]): void {
  for (const file of files.map((each) => placedIn(folderOf(taskPath), each))) {
    const there = drive.read(file.path);
    if (there && !equalBytes(there.bytes, file.bytes)) drive.keepInBin(there);
    putIfOther(drive, file);
  }
}

function putIfOther(drive: Drive, file: DiskFile): void {
  const there = drive.read(file.path);
  if (!there || !equalBytes(there.bytes, file.bytes)) putFile(drive, file);
}

/** Makes the task's folder, or brings it up to date, and gives the program's path. What the pupil has changed stays. */
export function* settleIn(drive: Drive, handout: Handout): Work<string> {
  const { assignment, text } = handout;
  const earlier = earlierOf(drive, handout);
  const title = safeName(assignment.title.ru.slice(0, LONGEST_TITLE).trim());
  const home = earlier ? folderOf(earlier.path) : drive.freePath(childPath(HOMEWORK, title), true);
  const placed = (file: DiskFile): DiskFile => placedIn(home, file);
  const { own, given } = yield* workingFiles(assignment);
  const isUntouched = (path: string, bytes: Uint8Array): boolean => {
    const original = earlier?.handout.assignment.starter.folder.read(path);
    return !!original && equalBytes(original, bytes);
  };
  // The starting code may have been renamed since.
  const former = earlier && drive.read(childPath(home, earlier.handout.assignment.main));
  const renamed = former && placed({ path: assignment.main, bytes: former.bytes });
  if (renamed && !drive.read(renamed.path) && !isUntouched(baseName(former.path), former.bytes))
    putFile(drive, renamed);
  for (const file of own) {
    const there = drive.read(placed(file).path);
    if (!there || isUntouched(file.path, there.bytes)) putIfOther(drive, placed(file));
  }
  for (const file of given) putIfOther(drive, placed(file));
  const kept = earlier?.path ?? childPath(home, safeName(stemOf(assignment.name)) + HANDOUT_EXTENSION);
  putIfOther(drive, { path: kept, bytes: encodeText(text) });
  const { path } = placed({ path: assignment.main, bytes: new Uint8Array() });
  if (assignment.task.dialect) chooseDialect(drive, path, assignment.task.dialect);
  return path;
}

/** The program at `path` with its units and forms, and nothing else: what is tried here is what the teacher gets. */
export function workAt(drive: Drive, path: string): Solution & { readonly files: readonly DiskFile[] } {
  const { main, units, forms } = projectOf(drive, path);
  const home = folderOf(path);
  const files = [main, ...units, ...forms].flatMap((each) => {
    const bytes = drive.read(each)?.bytes;
    return bytes
      ? { path: each.startsWith(`${home}/`) ? each.slice(home.length + 1) : baseName(each), bytes }
      : [];
  });
  return { ...solutionOf(baseName(path), files), files };
}
