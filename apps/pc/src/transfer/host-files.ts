import { phrase } from 'pc2005/base';
import { type Allowance, type Incoming, MAX_ZIP_BYTES, type Reject, isUnpacked } from 'pc2005/drive';
import type { Job } from '../shell/job.ts';

/** Something that was dropped or picked. */
export type HostItem = FileSystemEntry | File;

export interface HostFiles {
  readonly incoming: readonly Incoming[];
  /** What could not be read. */
  readonly rejects: readonly Reject[];
}

interface Found {
  readonly path: string;
  /** Absent for a folder. */
  readonly open?: () => Promise<File>;
}

interface Opened {
  readonly path: string;
  readonly file: File;
}

/** Each read is a round trip to the browser, so small files are read many as one, and a few such reads go at once. */
const BATCH_FILES = 100;
const BATCH_BYTES = 4 * 2 ** 20;
const READERS = 2;
/** Chromium answers all the pending requests to open a file in one task, which freezes the page. */
const OPENED_AT_ONCE = 10;
const UNREADABLE = phrase('не удаётся прочитать', 'it cannot be read');
const HUGE_ZIP = phrase('архив больше 2 ГБ', 'the zip is over the limit of 2 GB');

async function entriesOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/** Nothing if they are too large for that, or one of them has changed its size. */
async function readTogether(files: readonly Opened[]): Promise<Incoming[] | undefined> {
  const blob = new Blob(files.map(({ file }) => file));
  if (blob.size > BATCH_BYTES) return undefined;
  const buffer = await blob.arrayBuffer();
  const incoming: Incoming[] = [];
  let start = 0;
  for (const { path, file } of files) {
    incoming.push({ path, bytes: new Uint8Array(buffer.slice(start, start + file.size)) });
    start += file.size;
  }
  return start === buffer.byteLength ? incoming : undefined;
}

class HostReader {
  readonly rejects: Reject[] = [];

  constructor(
    private readonly allowance: Allowance,
    private readonly job: Job,
  ) {}

  async find(items: readonly HostItem[]): Promise<Found[]> {
    const found: Found[] = [];
    const queue = [...items];
    for (const item of queue) {
      if (this.job.signal.aborted) break;
      this.allowance.spend(0, 1);
      if (item instanceof File) {
        found.push({ path: item.webkitRelativePath || item.name, open: async () => item });
        continue;
      }
      const path = item.fullPath.slice(1);
      if (item.isFile) {
        found.push({
          path,
          open: () => new Promise((resolve, reject) => (item as FileSystemFileEntry).file(resolve, reject)),
        });
        continue;
      }
      found.push({ path });
      for (const child of (await this.tried(path, entriesOf(item as FileSystemDirectoryEntry))) ?? [])
        queue.push(child);
    }
    return found;
  }

  /** In the order in which they were found. */
  async readAll(found: readonly Found[]): Promise<Incoming[]> {
    const batches: Incoming[][] = [];
    const count = Math.ceil(found.length / BATCH_FILES);
    let next = 0;
    const readOn = async (): Promise<void> => {
      try {
        while (next < count && !this.job.signal.aborted) {
          const index = next++;
          batches[index] = await this.readBatch(found.slice(index * BATCH_FILES, (index + 1) * BATCH_FILES));
          this.job.onProgress(index / count);
        }
      } finally {
        // One reader's failure stops the others.
        next = count;
      }
    };
    await Promise.all(Array.from({ length: READERS }, readOn));
    return batches.flat();
  }

  private async readBatch(found: readonly Found[]): Promise<Incoming[]> {
    const folders = found.filter(({ open }) => !open);
    const opened: (Opened | undefined)[] = [];
    for (let at = 0; at < found.length; at += OPENED_AT_ONCE)
      opened.push(
        ...(await Promise.all(found.slice(at, at + OPENED_AT_ONCE).map((item) => this.open(item)))),
      );
    const files = opened.filter((file) => !!file);
    const together = await readTogether(files).catch(() => undefined);
    if (together) return [...folders, ...together];
    const apart: Incoming[] = [];
    for (const { path, file } of files) {
      const buffer = !this.job.signal.aborted && (await this.tried(path, file.arrayBuffer()));
      if (buffer) apart.push({ path, bytes: new Uint8Array(buffer) });
    }
    return [...folders, ...apart];
  }

  private async open({ path, open }: Found): Promise<Opened | undefined> {
    const file = open && (await this.tried(path, open()));
    if (!file) return undefined;
    // A zip is charged for what it unpacks to, and our own for nothing.
    if (!isUnpacked(path)) this.allowance.spend(file.size, 0);
    if (file.size <= MAX_ZIP_BYTES) return { path, file };
    this.rejects.push({ name: path, cause: HUGE_ZIP });
    return undefined;
  }

  private tried<Value>(name: string, reading: Promise<Value>): Promise<Value | undefined> {
    return reading.catch(() => void this.rejects.push({ name, cause: UNREADABLE }));
  }
}

/** Reads everything, hidden files and empty folders included. */
export async function readHostFiles(
  items: readonly HostItem[],
  allowance: Allowance,
  job: Job,
): Promise<HostFiles> {
  const reader = new HostReader(allowance, job);
  const incoming = await reader.readAll(await reader.find(items));
  return { incoming, rejects: reader.rejects };
}
