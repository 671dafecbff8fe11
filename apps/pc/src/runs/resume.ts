import { baseName, phrase } from 'pc2005/machine';
import { LiveSession, Replay, loadProgram, readScript } from 'pc2005/session';
import { showBalloon } from '../shell/balloon.ts';
import { showError } from '../shell/dialog.ts';
import { withProgress } from '../shell/progress.ts';
import { drive } from '../storage/drive.ts';
import { lockName } from './recorder.ts';
import { openRunWindow } from './run-window.ts';

const MOST_OFFERS = 3;

async function isBeingPlayed(id: string): Promise<boolean> {
  const locks = await navigator.locks?.query().catch(() => undefined);
  return !!locks?.held?.some(({ name }) => name === lockName(id));
}

async function resume(id: string): Promise<void> {
  const file = drive.store.files.get(id);
  if (!file) return;
  const script = readScript(file.bytes);
  const replay = await withProgress(baseName(file.path), Replay.open(await loadProgram(script), script));
  // If another tab took the game up meanwhile, this one becomes a branch of it.
  if (replay)
    await openRunWindow(LiveSession.takeOver(replay.player), {
      recordingId: (await isBeingPlayed(id)) ? undefined : id,
    });
}

function decline(id: string): void {
  const file = drive.store.files.get(id);
  if (file) drive.store.put({ ...file, unfinished: false });
}

/** Offers the games that a reload or a killed tab cut short. */
export async function offerUnfinishedGames(): Promise<void> {
  await drive.store.ready;
  const unfinished = [...drive.store.files.values()]
    .filter((file) => file.unfinished)
    .sort((a, b) => b.modified - a.modified);
  for (const { id, path } of unfinished.slice(0, MOST_OFFERS)) {
    if (await isBeingPlayed(id)) continue;
    const name = baseName(path);
    const action = (): Promise<void> => resume(id).catch((error: unknown) => showError(error, name));
    const text = phrase(`Игра не закончена: ${name}`, `A game was left unfinished: ${name}`);
    showBalloon(text, [{ label: phrase('Продолжить', 'Continue'), action }], () => decline(id));
  }
}
