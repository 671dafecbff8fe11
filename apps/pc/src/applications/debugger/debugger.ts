import { baseName, decodeText, folderOf, joinPath } from 'pc2005/base';
import { readNotes } from 'pc2005/debugger';
import { type Drive, mainProgramOf } from 'pc2005/drive';
import { Disk } from 'pc2005/machine';
import { CompileError, type Folder, folderOfDisk } from 'pc2005/pascal';
import { dialectOf, parseScript } from 'pc2005/programs';
import { type Script, decodeLink } from 'pc2005/session';
import { DebuggerWindow } from '../../debugging/debugger-window.ts';
import { warnOfNewSources } from '../../debugging/new-sources.ts';
import { debugAfresh, debugScript } from '../../debugging/new-session.ts';
import type { Pc } from '../../pc.ts';
import { pascalHeader } from '../../runs/live-run.ts';
import { withProgress } from '../../shell/job.ts';
import type { Launch } from '../../shell/launch.ts';
import type { AppWindow } from '../../shell/window.ts';
import { chosenDialect } from '../../storage/chosen-dialects.ts';
import { keepOverReload, momentBeforeReload } from './reload.ts';

/** Whether a folder still has what a run has read. A script's sources always end their last line. */
function stillHas(folder: Folder, { files = [] }: Script): boolean {
  return files.every(({ path, bytes }) => {
    const now = folder.read(path);
    return !!now && decodeText(now).trimEnd() === decodeText(bytes).trimEnd();
  });
}

/** Whether a recorded run is still one of the program at `path`. */
function isCurrent(drive: Drive, path: string, recorded: Script): boolean {
  const chosen = chosenDialect(drive, path);
  return (!chosen || chosen === dialectOf(recorded)) && stillHas(drive.folder(folderOf(path)), recorded);
}

async function openDebugger(pc: Pc, launch: Launch): Promise<AppWindow | void> {
  const { file, link, time, inputs } = launch;
  const moment = momentBeforeReload(launch) ?? (link === undefined ? undefined : decodeLink(link));
  const text = moment?.text ?? launch.text ?? '';
  const path = file && mainProgramOf(pc.drive, joinPath('', file));
  const recorded = path && !moment ? undefined : parseScript(text);
  const folder = path ? pc.drive.folder(folderOf(path)) : folderOfDisk(new Disk(recorded!.files));
  const isFresh = !recorded || (!!path && !isCurrent(pc.drive, path, recorded));
  const session = isFresh
    ? await debugAfresh(folder, pascalHeader(pc.drive, path))
    : await withProgress(recorded.program, debugScript(baseName(recorded.program), folder, recorded));
  if (!session) return undefined;
  const position = isFresh ? 0 : (moment?.position ?? 0);
  // The window comes after this, since a key in it would stop the seek. Cancel opens it at the step reached.
  await withProgress(
    session.program.name,
    time ? session.toTime(Number(time), Number(inputs)) : session.seek(position),
  );
  const window = new DebuggerWindow(pc, session);
  window.addNotes(readNotes(text));
  if (path) warnOfNewSources(pc.drive, window, path, (moved) => pc.launch('debugger', { file: moved }));
  await window.stepper.pause();
  keepOverReload(launch, window.frame, () => window.moment);
  return window.frame;
}

/** Opens a program from the disk, a link with its step, or a recording's `text` at `time` after `inputs` inputs. A program from the disk that only parses gets its flowcharts. */
export async function open(pc: Pc, launch: Launch): Promise<AppWindow | void> {
  try {
    return await openDebugger(pc, launch);
  } catch (error) {
    if (!(error instanceof CompileError) || !launch.file) throw error;
    const { openChartsInstead } = await import('./charts-instead.ts');
    const charts = openChartsInstead(pc, mainProgramOf(pc.drive, joinPath('', launch.file)), error);
    if (!charts) throw error;
    return charts;
  }
}
