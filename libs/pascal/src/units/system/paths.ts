import { Files } from '../../runtime/files.ts';
import { type InDialect, native, pure, pureInDialect } from '../definition.ts';
import { fileExists } from './files.ts';

/** The ways to name the program's folder, which is all of its drive. */
const OWN_FOLDER = /^(c:[\\/]?|\.?)$/i;

/** As on Windows, the name starts after the last separator of folders, or the colon of a drive. */
function nameStart(path: string): number {
  return Math.max(...['\\', '/', ':'].map((separator) => path.lastIndexOf(separator))) + 1;
}

/** A root keeps its separator: `C:\` is not `C:`. */
function folderOf(path: string): string {
  const folder = path.slice(0, nameStart(path));
  return /[^\\/:][\\/]$/.test(folder) ? folder.slice(0, -1) : folder;
}

/** A dot that starts a name starts an extension only in .NET. */
function extensionOf({ traits }: InDialect, path: string): string {
  const dot = path.lastIndexOf('.');
  return dot >= nameStart(path) + (traits.isDotNet ? 0 : 1) ? path.slice(dot) : '';
}

export const PATHS_NATIVES = {
  ExtractFilePath: pure((path: string) => path.slice(0, nameStart(path))),
  ExtractFileDir: pure(folderOf),
  ExtractFileName: pure((path: string) => path.slice(nameStart(path))),
  ExtractFileExt: pureInDialect(extensionOf),
  GetCurrentDir: native(() => 'C:'),
  SetCurrentDir: native((_, folder: string) => OWN_FOLDER.test(folder)),
  DeleteFile: native((vm, name: string) => {
    const exists = fileExists(vm, name);
    if (exists) vm.use(Files).erase(name);
    return exists;
  }),
};
