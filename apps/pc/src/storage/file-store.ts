import { Database } from './database.ts';
import { keepInJournal, takeJournal } from './journal.ts';
import { type StoredFile, uniqueId } from './stored-file.ts';

/**
 * The user's files: in memory at once, in the database soon after, and in step with other tabs.
 * It sends `change`, and `failure` (a `CustomEvent` with the error) when it first cannot store.
 */
export class FileStore extends EventTarget {
  readonly files = new Map<string, StoredFile>();
  readonly ready: Promise<void> = this.load().catch((error: unknown) => this.fail(error));
  private readonly unsaved = new Set<string>();
  private readonly channel = new BroadcastChannel('pc2005-disk');
  private database?: Database;
  private saving = false;
  private failing = false;

  constructor() {
    super();
    this.channel.onmessage = ({ data }: MessageEvent<string>) =>
      void this.refresh(data).catch((error: unknown) => this.fail(error));
  }

  put(file: Omit<StoredFile, 'revision' | 'modified'>): void {
    const modified = Math.max(Date.now(), (this.files.get(file.id)?.modified ?? 0) + 1);
    this.files.set(file.id, { ...file, revision: uniqueId(), modified });
    this.touch(file.id);
  }

  delete(id: string): void {
    this.files.delete(id);
    this.touch(id);
  }

  /** Call last thing before the page goes away. */
  journal(): void {
    keepInJournal([...this.unsaved].flatMap((id) => this.files.get(id) ?? []));
  }

  private touch(id: string): void {
    this.unsaved.add(id);
    this.announce();
    void this.save();
  }

  private async load(): Promise<void> {
    const database = await Database.open();
    const stored = await database.readAll();
    this.database = database;
    for (const file of stored) this.adopt(file);
    for (const file of takeJournal()) {
      if (file.modified > (this.files.get(file.id)?.modified ?? 0)) this.put(file);
    }
    this.announce();
    void this.save();
  }

  private async save(): Promise<void> {
    if (this.saving || !this.database) return;
    this.saving = true;
    const refused = new Set<string>();
    const next = (): string | undefined => [...this.unsaved].find((id) => !refused.has(id));
    for (let id = next(); id; id = next()) {
      const file = this.files.get(id);
      try {
        const rescued = await this.database.write(id, file);
        if (this.files.get(id) === file) this.unsaved.delete(id);
        this.channel.postMessage(id);
        if (!rescued) continue;
        this.adopt(rescued);
        this.announce();
        this.channel.postMessage(rescued.id);
      } catch (error) {
        refused.add(id);
        this.fail(error);
      }
    }
    this.failing = refused.size > 0;
    this.saving = false;
  }

  private async refresh(id: string): Promise<void> {
    await this.ready;
    const file = await this.database?.read(id);
    if (this.unsaved.has(id)) return;
    if (file) this.adopt(file);
    else this.files.delete(id);
    this.announce();
  }

  private adopt(file: StoredFile): void {
    this.files.set(file.id, file);
    this.database?.markSeen(file);
  }

  private announce(): void {
    this.dispatchEvent(new Event('change'));
  }

  private fail(error: unknown): void {
    if (!this.failing) this.dispatchEvent(new CustomEvent('failure', { detail: error }));
    this.failing = true;
  }
}
