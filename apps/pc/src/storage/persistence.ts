import { type Drive, RECORDINGS, isInside } from 'pc2005/drive';
import { touches } from './watch-drive.ts';

/** Asks the browser never to evict the disk, and tells whether it agrees. Plain HTTP cannot ask. */
export async function askToPersist(): Promise<boolean> {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

export async function isPersistent(): Promise<boolean> {
  return (await navigator.storage?.persisted?.().catch(() => false)) ?? false;
}

/** Firefox puts the question to the user, so it waits until they make a file, and never breaks into a game. */
export async function persistOnFirstFile(drive: Drive): Promise<void> {
  await drive.ready;
  const isOwn = (path: string): boolean => !!drive.at(path)?.entry && !isInside(path, RECORDINGS);
  const stop = drive.watch((change) => {
    if (!touches(change, isOwn)) return;
    stop();
    void askToPersist();
  });
}
