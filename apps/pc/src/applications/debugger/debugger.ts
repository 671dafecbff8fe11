import { Debugger, timedActions } from 'pc2005/debugger';
import { mainProgramOf } from 'pc2005/drive';
import { Disk, baseName, folderOf, joinPath } from 'pc2005/machine';
import { type Folder, folderOfDisk, pascalProgram } from 'pc2005/pascal';
import { type Script, type Work, decodeLink, parseScript } from 'pc2005/session';
import type { Launch, Pc } from '../../pc.ts';
import { freshHeader } from '../../runs/live-run.ts';
import { withProgress } from '../../shell/job.ts';
import type { AppWindow } from '../../shell/window.ts';
import { DebuggerWindow } from './debugger-window.ts';
import { warnOfNewSources } from './new-sources.ts';

/** A debugger at the start of a script's run. */
export function* debugScript(name: string, folder: Folder, script: Script): Work<Debugger> {
  const program = pascalProgram(name, folder, { traced: true });
  return new Debugger(program, script, yield* timedActions(program, script));
}

/** Opens a program from the disk, a link with its step, or a recording's `text` at `time` after `inputs` inputs. */
export async function open(pc: Pc, { file, link, text, time, inputs }: Launch): Promise<AppWindow | void> {
  const shared = link === undefined ? undefined : decodeLink(link);
  const path = file && mainProgramOf(pc.drive, joinPath('', file));
  const script = path
    ? { ...freshHeader(baseName(path)), steps: [] }
    : parseScript(shared?.text ?? text ?? '');
  const folder = path ? pc.drive.folder(folderOf(path)) : folderOfDisk(new Disk(script.files));
  const session = await withProgress(script.program, debugScript(baseName(script.program), folder, script));
  if (!session) return undefined;
  const window = new DebuggerWindow(session);
  if (path) warnOfNewSources(pc.drive, window, path, (moved) => pc.launch('debugger', { file: moved }));
  await window.perform(
    time ? session.toTime(Number(time), Number(inputs)) : session.seek(shared?.position ?? 0),
  );
  return window.frame;
}
