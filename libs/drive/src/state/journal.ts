import { fromBase64, toBase64 } from 'pc2005/base';
import type { Entry } from '../storage/entry.ts';
import type { Pocket } from '../storage/storage.ts';
import { type Draft, baseOf, isFromDraft, revisionOf } from './draft.ts';
import type { Ledger } from './ledger.ts';

type Packed = Omit<Entry, 'bytes'> & { readonly bytes: string };

/** Version 1 kept one list of entries under this key. */
const OLD_KEY = 'journal-1';
const PREFIX = 'journal-2 ';
/** No browser's pocket takes more, so it is not worth the time to try. */
const LARGEST_FILE = 4 * 2 ** 20;

const unpack = (entry: Packed): Entry => ({ ...entry, bytes: fromBase64(entry.bytes) });

/** Drafts that a closing page could not wait for. Each stays in the pocket until it is stored. */
export class Journal {
  private readonly kept = new Map<string, Draft[]>();

  constructor(
    private readonly pocket: Pocket,
    private readonly ledger: Ledger,
  ) {}

  /** The smallest first, so that one large file does not crowd out the rest. */
  keepDrafts(): void {
    const drafts = [...this.ledger.drafts.values()].filter(
      ({ entry: { bytes } }) => bytes && bytes.length <= LARGEST_FILE,
    );
    for (const draft of drafts.sort((a, b) => a.entry.bytes!.length - b.entry.bytes!.length)) {
      const { entry, worth, base, series } = draft;
      const text = JSON.stringify({
        entry: { ...entry, bytes: toBase64(entry.bytes!) },
        worth,
        base,
        series,
      });
      if (!this.pocket.set(PREFIX + series, text)) continue;
      for (const [key, others] of this.kept)
        this.kept.set(
          key,
          others.filter((other) => other !== draft),
        );
      this.kept.set(PREFIX + series, [draft]);
    }
    this.forgetStored();
  }

  /** Call once the ledger knows what is stored. */
  recover(): void {
    for (const key of this.pocket.keys().filter((name) => name === OLD_KEY || name.startsWith(PREFIX))) {
      const drafts = this.read(key);
      this.kept.set(key, drafts);
      for (const draft of drafts) this.ledger.recover(draft);
    }
  }

  forgetStored(): void {
    for (const [key, drafts] of this.kept) {
      if (drafts.some((draft) => this.ledger.drafts.get(draft.entry.id) === draft)) continue;
      this.pocket.delete(key);
      this.kept.delete(key);
    }
  }

  private read(key: string): Draft[] {
    try {
      const parsed = JSON.parse(this.pocket.get(key) ?? '');
      return key === OLD_KEY ? this.fromVersion1(parsed) : [{ ...parsed, entry: unpack(parsed.entry) }];
    } catch {
      // Another tab has just recovered it, or it is nothing that we wrote.
      return [];
    }
  }

  /**
   * Version 1 told the newer of two writes by its time. That says nothing about a file that has been written
   * since the upgrade, while an old tab was still open, so there both texts are kept.
   */
  private fromVersion1(packed: readonly Packed[]): Draft[] {
    const inOrder = packed.toSorted((a, b) => a.modified - b.modified);
    return [...new Map(inOrder.map((entry) => [entry.id, entry])).values()].flatMap((entry): Draft[] => {
      const stored = this.ledger.stored.get(entry.id);
      const isWrittenSince = stored && isFromDraft(stored);
      if (stored && !isWrittenSince && stored.modified >= entry.modified) return [];
      const series = entry.revision;
      const draft = { ...unpack(entry), revision: revisionOf(series, 1) };
      return [{ entry: draft, worth: 'edit', base: baseOf(isWrittenSince ? draft : stored), series }];
    });
  }
}
