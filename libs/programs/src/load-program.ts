import { type Dialect, type Folder, baseName, folderOf, problem, withParts } from 'pc2005/base';
import { Disk, type Program } from 'pc2005/machine';
import type { Header } from 'pc2005/session';
import { dialectOf } from './dialects.ts';
import { isPascal } from './names.ts';

/**
 * The program that a script names. Pascal comes from the script's own files if it has any,
 * else from `folderAt(path of the program's folder, relative to the script)`. The games, the compiler and its units load on demand.
 * For a new run, whose header is yet to be given its dialect, `keepsFirstRules` is false.
 */
export async function loadProgram(
  header: Header,
  folderAt?: (path: string) => Folder,
  dialect: Dialect | undefined = dialectOf(header),
  keepsFirstRules: boolean = !dialectOf(header),
): Promise<Program> {
  const { program, files } = header;
  if (!isPascal(program)) return (await import('./game-named.ts')).gameNamed(program);
  const { folderOfDisk, pascalProgram } = await import('pc2005/pascal');
  const name = baseName(program);
  const folder = files || !folderAt ? folderOfDisk(new Disk(files)) : folderAt(folderOf(program));
  if (!folder.read(name)) throw problem(`нет файла ${program}`, `there is no file ${program}`);
  return withParts(() => pascalProgram(name, folder, { dialect, keepsFirstRules }));
}
