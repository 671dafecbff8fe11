import { type Drive, looksLikeUnit, sorted, startProgram } from 'pc2005/drive';
import { type Run, baseName, decodeText, extensionOf, folderOf, joinPath } from 'pc2005/machine';
import { CompileError } from 'pc2005/pascal';
import { isPascal, parseSeed } from 'pc2005/session';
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

/** The program that a file belongs to: itself, or one beside it that uses it. */
export function mainProgramOf(drive: Drive, path: string): string {
  const bytesOf = (file: string): Uint8Array => drive.read(file)?.bytes ?? new Uint8Array();
  const isUnit = (file: string): boolean => extensionOf(file) === '.dfm' || looksLikeUnit(bytesOf(file));
  if (!isUnit(path)) return path;
  const stem = path.slice(0, -extensionOf(path).length);
  const usesIt = (file: string): boolean =>
    !!decodeText(bytesOf(file))
      .toLowerCase()
      .match(/\buses\b[^;]*/)?.[0]
      .split(/[^\p{L}\p{N}_]+/u)
      .includes(baseName(stem).toLowerCase());
  const programs = sorted(drive.children(folderOf(path)).filter(({ name }) => isPascal(name)))
    .map((item) => item.path)
    .filter((file) => !isUnit(file));
  return programs.find(usesIt) ?? (extensionOf(path) === '.dfm' ? `${stem}.pas` : path);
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
