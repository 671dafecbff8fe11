import { mainProgramOf, startProgram } from 'pc2005/drive';
import { type Run, baseName, folderOf, joinPath } from 'pc2005/machine';
import { CompileError } from 'pc2005/pascal';
import { parseSeed } from 'pc2005/session';
import type { Launch, Pc } from '../../pc.ts';
import { freshHeader } from '../../runs/live-run.ts';
import { type RunWindow, openRunWindow } from '../../runs/run-window.ts';

/** Runs a program from the disk in its own window. */
export async function runPascal(
  pc: Pc,
  path: string,
  seed?: number,
  onEnd?: (run: Run) => void,
): Promise<RunWindow> {
  const start = await startProgram(pc.drive, path, freshHeader(baseName(path), {}, seed));
  return openRunWindow(pc, start, () => onEnd?.(start.session.run));
}

export async function open(pc: Pc, { file = '', seed }: Launch): Promise<void> {
  const path = mainProgramOf(pc.drive, joinPath('', file));
  try {
    await runPascal(pc, path, seed ? parseSeed(seed) : undefined);
  } catch (error) {
    if (!(error instanceof CompileError) || !pc.drive.read(path)) throw error;
    await pc.launch('pascal', { file: joinPath(folderOf(path), error.file) });
  }
}
