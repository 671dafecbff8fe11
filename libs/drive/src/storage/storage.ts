import { type Phrase, PhrasedError } from 'pc2005/base';
import type { Entry } from './entry.ts';

/** A storage's error when it is full. */
export class NoRoom extends PhrasedError {}

/** What others have stored since this connection last asked. */
export interface News {
  readonly entries: readonly Entry[];
  readonly removed: readonly string[];
  /** `entries` is all that there is, in the order of the ids. */
  readonly isWhole?: boolean;
}

/** Nobody else writes while it is open. Its work may wait for these methods alone. */
export interface Transaction {
  news(): Promise<News>;
  write(entries: readonly Entry[], removed: readonly string[]): Promise<void>;
  /** Lets the host do other things for a moment. */
  pause(): Promise<void>;
}

/** One tab's connection to the stored entries. Its errors are worded for the user. */
export interface Storage {
  /** Why nothing here outlasts the tab, if that is so. */
  readonly shortcoming?: Phrase;
  news(): Promise<News>;
  /** Stores all that `work` writes before it resolves, or nothing. It may run `work` again after a failure. */
  transact<Result>(work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** The listener is called when somebody else may have written. */
  onNews(listener: () => void): void;
}

/** A small store that writes at once, which is all that a closing page can use. */
export interface Pocket {
  keys(): string[];
  get(key: string): string | undefined;
  /** Tells whether it fitted. */
  set(key: string, value: string): boolean;
  delete(key: string): void;
}
