import type { Phrase } from 'pc2005/base';
import type { News, Storage } from './storage.ts';

/** Stands in where the host has no storage. It keeps nothing: the drive's own memory is all that there is. */
export function passingStorage(shortcoming: Phrase, pause: () => Promise<void>): Storage {
  const news = async (): Promise<News> => ({ entries: [], removed: [] });
  return {
    shortcoming,
    news,
    transact: (work) => work({ news, write: async () => undefined, pause }),
    onNews: () => undefined,
  };
}
