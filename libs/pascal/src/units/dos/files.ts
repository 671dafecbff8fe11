import { joinPath } from 'pc2005/base';
import { Files } from '../../runtime/files.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import { folderExists } from '../system/folders.ts';
import { safePathOf } from '../system/safe-path.ts';
import { NO_FILE, nextMatch, sizeOfFile } from '../system/searching.ts';

const ARCHIVE = 0x20;
/** 1 September 2005, 9:00, packed. */
const BOOT_TIME = ((2005 - 1980) << 25) | (9 << 21) | (1 << 16) | (9 << 11);

/** What the program has set for its files. The disk keeps neither, so they last as long as the run. */
class Stamps {
  readonly attributes = new Map<string, number>();
  readonly times = new Map<string, number>();
}

const keyOf = (vm: Vm, name: string): string => safePathOf(vm, name)?.toLowerCase() ?? '';

export const FILE_NATIVES = {
  NextMatch: native(nextMatch),
  SizeOfFile: native(sizeOfFile),
  FolderExists: native(folderExists),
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
    return paths.find((path) => sizeOfFile(vm, path) !== NO_FILE) ?? '';
  }),
  FExpand: native((_, name: string) => {
    const [, drive = 'C:', path] = /^([a-z]:)?(.*)$/is.exec(name)!;
    return `${drive}\\${joinPath('', path).replaceAll('/', '\\')}`.toUpperCase();
  }),
};
