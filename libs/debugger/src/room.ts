// The first write to new memory takes many times as long as a copy, so a snapshot is restored into some that has been used.
import { deepCopy } from 'pc2005/machine';
import type { Vm } from 'pc2005/pascal';
import type { Execution } from './execution.ts';

type Ram = Vm['ram'];
type RamBytes = Parameters<Ram['settleIn']>[0];
type Entries = Ram['handles']['entries'];

/** Memory that nothing else needs, whatever it holds. */
export interface Room {
  readonly ram?: RamBytes;
  readonly entries?: Entries;
  readonly buffers?: ArrayBuffer[];
}

/** Less memory than this is had anew in about a millisecond. */
const WORTH_REUSING = 2 ** 20;

/** That of a run which is of no more use. */
export function roomOf(spent: Execution): Room {
  const { ram } = spent.process.vm;
  if (ram.bytes.length < WORTH_REUSING) return {};
  const { handles } = ram;
  const buffers: ArrayBuffer[] = [];
  // Of its other buffers only the log of edited strings is sure to be its own. A file's bytes may be the host's too.
  deepCopy(handles.edits, new Map([[handles, undefined]]), (buffer) => {
    buffers.push(buffer);
    return buffer;
  });
  return { ram, entries: handles.entries, buffers };
}

export function takeRamBytes({ ram }: Room, length: number, hasUpperBytes: boolean): RamBytes {
  if (ram?.bytes.length === length && !!ram.upperBytes === hasUpperBytes) return ram;
  const upperBytes = hasUpperBytes ? new Uint8Array(length) : undefined;
  return { bytes: new Uint8Array(length), upperBytes, space: undefined };
}

export function takeBuffer({ buffers = [] }: Room, length: number): ArrayBuffer {
  const index = buffers.findIndex(({ byteLength }) => byteLength === length);
  return index < 0 ? new ArrayBuffer(length) : buffers.splice(index, 1)[0];
}

/** A copy of a table of handles, whose values never change. */
export function copyEntries(source: Entries, { entries }: Room): Entries {
  if (!entries) return source.slice();
  entries.length = source.length;
  for (let number = 0; number < source.length; number++) entries[number] = source[number];
  return entries;
}
