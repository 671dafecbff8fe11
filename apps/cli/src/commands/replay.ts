import type { Command } from 'commander';
import { dirname, isAbsolute, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { type Dialect, folderOf } from 'pc2005/base';
import { printable } from 'pc2005/machine';
import { CompileError } from 'pc2005/pascal';
import { loadProgram, overruled, readScript } from 'pc2005/programs';
import { MAX_SCRIPT_BYTES, Player, formatDuration, parseDuration, reportOf } from 'pc2005/session';
import { FAILED, UsageError, flagParser, reportFailure } from '../failure.ts';
import { dialectFlag } from '../flags.ts';
import { hostFolder } from '../host-folder.ts';
import { displayName, readInput } from '../input.ts';
import { reportOutcome, reportPascalError } from '../pascal-source.ts';
import { type PictureFlags, addPictureFlags, savePictures } from '../pictures.ts';

interface ReplayFlags extends PictureFlags {
  readonly json?: boolean;
  readonly at?: number;
  readonly dialect?: Dialect;
}

async function replayFile(file: string, flags: ReplayFlags): Promise<void> {
  const name = displayName(file);
  const script = overruled(readScript(await readInput(file, MAX_SCRIPT_BYTES)), flags.dialect);
  const folder = folderOf(script.program).replaceAll('\\', '/');
  const root = script.files ? '' : isAbsolute(folder) ? folder : join(dirname(file), folder);
  const program = await loadProgram(script, () => hostFolder(root), flags.dialect).catch((error: unknown) => {
    if (!(error instanceof CompileError)) throw error;
    return reportPascalError(error, root);
  });
  if (!program) return;
  const player = new Player(program, script).playTo(flags.at);
  const { run, failures } = player;
  if (flags.at !== undefined) run.runUntil(flags.at);
  for (const failure of failures) reportFailure(failure, name, FAILED);
  reportOutcome(run, root);
  const verdict = run.process.failure ? 'error' : failures.length > 0 ? `${failures.length} failed` : 'ok';
  const isCutShort = player.index < script.steps.length && run.status !== 'exited';
  if (flags.json) console.log(JSON.stringify(reportOf(script.program, run, isCutShort ? 'time' : run.stop)));
  else if (flags.png !== '-' && flags.gif !== '-')
    console.log(printable(`${name}: ${verdict} (${script.program}, ${formatDuration(run.timeMs)})`));
  await savePictures(flags, player, flags.at);
}

async function replay(files: string[], flags: ReplayFlags): Promise<void> {
  if ((flags.png || flags.gif) && files.length > 1) throw new UsageError('--png and --gif take one script');
  // If a full collection falls at the start of a long replay, V8 takes a game's short-lived objects for lasting ones.
  // It then makes them all in its old heap, which doubles both the time and the memory.
  setFlagsFromString('--no-allocation-site-pretenuring');
  for (const file of files) {
    await replayFile(file, flags).catch((error: unknown) => reportFailure(error, displayName(file)));
  }
}

export function addReplay(cli: Command): void {
  addPictureFlags(cli.command('replay'))
    .description('replay scripts without a browser, and check their expect lines')
    .argument('<file...>', '.keys scripts; - is stdin')
    .option('--json', 'print one line of JSON for each script')
    .option('--at <time>', 'stop at this virtual time, such as 1.5s', flagParser(parseDuration))
    .addOption(dialectFlag())
    .action(replay);
}
