import type { Command } from 'commander';
import { randomInt } from 'node:crypto';
import type { Dialect, Language } from 'pc2005/base';
import { type Run, type Stop, printable } from 'pc2005/machine';
import type { PascalProgram } from 'pc2005/pascal';
import { dialectOf, overruled, parseScript, withDialect } from 'pc2005/programs';
import {
  LiveSession,
  MAX_SCRIPT_BYTES,
  Player,
  type Script,
  type Step,
  parseDuration,
  parseSeed,
  reportOf,
  scriptText,
} from 'pc2005/session';
import { type StdinPipe, StdoutPipe } from '../console-pipe.ts';
import { FAILED, flagParser, reportFailure } from '../failure.ts';
import { dialectFlag, languageFlag } from '../flags.ts';
import { writeToHost } from '../host-folder.ts';
import { readInput } from '../input.ts';
import {
  DEFAULT_MAX_MS,
  NO_INPUT_WORDS,
  type PascalSource,
  compileOrReport,
  openSource,
  passOnExitCode,
  reportEarlyStop,
  reportOutcome,
  timeLimitWords,
  withStdin,
} from '../pascal-source.ts';
import { type PictureFlags, addPictureFlags, savePictures } from '../pictures.ts';
import { playInTerminal } from '../terminal.ts';

interface RunFlags extends PictureFlags {
  readonly keys?: string;
  readonly json?: boolean;
  readonly maxTime?: number;
  readonly seed?: number;
  readonly write?: boolean;
  readonly dialect?: Dialect;
  readonly lang: Language;
}

/** A script for `run` may leave its `program` line out. */
async function readKeys(keys: string, name: string, { seed, dialect }: RunFlags): Promise<Script> {
  const script = parseScript(scriptText(await readInput(keys, MAX_SCRIPT_BYTES)), name);
  return overruled({ ...script, program: name, seed: seed ?? script.seed }, dialect);
}

function emptyScript({ name, dialect }: PascalProgram, seed: number): Script {
  return withDialect({ program: name, seed, options: {}, steps: [] }, dialect);
}

/** Plays a run out, passing on its output as it comes, and reading stdin as it asks. */
async function playPiped(
  player: Player,
  maxMs: number,
  output: StdoutPipe,
  stdin?: StdinPipe,
): Promise<Stop> {
  for (;;) {
    const work = player.playOut(maxMs);
    let step = work.next();
    for (; !step.done; step = work.next()) await output.flush();
    await output.flush();
    if (step.value !== 'input' || !(await stdin?.feed(player.run))) return step.value;
  }
}

async function runHeadless(
  source: PascalSource,
  player: Player,
  flags: RunFlags,
  stdin?: StdinPipe,
): Promise<Run> {
  const { program, script, run } = player;
  const output = new StdoutPipe();
  if (!flags.json && flags.png !== '-' && flags.gif !== '-') {
    output.write(run.machine.console.transcript);
    run.machine.console.onWrite = output.write;
  }
  const maxMs = flags.maxTime ?? DEFAULT_MAX_MS;
  const stop = await playPiped(player, maxMs, output, stdin);
  for (const failure of player.failures) reportFailure(failure, flags.keys, FAILED);
  if (stop === 'time' && run.timeMs >= maxMs) reportEarlyStop(source, timeLimitWords(maxMs));
  else if (stop === 'time' && !flags.json) reportEarlyStop(source, "stopped by the script's stop line");
  else if (stop === 'input' && !flags.json) reportEarlyStop(source, NO_INPUT_WORDS);
  if (flags.json) console.log(JSON.stringify(reportOf(source.name, run, stop)));
  const ending: Step[] = [{ kind: 'wait', ms: run.timeMs - player.stepStartMs }, { kind: 'stop' }];
  await savePictures(flags, {
    program,
    run,
    script: { ...script, steps: [...script.steps.slice(0, player.index), ...ending] },
  });
  return run;
}

/** A CRT program at a real terminal takes the whole screen and runs in real time. */
function wantsTerminal(program: PascalProgram, flags: RunFlags): boolean {
  const scripted = flags.keys ?? flags.json ?? flags.png ?? flags.gif ?? flags.maxTime;
  if (scripted !== undefined || !process.stdin.isTTY || !process.stdout.isTTY) return false;
  return program.mentions('crt') && !program.mentions('graphabc', 'graphwpf', 'graph');
}

async function runAtTerminal(program: PascalProgram, { seed }: RunFlags): Promise<Run> {
  const session = new LiveSession(program, emptyScript(program, seed ?? randomInt(2 ** 32)));
  await playInTerminal(session, () => undefined);
  console.log(printable(session.run.machine.console.text()));
  return session.run;
}

async function runSource(source: PascalSource, flags: RunFlags, isFromStdin: boolean): Promise<void> {
  const keys = flags.keys ? await readKeys(flags.keys, source.name, flags) : undefined;
  const program = compileOrReport(source, flags.lang, {
    dialect: flags.dialect ?? (keys && dialectOf(keys)),
    keepsFirstRules: !!keys && !dialectOf(keys),
  });
  if (!program) return;
  const script = keys ?? emptyScript(program, flags.seed ?? 0);
  const run = wantsTerminal(program, flags)
    ? await runAtTerminal(program, flags)
    : await withStdin(program, isFromStdin || !!keys, (piped, stdin) =>
        runHeadless(source, new Player(piped, script), flags, stdin),
      );
  reportOutcome(run, source.root, flags.lang);
  passOnExitCode(run);
  if (flags.write) writeToHost(source.root, run.process.fileWork!().written);
}

async function runFile(file: string, flags: RunFlags): Promise<void> {
  const source = await openSource(file);
  await runSource(source, flags, file === '-').catch((error: unknown) => reportFailure(error, flags.keys));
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
    .addOption(dialectFlag())
    .addOption(languageFlag())
    .action(runFile);
}
