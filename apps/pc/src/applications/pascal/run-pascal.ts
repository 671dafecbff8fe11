import { type Run, baseName, decodeText, extensionOf, folderOf, joinPath } from 'pc2005/machine';
import { CompileError, folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { LiveSession, isPascal, parseSeed } from 'pc2005/session';
import { freshHeader } from '../../runs/live-run.ts';
import { type RunWindow, openRunWindow } from '../../runs/run-window.ts';
import { drive, openDrive } from '../../storage/drive.ts';
import { OpenFile } from '../../storage/open-file.ts';
import { onPageLeave } from '../../storage/watch-storage.ts';
import { type Launch, launch } from '../applications.ts';

/** Runs a program from the disk in its own window. The files that it writes reach the disk when it ends. */
export async function runPascal(
  path: string,
  parameters: Launch = {},
  onEnd?: (run: Run) => void,
): Promise<RunWindow> {
  const folder = folderOf(path);
  const program = pascalProgram(baseName(path), folderOfDisk(drive.disk, folder));
  const session = new LiveSession(
    program,
    freshHeader(program.name, {}, parameters.seed ? parseSeed(parameters.seed) : undefined),
  );
  const running = new AbortController();
  function saveFiles(): void {
    for (const file of session.run.machine.disk.files())
      new OpenFile(joinPath(folder, file.path)).save(file.bytes);
  }
  onPageLeave(saveFiles, running.signal);
  return openRunWindow(session, {
    onEnd() {
      running.abort();
      saveFiles();
      onEnd?.(session.run);
    },
  });
}

/** The program that a file belongs to: itself, or one beside it that uses it. */
export function mainProgramOf(path: string, disk = drive.disk): string {
  const textOf = (file: string): string => decodeText(disk.read(file)?.bytes ?? new Uint8Array());
  const isUnit = (file: string): boolean => extensionOf(file) === '.dfm' || /^\s*unit\s/im.test(textOf(file));
  if (!isUnit(path)) return path;
  const stem = path.slice(0, -extensionOf(path).length);
  const usesIt = (file: string): boolean =>
    !!textOf(file)
      .toLowerCase()
      .match(/\buses\b[^;]*/)?.[0]
      .split(/[^\p{L}\p{N}_]+/u)
      .includes(baseName(stem).toLowerCase());
  const programs = disk
    .list(folderOf(path))
    .map((entry) => entry.path)
    .filter((file) => isPascal(file) && !isUnit(file));
  return programs.find(usesIt) ?? (extensionOf(path) === '.dfm' ? `${stem}.pas` : path);
}

export async function open(parameters: Launch): Promise<void> {
  await openDrive();
  const path = mainProgramOf(joinPath('', parameters.file ?? ''));
  try {
    await runPascal(path, parameters);
  } catch (error) {
    if (!(error instanceof CompileError) || !drive.disk.read(path)) throw error;
    await launch('pascal', { file: joinPath(folderOf(path), error.file) });
  }
}
