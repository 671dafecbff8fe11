import { type Phrase, baseName, decodeText, extensionOf, folderOf, joinPath } from 'pc2005/base';
import { type Drive, RECORDINGS, keyOf } from 'pc2005/drive';
import { type Recording, type TestInput, isRecordingOf, readRecording, runsBeside } from 'pc2005/report';
import { ScriptError } from 'pc2005/session';
import { errorWords } from '../../shell/dialog.ts';
import type { Choices } from './choices.ts';

/** A recording or an input file that the form offers. */
export interface RunFile {
  readonly path: string;
  readonly isWanted: boolean;
}

export interface ChosenRuns {
  readonly recordings: Recording[];
  readonly inputs: TestInput[];
  /** Of the recordings that cannot be read. */
  readonly faults: Phrase[];
}

/** Every run in the editor leaves a recording, so only the latest are offered. */
const MOST_PAST_RUNS = 8;

/** The latest first, each with whether it has marks. */
function pastRuns(drive: Drive, main: string): Map<string, boolean> {
  const paths = new Map<string, boolean>();
  const latestFirst = drive
    .children(RECORDINGS)
    .toSorted((a, b) => (b.entry?.modified ?? 0) - (a.entry?.modified ?? 0));
  for (const { path, bytes, entry } of latestFirst) {
    const home = entry?.origin?.folder;
    if (!bytes || home === undefined || keyOf(home) !== keyOf(folderOf(main))) continue;
    try {
      const script = readRecording(bytes, '');
      if (isRecordingOf(script, baseName(main)))
        paths.set(
          path,
          script.steps.some(({ kind }) => kind === 'mark'),
        );
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
    }
    if (paths.size === MOST_PAST_RUNS) break;
  }
  return paths;
}

/** Those beside the program are wanted from the start, as are its past runs with marks. The rest wait for a tick. */
export function offeredFiles(drive: Drive, main: string, { files }: Choices): RunFile[] {
  const folder = folderOf(main);
  const { recordings, inputs } = runsBeside(baseName(main), drive.folder(folder));
  const beside = [...recordings, ...inputs].map((name) => joinPath(folder, name));
  const past = pastRuns(drive, main);
  const picked = [...files.keys()].flatMap((path) => drive.read(path)?.path ?? []);
  return [...new Set([...beside, ...past.keys(), ...picked])].map((path) => ({
    path,
    isWanted: files.get(path) ?? (beside.includes(path) || !!past.get(path)),
  }));
}

export function chosenRuns(
  drive: Drive,
  main: string,
  offered: readonly RunFile[],
  typed: readonly string[],
): ChosenRuns {
  const runs: ChosenRuns = { recordings: [], inputs: [], faults: [] };
  for (const { path, isWanted } of offered) {
    const bytes = drive.read(path)?.bytes;
    const name = baseName(path);
    if (!isWanted || !bytes) continue;
    try {
      if (extensionOf(path) === '.keys')
        runs.recordings.push({ name, script: readRecording(bytes, baseName(main)) });
      else runs.inputs.push({ name, text: decodeText(bytes) });
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      runs.faults.push(errorWords(error, name));
    }
  }
  // Nobody thinks of pressing Enter after the last line of a field.
  runs.inputs.push(...typed.filter((text) => text).map((text) => ({ text: text.replace(/\n?$/, '\n') })));
  return runs;
}
