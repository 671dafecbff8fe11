// Looking through the program's folder, for Dos and for SysUtils.
import { baseName, folderOf, joinPath } from 'pc2005/base';
import { Files } from '../../runtime/files.ts';
import type { Vm } from '../../vm/vm.ts';
import { safePathOf } from './safe-path.ts';

export const NO_FILE = -1;

/** As in DOS, the name and the extension are matched apart, and `?` at the end of either may stand for nothing. */
export function matchesMask(name: string, mask: string): boolean {
  const partsOf = (text: string): string[] => /^(.*?)(?:\.([^.]*))?$/s.exec(text.toLowerCase())!.slice(1);
  const wanted = partsOf(mask);
  return partsOf(name).every((part = '', index) => {
    const [fixed, ...afterStar] = (wanted[index] ?? '').split('*');
    const fits = [...fixed].every((character, at) => character === '?' || character === part[at]);
    return fits && (afterStar.length > 0 || part.length <= fixed.length);
  });
}

/** The first name after `previous`, in alphabetical order, that fits a path with wildcards; or nothing. */
export function nextMatch(vm: Vm, pattern: string, previous: string): string {
  const mask = baseName(pattern.replace(/^[a-z]:/i, ''));
  const path = safePathOf(vm, `${pattern.slice(0, pattern.length - mask.length)}_`);
  if (path === undefined) return '';
  const folder = folderOf(path);
  const written = vm.machine.disk.fileNames(folder);
  const names = [...written, ...(vm.host.folder.list?.(folder) ?? [])];
  vm.spend(names.length);
  const later = names.filter(
    (name) => matchesMask(name, mask) && name.toLowerCase() > previous.toLowerCase(),
  );
  later.sort((a, b) => Number(a.toLowerCase() > b.toLowerCase()) - Number(a.toLowerCase() < b.toLowerCase()));
  // Reading a file is what makes a recording carry it.
  return later.find((name) => sizeOfFile(vm, joinPath(folder, name)) !== NO_FILE) ?? '';
}

export function sizeOfFile(vm: Vm, name: string): number {
  const path = safePathOf(vm, name);
  return (path ? vm.use(Files).find(path)?.length : undefined) ?? NO_FILE;
}
