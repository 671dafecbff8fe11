import { baseName } from 'pc2005/base';
import { continueRecording } from 'pc2005/drive';
import type { Pc } from '../pc.ts';
import { withProgress } from '../shell/job.ts';
import { openRunWindow } from './open-run-window.ts';

/** Goes on with the game of an unfinished recording, given by its id. */
export async function continueGame(pc: Pc, id: string): Promise<void> {
  const entry = pc.drive.entry(id);
  const recording = entry && !entry.deleted && pc.drive.read(entry.path);
  if (!recording) return;
  const start = await withProgress(baseName(recording.path), await continueRecording(pc.drive, recording));
  if (start) await openRunWindow(pc, start);
}
