import { mainProgramOf } from 'pc2005/drive';
import { Disk, baseName, folderOf, joinPath } from 'pc2005/machine';
import { folderOfDisk } from 'pc2005/pascal';
import { decodeLink, parseScript } from 'pc2005/session';
import { DebuggerWindow } from '../../debugging/debugger-window.ts';
import { warnOfNewSources } from '../../debugging/new-sources.ts';
import { debugScript } from '../../debugging/stepper.ts';
import type { Launch, Pc } from '../../pc.ts';
import { freshHeader } from '../../runs/live-run.ts';
import { withProgress } from '../../shell/job.ts';
import type { AppWindow } from '../../shell/window.ts';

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
  const window = new DebuggerWindow(pc, session);
  if (path) warnOfNewSources(pc.drive, window, path, (moved) => pc.launch('debugger', { file: moved }));
  await window.stepper.perform(
    time ? session.toTime(Number(time), Number(inputs)) : session.seek(shared?.position ?? 0),
  );
  return window.frame;
}
