import { findDialect, folderOf, joinPath } from 'pc2005/base';
import { mainProgramOf, startProgram } from 'pc2005/drive';
import { CompileError } from 'pc2005/pascal';
import { checkOption, withDialect } from 'pc2005/programs';
import { parseSeed } from 'pc2005/session';
import type { Pc } from '../../pc.ts';
import { pascalHeader } from '../../runs/live-run.ts';
import type { Launch } from '../../shell/launch.ts';
import { openRunWindow } from '../../starting/open-run-window.ts';

/** Runs a program from the disk in its own window. One that does not compile opens in the editor. */
export async function open(pc: Pc, { file = '', seed, dialect, delay }: Launch): Promise<void> {
  const path = mainProgramOf(pc.drive, joinPath('', file));
  // A unit's program may lie in the folder above.
  await pc.loadDrive([folderOf(path)]);
  try {
    const usual = pascalHeader(pc.drive, path, seed ? parseSeed(seed) : undefined);
    const header = delay
      ? { ...usual, options: { ...usual.options, delay: checkOption(path, 'delay', delay)[1] } }
      : usual;
    const asked = dialect && checkOption(path, 'dialect', dialect)[1];
    await openRunWindow(pc, await startProgram(pc.drive, path, withDialect(header, findDialect(asked))));
  } catch (error) {
    if (!(error instanceof CompileError) || !pc.drive.read(path)) throw error;
    await pc.launch('pascal', { file: joinPath(folderOf(path), error.file), errors: 'show' });
  }
}
