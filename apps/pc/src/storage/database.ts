import { type IDBPDatabase, openDB } from 'idb';
import { DISK_VERSION, type StoredFile, uniqueId } from './stored-file.ts';

const STORE = 'files';

/** The disk in IndexedDB. A database of a newer version refuses to open, and so stays untouched. */
export class Database {
  /** The revision of each file as this tab last saw it stored. */
  private readonly seen = new Map<string, string>();

  private constructor(private readonly connection: IDBPDatabase) {}

  static async open(): Promise<Database> {
    const connection: IDBPDatabase = await openDB('pc2005', DISK_VERSION, {
      upgrade: (database) => void database.createObjectStore(STORE, { keyPath: 'id' }),
      blocking: () => connection.close(),
    });
    return new Database(connection);
  }

  readAll(): Promise<StoredFile[]> {
    return this.connection.getAll(STORE);
  }

  read(id: string): Promise<StoredFile | undefined> {
    return this.connection.get(STORE, id);
  }

  markSeen({ id, revision }: StoredFile): void {
    this.seen.set(id, revision);
  }

  /** Writes or deletes a file. What another tab stored there meanwhile is kept as a copy, and returned. */
  async write(id: string, file: StoredFile | undefined): Promise<StoredFile | undefined> {
    const { store, done } = this.connection.transaction(STORE, 'readwrite');
    const change = async (): Promise<StoredFile | undefined> => {
      const stored: StoredFile | undefined = await store.get(id);
      const rescued =
        stored && stored.revision !== this.seen.get(id) ? { ...stored, id: uniqueId() } : undefined;
      await Promise.all([rescued && store.put(rescued), file ? store.put(file) : store.delete(id)]);
      return rescued;
    };
    const [rescued] = await Promise.all([change(), done]);
    for (const written of [file, rescued]) if (written) this.markSeen(written);
    return rescued;
  }
}
