import type { Change, Drive } from 'pc2005/drive';

export function watchDrive(drive: Drive, signal: AbortSignal, listener: (change: Change) => void): void {
  if (!signal.aborted) signal.addEventListener('abort', drive.watch(listener));
}

export function touches({ paths }: Change, isWanted: (path: string) => boolean): boolean {
  for (const path of paths) if (isWanted(path)) return true;
  return false;
}
