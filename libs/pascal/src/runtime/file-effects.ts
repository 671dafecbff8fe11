// The effects behind `Write`, `Read` and opening files. Each takes a file variable's address; 0 is the standard file.
import type { Effect } from '../ir/tree.ts';
import type { TypeOf } from '../ir/types.ts';
import { byteSize } from '../semantics/layout.ts';
import type { Site } from '../semantics/site.ts';
import { outOfRange } from '../values/faults.ts';
import type { Whole } from '../values/operations.ts';
import type { Attempt, Native } from '../vm/image.ts';
import { readRecord, writeRecord } from './file-records.ts';
import { Files } from './files.ts';
import { failingAs } from './io-checks.ts';
import { checkBytes, spendOnBytes } from './memory-effects.ts';
import { nextPlainInteger, skipLine } from './text-reading.ts';
import { readerOf } from './value-reading.ts';

export function assignFile({ subject }: Site): Native {
  const { element, stored = element } = subject as TypeOf<'file'>;
  const recordBytes = stored ? byteSize(stored) : 0;
  return (vm, file: number, name: string) => vm.use(Files).assign(file, name, recordBytes);
}

/** An untyped file is told the size of its records. */
export const opening =
  (how: 'reset' | 'rewrite' | 'append') => (): Native => (vm, file: number, recordBytes?: number) => {
    if (recordBytes !== undefined) {
      if (recordBytes < 1) outOfRange(recordBytes, 'RecSize');
      vm.use(Files).at(file).recordBytes = recordBytes;
    }
    vm.use(Files).start(file, how);
  };

/** Gives the count of whole records. Unless the program asks for that count, too few are an error. */
export const readBlock =
  (): Native =>
  (vm, file: number, address: number, records: number, limit: number, mayFallShort: boolean) => {
    const opened = vm.use(Files).opened(file);
    const wanted = Math.max(records, 0) * opened.recordBytes;
    const count = mayFallShort ? Math.min(wanted, Math.max(opened.length - opened.position, 0)) : wanted;
    if (count === 0) return 0;
    const bytes = opened.nextBytes(count, false);
    checkBytes(vm, 'BlockRead', address, count, limit);
    spendOnBytes(vm, count).ram.setBytes(address, bytes);
    return Math.floor(count / opened.recordBytes);
  };

export const writeBlock = (): Native => (vm, file: number, address: number, records: number) => {
  const opened = vm.use(Files).opened(file);
  const count = records * opened.recordBytes;
  if (count <= 0) return 0;
  checkBytes(vm, 'BlockWrite', address, count);
  spendOnBytes(vm, count).heap.noteGrowth(count);
  opened.nextBytes(count, true).set(vm.ram.bytes.subarray(address, address + count));
  return records;
};

export const writeText = (): Native => (vm, file: number, text: string | Whole, tail?: string) => {
  if (tail === undefined) vm.use(Files).print(file, String(text));
  else vm.use(Files).print(file, text + tail, 2);
};

/** Gives `true`, which tells a record that has been moved from one that failed under `{$I-}`. */
export function movingRecord(direction: 'in' | 'out'): (site: Site) => Native {
  const move = direction === 'in' ? readRecord : writeRecord;
  return ({ subject }) => {
    const { element, stored } = subject as TypeOf<'file'>;
    return (vm, file: number, address: number) => {
      const opened = vm.use(Files).opened(file);
      vm.heap.noteGrowth(opened.recordBytes);
      move(vm, opened.nextBytes(opened.recordBytes, direction === 'out'), address, element!, stored!);
      return true;
    };
  };
}

export function readValue(site: Site): Native {
  const { read, empty } = readerOf(site);
  return (vm, file: number) => failingAs(empty, () => read(vm.use(Files).source(file)));
}

export const skipRestOfLine = (): Native => (vm, file: number) => skipLine(vm.use(Files).source(file));

const attemptToSkipLine: Attempt = (vm, file) => {
  const source = vm.use(Files).readySource(file);
  if (source) skipLine(source);
  return source && 0;
};

/** An exam's input may be a million numbers. */
export function attemptAt({ name, subject }: Effect): Attempt | undefined {
  if (name === 'skipLine') return attemptToSkipLine;
  if (name !== 'readValue' || subject?.kind !== 'integer') return undefined;
  return (vm, file) => {
    const source = vm.use(Files).readySource(file);
    return source && nextPlainInteger(source, subject.min, subject.max);
  };
}
