// A folder is on the disk only while it holds a file, so an empty one that a program has made lasts as long as the run.
import { excerpt, joinPath } from 'pc2005/base';
import { fault } from '../../values/faults.ts';
import { Vm } from '../../vm/vm.ts';
import { inputOutput } from '../definition.ts';
import { fileExists } from './files.ts';
import { safePathOf } from './safe-path.ts';

/** A path from the author's own disk stands for the program's folder, as it does for a file. */
const OWN_FOLDER = /^([a-z]:|[\\/]|\.?[\\/]?$)/i;
const PATH_NOT_FOUND = 3;
const ACCESS_DENIED = 5;
const MAX_FOLDERS = 1000;

class MadeFolders {
  readonly keys = new Set<string>();
}

const keyOf = (vm: Vm, name: string): string | undefined => safePathOf(vm, name)?.toLowerCase();

function holdsFiles({ machine, host }: Vm, path: string): boolean {
  // Reading a file is what makes a recording carry it, and so the folder too.
  const isThere = (name: string): boolean => !!host.folder.read(joinPath(path, name));
  return machine.disk.files(path).length > 0 || !!host.folder.list?.(path).some(isThere);
}

export function folderExists(vm: Vm, name: string): boolean {
  if (OWN_FOLDER.test(name)) return name !== '';
  const key = keyOf(vm, name);
  return !!key && (vm.use(MadeFolders).keys.has(key) || holdsFiles(vm, key));
}

export function makeFolder(vm: Vm, name: string): boolean {
  const key = keyOf(vm, name);
  const { keys } = vm.use(MadeFolders);
  if (!key || keys.size >= MAX_FOLDERS || fileExists(vm, name)) return false;
  if (!OWN_FOLDER.test(name) && folderExists(vm, name)) return false;
  keys.add(key);
  return true;
}

export function removeFolder(vm: Vm, name: string): boolean {
  const key = keyOf(vm, name);
  return !!key && !holdsFiles(vm, key) && vm.use(MadeFolders).keys.delete(key);
}

function refuse(routine: string, name: string, ru: string, en: string, code: number): never {
  const call = `${routine}('${excerpt(name)}')`;
  return fault('EInOutError', `${call}: ${ru}`, `${call}: ${en}`, code);
}

export const FOLDERS_NATIVES = {
  MkDir: inputOutput((vm, name: string) => {
    if (!makeFolder(vm, name))
      refuse('MkDir', name, 'имя занято или не годится', 'the name is taken or bad', ACCESS_DENIED);
  }),
  RmDir: inputOutput((vm, name: string) => {
    if (!removeFolder(vm, name))
      refuse('RmDir', name, 'нет такой пустой папки', 'there is no such empty folder', PATH_NOT_FOUND);
  }),
  ChDir: inputOutput((_, name: string) => {
    if (!OWN_FOLDER.test(name))
      refuse(
        'ChDir',
        name,
        'программа не может сменить папку',
        'a program cannot leave its folder',
        PATH_NOT_FOUND,
      );
  }),
};
