import { type IDBPDatabase, type IDBPTransaction, openDB, unwrap, wrap } from 'idb';
import { type Phrase, PhrasedError, phrase } from 'pc2005/base';
import { type Entry, type News, NoRoom, type Storage, type Transaction } from 'pc2005/drive';

const NAME = 'pc2005';
const VERSION = 2;
const FILES = 'files';
/** The ids that each recent transaction touched, so that another tab need read only those. */
const LOG = 'log';
const STORES = [FILES, LOG];
const STEPS_KEPT = 500;
const READ_BATCH = 500;

interface Step {
  readonly number: number;
  readonly ids: readonly string[];
}

type Reading = IDBPTransaction<unknown, string[], 'readonly' | 'readwrite'>;
type Writing = IDBPTransaction<unknown, string[], 'readwrite'>;

const FULL = phrase('в браузере кончилось место', "the browser's storage is full");
const CAUSES: Readonly<Record<string, Phrase>> = {
  QuotaExceededError: FULL,
  VersionError: phrase(
    'диск записан более новой версией PC 2005 и оставлен нетронутым',
    'the disk was written by a newer PC 2005, and is left untouched',
  ),
  InvalidStateError: phrase(
    'диск закрыт: данные сайта стёрты, или в другой вкладке открыта более новая PC 2005',
    "the disk is closed: the site's data was cleared, or another tab has a newer PC 2005",
  ),
};
const DENIED = phrase('браузер не даёт хранить данные', 'the browser denies storage');

export function causeOf(error: unknown): Phrase {
  return CAUSES[(error as Error | null)?.name ?? ''] ?? DENIED;
}

function worded(error: unknown): unknown {
  if (!(error instanceof DOMException)) return error;
  return causeOf(error) === FULL ? new NoRoom(FULL) : new PhrasedError(causeOf(error));
}

/** IndexedDB would copy all of the buffer that a view looks into. */
function compact(entry: Entry): Entry {
  const { bytes } = entry;
  return bytes && bytes.length < bytes.buffer.byteLength ? { ...entry, bytes: bytes.slice() } : entry;
}

async function readAll(transaction: Reading): Promise<News> {
  const entries: Entry[] = [];
  for (let after: IDBKeyRange | undefined; ; after = IDBKeyRange.lowerBound(entries.at(-1)!.id, true)) {
    const batch: Entry[] = await transaction.objectStore(FILES).getAll(after, READ_BATCH);
    entries.push(...batch);
    if (batch.length < READ_BATCH) return { entries, removed: [], isWhole: true };
  }
}

async function readSome(transaction: Reading, ids: readonly string[]): Promise<News> {
  const files = transaction.objectStore(FILES);
  const found: (Entry | undefined)[] = [];
  for (let at = 0; at < ids.length; at += READ_BATCH)
    found.push(...(await Promise.all(ids.slice(at, at + READ_BATCH).map((id) => files.get(id)))));
  return { entries: found.filter((entry) => !!entry), removed: ids.filter((_, index) => !found[index]) };
}

/** The disk in IndexedDB. A database of a newer version refuses to open, and so stays untouched. */
export class Database implements Storage {
  private readonly channel = new BroadcastChannel('pc2005-disk-2');
  /** The last step of the log that this tab knows. */
  private position?: number;

  private constructor(private readonly connection: IDBPDatabase) {}

  /** Version 1 had `files` alone. Its records are good entries as they stand, so none is rewritten here. */
  static async open(onBlocked: () => void): Promise<Database> {
    const connection: IDBPDatabase = await openDB(NAME, VERSION, {
      upgrade(database, oldVersion) {
        if (oldVersion === 0) database.createObjectStore(FILES, { keyPath: 'id' });
        database.createObjectStore(LOG, { keyPath: 'number', autoIncrement: true });
      },
      blocked: onBlocked,
      blocking: () => connection.close(),
    });
    return new Database(connection);
  }

  onNews(listener: () => void): void {
    this.channel.addEventListener('message', listener);
    for (const type of ['close', 'versionchange']) this.connection.addEventListener(type, listener);
  }

  async news(): Promise<News> {
    try {
      const transaction = this.connection.transaction(STORES);
      const reading = this.readNews(transaction);
      // The news is good once it is read, whatever then becomes of the transaction.
      transaction.done.catch(() => undefined);
      return await reading;
    } catch (error) {
      throw worded(error);
    }
  }

  async transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result> {
    const effects = { ids: [], addsData: false };
    try {
      return await this.attempt(work, effects, true).catch((error: unknown) => {
        // Deleting is how room is made, so it must not fail for want of room in the log.
        if (causeOf(error) !== FULL || effects.addsData) throw error;
        return this.attempt(work, effects, false);
      });
    } catch (error) {
      throw worded(error);
    }
  }

  /** Without a step in the log it empties the log, which makes every tab read the whole disk again. */
  private async attempt<Result>(
    work: (transaction: Transaction) => Promise<Result>,
    effects: { ids: string[]; addsData: boolean },
    isLogged: boolean,
  ): Promise<Result> {
    const transaction: Writing = this.connection.transaction(STORES, 'readwrite', { durability: 'strict' });
    transaction.done.catch(() => undefined);
    const files = unwrap(transaction.objectStore(FILES));
    const pause = async (): Promise<void> => void (await wrap(files.getKey('')));
    function write(entries: readonly Entry[], removed: readonly string[]): Promise<void> {
      for (const id of removed) files.delete(id);
      for (const entry of entries) files.put(compact(entry));
      effects.ids.push(...removed, ...entries.map(({ id }) => id));
      effects.addsData ||= entries.length > 0;
      return pause();
    }
    try {
      const result = await work({ news: () => this.readNews(transaction), write, pause });
      if (effects.ids.length === 0) return result;
      const position = await (isLogged ? this.log(transaction, effects.ids) : this.clearLog(transaction));
      await transaction.done;
      this.position = position;
      this.channel.postMessage(undefined);
      return result;
    } catch (error) {
      const cause = transaction.error ?? error;
      abandon(transaction);
      throw cause;
    }
  }

  private async log(transaction: Writing, ids: readonly string[]): Promise<number> {
    const log = transaction.objectStore(LOG);
    const number = (await log.add({ ids })) as number;
    await log.delete(IDBKeyRange.upperBound(number - STEPS_KEPT));
    return number;
  }

  private async clearLog(transaction: Writing): Promise<undefined> {
    await transaction.objectStore(LOG).clear();
    return undefined;
  }

  private async readNews(transaction: Reading): Promise<News> {
    const log = transaction.objectStore(LOG);
    const { position } = this;
    const latest = (await log.openKeyCursor(undefined, 'prev'))?.key as number | undefined;
    if (latest !== undefined && latest === position) return { entries: [], removed: [] };
    const steps: Step[] = position === undefined ? [] : await log.getAll(IDBKeyRange.lowerBound(position));
    const isFollowed = steps.length > 0 && steps[0].number === position;
    const ids = new Set(steps.slice(1).flatMap((step) => step.ids));
    const news = await (isFollowed ? readSome(transaction, [...ids]) : readAll(transaction));
    this.position = latest;
    return news;
  }
}

function abandon(transaction: Writing): void {
  try {
    transaction.abort();
  } catch {
    // It has failed by itself already.
  }
}
