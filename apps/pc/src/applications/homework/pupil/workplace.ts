import { baseName, decodeText, encodeText, equalBytes, folderOf, joinPath } from 'pc2005/base';
import { type Drive, childPath, projectOf, safeName, stemOf } from 'pc2005/drive';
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

function putIfOther(drive: Drive, file: DiskFile): void {
  const there = drive.read(file.path);
  if (!there || !equalBytes(there.bytes, file.bytes)) putFile(drive, file);
}

/** Makes the task's folder, or brings it up to date, and gives the program's path. What the pupil has changed stays. */
export function* settleIn(drive: Drive, handout: Handout): Work<string> {
  const { assignment, text } = handout;
  const earlier = receivedTasks(drive).find((each) => each.handout.assignment.id === assignment.id);
  const title = safeName(assignment.title.ru.slice(0, LONGEST_TITLE).trim());
  const home = earlier ? folderOf(earlier.path) : drive.freePath(childPath(HOMEWORK, title), true);
  const placed = ({ path, bytes }: DiskFile): DiskFile => ({
    path: joinPath(home, `./${joinPath('', path).split('/').map(safeName).join('/')}`),
    bytes,
  });
  const { own, given } = yield* workingFiles(assignment);
  const isUntouched = (path: string, bytes: Uint8Array): boolean => {
    const original = earlier?.handout.assignment.starter.folder.read(path);
    return !!original && equalBytes(original, bytes);
  };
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
