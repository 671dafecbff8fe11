import { baseName, folderOf, joinPath } from 'pc2005/base';
import { Files } from '../../runtime/files.ts';
import { isInputOutputFault } from '../../runtime/io-checks.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';

const ARCHIVE = 0x20;
/** 1 September 2005, 9:00, packed. */
const BOOT_TIME = ((2005 - 1980) << 25) | (9 << 21) | (1 << 16) | (9 << 11);
const NO_FILE = -1;

/** What the program has set for its files. The disk keeps neither, so they last as long as the run. */
class Stamps {
  readonly attributes = new Map<string, number>();
  readonly times = new Map<string, number>();
}

/** DOS tells of a bad path by a code, so it is no error here. */
function pathOf(vm: Vm, name: string): string | undefined {
  try {
    return vm.use(Files).pathOf(name);
  } catch (error) {
    if (isInputOutputFault(error)) return undefined;
    throw error;
  }
}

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
function nextMatch(vm: Vm, pattern: string, previous: string): string {
  const mask = baseName(pattern.replace(/^[a-z]:/i, ''));
  const path = pathOf(vm, `${pattern.slice(0, pattern.length - mask.length)}_`);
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
  return later.find((name) => sizeOf(vm, joinPath(folder, name)) !== NO_FILE) ?? '';
}

function sizeOf(vm: Vm, name: string): number {
  const path = pathOf(vm, name);
  return (path ? vm.use(Files).find(path)?.length : undefined) ?? NO_FILE;
}

const keyOf = (vm: Vm, name: string): string => pathOf(vm, name)?.toLowerCase() ?? '';

export const FILE_NATIVES = {
  NextMatch: native(nextMatch),
  SizeOfFile: native(sizeOf),
  NameOfFile: native((vm, { address }: Reference<unknown>) => vm.use(Files).nameAt(address) ?? ''),
  AttributesOf: native((vm, name: string) => vm.use(Stamps).attributes.get(keyOf(vm, name)) ?? ARCHIVE),
  SetAttributesOf: native(
    (vm, name: string, attributes: number) => void vm.use(Stamps).attributes.set(keyOf(vm, name), attributes),
  ),
  TimeOf: native((vm, name: string) => vm.use(Stamps).times.get(keyOf(vm, name)) ?? BOOT_TIME),
  SetTimeOf: native((vm, name: string, time: number) => void vm.use(Stamps).times.set(keyOf(vm, name), time)),
  BytesWritten: native(({ machine }) =>
    machine.disk.files().reduce((sum, { bytes }) => sum + bytes.length, 0),
  ),
  FSearch: native((vm, name: string, folders: string) => {
    const paths = ['', ...folders.split(';')].map((folder) => folder.replace(/[^\\:]$/, '$&\\') + name);
    return paths.find((path) => sizeOf(vm, path) !== NO_FILE) ?? '';
  }),
  FExpand: native((_, name: string) => {
    const [, drive = 'C:', path] = /^([a-z]:)?(.*)$/is.exec(name)!;
    return `${drive}\\${joinPath('', path).replaceAll('/', '\\')}`.toUpperCase();
  }),
};
