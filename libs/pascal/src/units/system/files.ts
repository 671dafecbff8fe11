import { Files, type OpenFile } from '../../runtime/files.ts';
import { IoResult, failingAs } from '../../runtime/io-checks.ts';
import {
  type TextSource,
  atFileEnd,
  atLineEnd,
  seekFileEnd,
  seekLineEnd,
} from '../../runtime/text-reading.ts';
import { RuntimeFault, outOfRange } from '../../values/faults.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm, WAIT } from '../../vm/vm.ts';
import { type TypedNative, inputOutput, native } from '../definition.ts';

export type FileVariable = Reference<unknown>;
type Answer = boolean | typeof WAIT;
type EndTest = (source: TextSource) => Answer;

/** The address by which `Files` knows `Input`. */
const STANDARD_INPUT = 0;

/** The console is always open, and has no records. */
function openFileOf(vm: Vm, { address }: FileVariable): OpenFile | undefined {
  const files = vm.use(Files);
  return files.isConsole(address) ? undefined : files.opened(address);
}

/** A text that cannot be read has ended, so that a loop over it ends too. */
function testText(vm: Vm, address: number, test: EndTest): Answer {
  return failingAs(true, () => test(vm.use(Files).source(address)));
}

function ofInput(test: EndTest): TypedNative<[], Answer> {
  return inputOutput((vm) => testText(vm, STANDARD_INPUT, test));
}

function ofFile(test: EndTest): TypedNative<[file: FileVariable], Answer> {
  return inputOutput((vm, { address }: FileVariable) => {
    const files = vm.use(Files);
    if (files.isConsole(address) || !files.fileAt(address)?.recordBytes) return testText(vm, address, test);
    const { position, recordBytes, length } = files.opened(address);
    return position + recordBytes > length;
  });
}

/** In records, or for a text file in bytes. */
function measuring(bytesOf: (file: OpenFile) => number): TypedNative<[file: FileVariable], number> {
  return inputOutput((vm, variable: FileVariable) => {
    const file = openFileOf(vm, variable);
    return file ? Math.floor(bytesOf(file) / (file.recordBytes || 1)) : 0;
  });
}

export function fileExists(vm: Vm, name: string): boolean {
  try {
    return vm.use(Files).find(name) !== undefined;
  } catch (error) {
    if (error instanceof RuntimeFault) return false;
    throw error;
  }
}

export const FILES_NATIVES = {
  Close: inputOutput((vm, variable: FileVariable) => {
    const file = openFileOf(vm, variable);
    if (file) vm.use(Files).close(file);
  }),
  Flush: inputOutput((vm, variable: FileVariable) => {
    const file = openFileOf(vm, variable);
    if (file) vm.use(Files).flush(file);
  }),
  Eof: ofFile(atFileEnd),
  EofOfInput: ofInput(atFileEnd),
  Eoln: ofFile(atLineEnd),
  EolnOfInput: ofInput(atLineEnd),
  SeekEof: ofFile(seekFileEnd),
  SeekEofOfInput: ofInput(seekFileEnd),
  SeekEoln: ofFile(seekLineEnd),
  SeekEolnOfInput: ofInput(seekLineEnd),
  FileSize: measuring(({ length }) => length),
  FilePos: measuring(({ position }) => position),
  Seek: inputOutput((vm, variable: FileVariable, record: number) => {
    const file = openFileOf(vm, variable);
    if (file) file.position = record < 0 ? outOfRange(record, 'Seek') : record * file.recordBytes;
  }),
  Truncate: inputOutput((vm, variable: FileVariable) => {
    const file = openFileOf(vm, variable);
    if (!file) return;
    file.length = Math.min(file.position, file.length);
    file.changed = true;
  }),
  Erase: inputOutput((vm, { address }: FileVariable) => {
    const files = vm.use(Files);
    files.erase(files.at(address).name);
  }),
  Rename: inputOutput((vm, { address }: FileVariable, name: string) => {
    const files = vm.use(Files);
    files.rename(files.at(address), name);
  }),
  FileExists: native(fileExists),
  GetInOutRes: native((vm) => vm.use(IoResult).code),
  SetInOutRes: native((vm, code: number) => {
    vm.use(IoResult).code = code;
  }),
  IOResult: native((vm) => vm.use(IoResult).take()?.ioCode ?? 0),
  SetStandardFiles: native((vm, input: FileVariable, output: FileVariable) => {
    vm.use(Files).standard = { input: input.address, output: output.address };
  }),
};
