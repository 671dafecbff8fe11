// The effects behind `Write`, `Read` and opening files. Each takes a file variable's address; 0 is the standard file.
import type { TypeOf } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import type { Site } from '../semantics/site.ts';
import type { Native } from '../vm/image.ts';
import { readRecord, writeRecord } from './file-records.ts';
import { Files } from './files.ts';
import { failingAs } from './io-checks.ts';
import { skipLine } from './text-reading.ts';
import { readerOf } from './value-reading.ts';

export function assignFile({ subject }: Site): Native {
  const { stored } = subject as TypeOf<'file'>;
  const recordBytes = stored ? byteSize(stored) : 0;
  return (vm, file: number, name: string) => vm.use(Files).assign(file, name, recordBytes);
}

export const opening = (how: 'reset' | 'rewrite' | 'append') => (): Native => (vm, file: number) =>
  vm.use(Files).start(file, how);

export const writeText = (): Native => (vm, file: number, text: string) => vm.use(Files).print(file, text);

/** Gives `true`, which tells a record that has been moved from one that failed under `{$I-}`. */
export function movingRecord(direction: 'in' | 'out'): (site: Site) => Native {
  const move = direction === 'in' ? readRecord : writeRecord;
  return ({ subject }) => {
    const { element, stored } = subject as TypeOf<'file'>;
    return (vm, file: number, address: number) => {
      const opened = vm.use(Files).opened(file);
      vm.heap.noteGrowth(opened.recordBytes);
      move(vm, opened.nextRecord(direction === 'out'), address, element!, stored!);
      return true;
    };
  };
}

export function readValue(site: Site): Native {
  const { read, empty } = readerOf(site);
  return (vm, file: number) => failingAs(empty, () => read(vm.use(Files).source(file)));
}

export const skipRestOfLine = (): Native => (vm, file: number) => skipLine(vm.use(Files).source(file));
