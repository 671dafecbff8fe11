import { fromBase64, toBase64 } from 'pc2005/machine';
import { readSetting, writeSetting } from '../ui/settings.ts';
import { DISK_VERSION, type StoredFile } from './stored-file.ts';

type Entry = Omit<StoredFile, 'bytes'> & { readonly bytes: string };

const NAME = `journal-${DISK_VERSION}`;

function entries(): Entry[] {
  try {
    return JSON.parse(readSetting(NAME) ?? '[]');
  } catch {
    return [];
  }
}

/** A closing page cannot wait for IndexedDB, so its last writes go where writing is immediate. */
export function keepInJournal(files: readonly StoredFile[]): void {
  if (files.length === 0) return;
  writeSetting(
    NAME,
    JSON.stringify([...entries(), ...files.map((file) => ({ ...file, bytes: toBase64(file.bytes) }))]),
  );
}

export function takeJournal(): StoredFile[] {
  const files = entries().map((entry) => ({ ...entry, bytes: fromBase64(entry.bytes) }));
  writeSetting(NAME, undefined);
  return files;
}
