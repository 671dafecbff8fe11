import type { Command } from 'commander';
import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import type { Language } from 'pc2005/base';
import { type Run, printable } from 'pc2005/machine';
import { pascalProgram } from 'pc2005/pascal';
import { parseScript } from 'pc2005/programs';
import {
  LiveSession,
  MAX_SCRIPT_BYTES,
  Player,
  type Script,
  type Step,
  formatDuration,
  parseDuration,
  parseSeed,
  reportOf,
  scriptText,
} from 'pc2005/session';
import { type StdinPipe, StdoutPipe } from '../console-pipe.ts';
import { FAILED, complain, flagParser, reportFailure } from '../failure.ts';
import { writeToHost } from '../host-folder.ts';
import { readInput } from '../input.ts';
import { DEFAULT_MAX_MS, type PascalSource, reportOutcome, withProgram } from '../pascal-source.ts';
import { type PictureFlags, addPictureFlags, savePictures } from '../pictures.ts';
import { playInTerminal } from '../terminal.ts';
import { languageFlag } from './check.ts';

interface RunFlags extends PictureFlags {
  readonly keys?: string;
  readonly json?: boolean;
  readonly maxTime?: number;
  readonly seed?: number;
  readonly write?: boolean;
  readonly lang: Language;
}

const SLICE_MS = 100;

/** A script for `run` may leave its `program` line out. */
async function scriptFor(name: string, { keys, seed }: RunFlags): Promise<Script> {
  const script = keys
    ? parseScript(scriptText(await readInput(keys, MAX_SCRIPT_BYTES)), name)
    : { seed: 0, options: {}, steps: [] };
  return { ...script, program: name, seed: seed ?? script.seed };
}

/** Runs until the program ends, waits for what will not come, or uses up its time. Tells whether it was in time. */
async function runToEnd(
  player: Player,
  maxMs: number,
  output: StdoutPipe,
  stdin?: StdinPipe,
): Promise<boolean> {
  const { run, script } = player;
  while (player.index < script.steps.length) {
    const { index } = player;
    if (player.playSlice(maxMs) && player.index === index) return false;
    await output.flush();
  }
  const stopped = script.steps.some(({ kind }) => kind === 'stop');
  while (run.status !== 'exited' && !stopped) {
    await output.flush();
    if (
      stdin &&
      !stdin.closed &&
      run.status === 'waiting' &&
      run.wakeMs === Infinity &&
      run.machine.input.listens.console
    ) {
      await stdin.more();
      run.wake();
    } else if (run.wakeMs === Infinity) break;
    else if (run.timeMs >= maxMs) return false;
    else if (run.status === 'busy') run.settle(Math.min(run.wakeMs + SLICE_MS, maxMs));
    else run.runUntil(Math.min(run.wakeMs, maxMs));
  }
  return true;
}

async function runHeadless(
  { name, root, folder }: PascalSource,
  flags: RunFlags,
  stdin?: StdinPipe,
): Promise<Run> {
  const program = pascalProgram(name, folder, { piped: stdin });
  const script = await scriptFor(name, flags);
  if (program.mentions('keypressed')) await stdin?.takeWhatIsThere();
  const [player, output] = [new Player(program, script), new StdoutPipe()];
  const { run } = player;
  if (!flags.json && flags.png !== '-' && flags.gif !== '-')
    (run.machine.console.onWrite = output.write)(run.machine.console.transcript);
  const maxMs = flags.maxTime ?? DEFAULT_MAX_MS;
  const inTime = await runToEnd(player, maxMs, output, stdin);
  await output.flush();
  for (const failure of player.failures) reportFailure(failure, flags.keys, FAILED);
  if (!inTime)
    complain(
      `${join(root, name)}: stopped at the limit of ${formatDuration(maxMs)} of virtual time; --max-time raises it`,
      0,
    );
  if (flags.json) console.log(JSON.stringify(reportOf(name, run)));
  const ending: Step[] = [{ kind: 'wait', ms: run.timeMs - player.stepStartMs }, { kind: 'stop' }];
  await savePictures(flags, {
    program,
    run,
    script: { ...script, steps: [...script.steps.slice(0, player.index), ...ending] },
  });
  return run;
}

/** A CRT program at a real terminal takes the whole screen and runs in real time. */
async function runAtTerminal({ name, folder }: PascalSource, flags: RunFlags): Promise<Run | undefined> {
  const scripted = flags.keys ?? flags.json ?? flags.png ?? flags.gif ?? flags.maxTime;
  if (scripted !== undefined || !process.stdin.isTTY || !process.stdout.isTTY) return undefined;
  const program = pascalProgram(name, folder);
  if (!program.mentions('crt') || program.mentions('graphabc')) return undefined;
  const session = new LiveSession(program, {
    program: name,
    seed: flags.seed ?? randomInt(2 ** 32),
    options: {},
  });
  await playInTerminal(session, () => undefined);
  console.log(printable(session.run.machine.console.text()));
  return session.run;
}

function runFile(file: string, flags: RunFlags): Promise<void> {
  return withProgram(file, flags, async (source, stdin) => {
    const run = (await runAtTerminal(source, flags)) ?? (await runHeadless(source, flags, stdin));
    reportOutcome(run, source.root, flags.lang);
    if (flags.write) writeToHost(source.root, run.process.fileWork!().written);
  });
}

export function addRun(cli: Command): void {
  addPictureFlags(cli.command('run'))
    .description('run a Pascal program; its console is stdin and stdout')
    .argument('<file>', 'a .pas or .dpr file; - is stdin')
    .option('--keys <file>', 'take the input from a .keys script')
    .option('--json', 'print one line of JSON instead of the output')
    .option('--max-time <time>', 'stop at this virtual time (default: 60s)', flagParser(parseDuration))
    .option('--seed <number>', 'what Randomize sets', flagParser(parseSeed))
    .option('--write', 'save the files that the program wrote into its folder')
    .addOption(languageFlag())
    .action(runFile);
}
