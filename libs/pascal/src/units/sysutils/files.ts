import { baseName, extensionOf } from 'pc2005/base';
import { Files } from '../../runtime/files.ts';
import { native, pure } from '../definition.ts';
import { fileExists } from '../system/files.ts';

/** The ways to name the program's folder, which is all of its drive. */
const OWN_FOLDER = /^(c:[\\/]?|\.?)$/i;

export const FILES_NATIVES = {
  ExtractFilePath: pure((path: string) => path.slice(0, path.length - baseName(path).length)),
  ExtractFileName: pure((path: string) => baseName(path)),
  ExtractFileExt: pure((path: string) => path.slice(path.length - extensionOf(path).length)),
  GetCurrentDir: native(() => 'C:'),
  SetCurrentDir: native((_, folder: string) => OWN_FOLDER.test(folder)),
  DeleteFile: native((vm, name: string) => {
    const exists = fileExists(vm, name);
    if (exists) vm.use(Files).erase(name);
    return exists;
  }),
};
