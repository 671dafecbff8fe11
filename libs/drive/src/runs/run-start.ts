import { folderOf, joinPath } from 'pc2005/base';
import { Disk, type DiskFile, type FileWork, type Program } from 'pc2005/machine';
import { dialectOf, isPascal, loadProgram, readScript, withDialect } from 'pc2005/programs';
import { type Header, LiveSession, type Moment, Player, type Script, type Work } from 'pc2005/session';
import type { Drive, Folder } from '../drive.ts';
import { keyOf } from '../state/names.ts';
import { Loans } from './loans.ts';

/** A run that is about to go live, whether it is new, continued or taken over. */
export interface RunStart {
  readonly session: LiveSession;
  /** Where its program keeps its files. Without one it gets a new folder when it first writes. */
  readonly folder?: string;
  /** The recording that it goes on writing, as that was when it was read. */
  readonly recording?: DiskFile;
  /** What the program has found in its folder so far, by the key of the path; nothing where it found no file. */
  readonly found?: ReadonlyMap<string, Uint8Array | undefined>;
  /** What the user hands to a Pascal program from other folders. */
  readonly loans?: Loans;
  /** What the replayed part of the run has done to that folder once already. */
  readonly replayed?: FileWork;
  /** The same at the end of the script, for a run that branches off earlier. */
  readonly ending?: FileWork;
}

const NO_FILES: Folder = { read: () => undefined };

/** The folder of a script's program. A script that is not on the disk has none, so a link never reaches the user's files. */
export function homeOf(drive: Drive, script: Header, scriptPath: string | undefined): string | undefined {
  if (scriptPath === undefined || !isPascal(script.program)) return undefined;
  const home = script.files
    ? drive.at(scriptPath)?.entry?.origin?.folder
    : joinPath(folderOf(scriptPath), folderOf(script.program));
  const item = home === undefined ? undefined : drive.at(home);
  return item && !item.bytes ? item.path : undefined;
}

/** The files that a script replays with: its own if it has any, else those in its program's folder. */
function filesOf(drive: Drive, { files }: Header, home: string | undefined): Folder {
  if (!files) return home === undefined ? NO_FILES : drive.folder(home);
  const disk = new Disk(files);
  return { read: (path) => disk.read(path)?.bytes, list: (path) => disk.fileNames(path) };
}

function programOver(script: Header, folder: Folder): Promise<Program> {
  return loadProgram({ ...script, files: undefined }, () => folder);
}

export function programOfScript(drive: Drive, script: Header, scriptPath?: string): Promise<Program> {
  return programOver(script, filesOf(drive, script, homeOf(drive, script, scriptPath)));
}

/** A folder that notes what is found in it. */
function watchedFolder({ read, list }: Folder): Folder & Pick<RunStart, 'found'> {
  const found = new Map<string, Uint8Array | undefined>();
  return { found, list, read: (path) => found.set(keyOf(path), read(path)).get(keyOf(path)) };
}

/** A new run of the Pascal program at `path`. Its recording names the dialect, whether or not `header` chose it. */
export async function startProgram(drive: Drive, path: string, header: Header): Promise<RunStart> {
  const folder = folderOf(path);
  const loans = new Loans(drive);
  const files = watchedFolder(loans.over(drive.folder(folder)));
  const program = await loadProgram({ ...header, files: undefined }, () => files, dialectOf(header), false);
  return {
    session: new LiveSession(program, withDialect(header, program.dialect)),
    folder,
    found: files.found,
    loans,
  };
}

/**
 * Replays a script to a moment, or to its end, and goes live from there.
 * From then on, a file that the program has not asked for yet comes from its folder as that is now.
 */
export async function takeOver(
  drive: Drive,
  script: Script,
  scriptPath?: string,
  moment?: Moment,
): Promise<Work<RunStart>> {
  const folder = homeOf(drive, script, scriptPath);
  const recorded = filesOf(drive, script, folder);
  let present = NO_FILES;
  const loans = new Loans(drive);
  const files = watchedFolder(
    loans.over({
      read: (path) => present.read(path) ?? recorded.read(path),
      list: (path) => [present, recorded].flatMap((each) => each.list?.(path) ?? []),
    }),
  );
  const program = await programOver(script, files);
  const original = moment && folder !== undefined ? await programOver(script, recorded) : undefined;

  function* replay(): Work<RunStart> {
    const player = new Player(program, script);
    yield* player.reach(moment);
    const session = LiveSession.takeOver(player);
    if (folder === undefined) return { session, loans };
    present = drive.folder(folder);
    const replayed = session.run.process.fileWork?.();
    const whole = original && replayed?.written.length ? new Player(original, script) : undefined;
    if (whole) yield* whole.reach();
    return { session, folder, found: files.found, loans, replayed, ending: whole?.run.process.fileWork?.() };
  }
  return replay();
}

/** Takes a recording over at its end, and goes on writing that same file. */
export async function continueRecording(drive: Drive, recording: DiskFile): Promise<Work<RunStart>> {
  const work = await takeOver(drive, readScript(recording.bytes), recording.path);
  function* replay(): Work<RunStart> {
    return { ...(yield* work), recording };
  }
  return replay();
}
