import { type Allowance, type Incoming, MAX_ZIP_BYTES, type Reject, isUnpacked } from 'pc2005/drive';
import { phrase } from 'pc2005/machine';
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

/** Each read is a round trip to the browser, so several go at once. */
const READERS = 16;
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
    const incoming: (Incoming | undefined)[] = [];
    let next = 0;
    const readOn = async (): Promise<void> => {
      try {
        while (next < found.length && !this.job.signal.aborted) {
          const index = next++;
          incoming[index] = await this.read(found[index]);
          this.job.onProgress(next / found.length);
        }
      } finally {
        // One reader's failure stops the others.
        next = found.length;
      }
    };
    await Promise.all(Array.from({ length: READERS }, readOn));
    return incoming.filter((file) => !!file);
  }

  private async read({ path, open }: Found): Promise<Incoming | undefined> {
    if (!open) return { path };
    const file = await this.tried(path, open());
    if (!file) return undefined;
    // A zip is charged for what it unpacks to, and our own for nothing.
    if (!isUnpacked(path)) this.allowance.spend(file.size, 0);
    if (file.size > MAX_ZIP_BYTES) return void this.rejects.push({ name: path, cause: HUGE_ZIP });
    const buffer = await this.tried(path, file.arrayBuffer());
    return buffer && { path, bytes: new Uint8Array(buffer) };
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
