import { Files } from '../../runtime/files.ts';
import { type TextSource, readString, readWord, skipLine } from '../../runtime/text-reading.ts';
import type { Reference } from '../../vm/native.ts';
import type { Vm } from '../../vm/vm.ts';
import { native } from '../definition.ts';
import type { FileVariable } from '../system/files.ts';
import { scanning } from './scanning.ts';

function restOfFile(vm: Vm, { address }: FileVariable): string {
  const file = vm.use(Files).opened(address, 'reading');
  const rest = file.text.slice(file.position);
  file.position = file.text.length;
  return rest;
}

function takeLine(vm: Vm, text: string, from: Reference<number>): string {
  const source: TextSource = { text, position: from.get(), fill: () => true, mustWait: () => false };
  const line = readString(source) as string;
  skipLine(source);
  from.set(source.position);
  vm.spendOnSteps(1).spendOn(line.length);
  return line;
}

export const FILE_NATIVES = {
  NextWordOf: native((vm, { address }: FileVariable) => readWord(vm.use(Files).source(address))),
  NextWordAt: native((vm, address: number) => readWord(vm.use(Files).source(address))),
  RestOfFile: native(restOfFile),
  NameOfFile: native((vm, { address }: FileVariable) => vm.use(Files).at(address).name),
  TakeLine: scanning(takeLine),
};
