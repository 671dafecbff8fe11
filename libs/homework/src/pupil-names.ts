// A plain program says nothing of its author, so its path must.
import { baseName, folderOf } from 'pc2005/base';
import { groupedBy } from './grouping.ts';
import { plainName } from './hand-in.ts';

/** Names that an editor gives, which tell nothing of the pupil. */
const USUAL_STEMS =
  /^(program|prog|main|project|unit|task|solution|noname|untitled|программа|задача|задание|решение|дз|домашка|домашняя работа|homework|pascal|паскаль|src|новая папка|new folder)?[\s_-]*\d*$/i;
/** Moodle adds this to a pupil's folder. */
const UPLOAD_SUFFIX = /_\d+_assignsubmission_\w*$/;
/** What a browser or a file manager adds to a second file of one name. */
const COPY_NUMBER = / ?\(\d+\)$/;

export const stemOf = (path: string): string => baseName(path).replace(/(\.pas)?\.[^.]+$/i, '');

const nameOfFolder = (folder: string): string =>
  baseName(folder)
    .replace(/\.zip$/i, '')
    .replace(UPLOAD_SUFFIX, '')
    .replace(/^\.+$/, '');

/** For each program, its file's name, unless it is a folder that is named for the pupil. */
export function pupilNames(paths: readonly string[], starter: string): string[] {
  const isUsual = (name: string): boolean =>
    USUAL_STEMS.test(name) || name.toLowerCase() === stemOf(starter).toLowerCase();
  function homeOf(path: string): string {
    let folder = folderOf(path);
    while (folder && isUsual(nameOfFolder(folder))) folder = folderOf(folder);
    return folder;
  }
  const byHome = groupedBy(paths, homeOf);
  const homesByParent = groupedBy([...byHome.keys()].filter(Boolean), folderOf);
  return paths.map((path) => {
    const stem = stemOf(path).replace(COPY_NUMBER, '');
    const home = homeOf(path);
    const isAlone = byHome.get(home)!.length === 1;
    const hasFellows = (homesByParent.get(folderOf(home))?.length ?? 0) > 1;
    const isOwnFolder = isUsual(stem) ? isAlone || hasFellows : isAlone && hasFellows;
    return plainName((isOwnFolder && nameOfFolder(home)) || stem);
  });
}
