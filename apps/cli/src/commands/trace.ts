import { type Command, InvalidArgumentError, Option } from 'commander';
import { type Dialect, type Language, excerpt } from 'pc2005/base';
import {
  Execution,
  RowMaker,
  type TraceRecord,
  TraceRecords,
  type TraceRow,
  type TracedStep,
  Tracer,
  gridOf,
  splitList,
  traceTable,
} from 'pc2005/debugger';
import { printable } from 'pc2005/machine';
import type { PascalProgram, Vm } from 'pc2005/pascal';
import { withDialect } from 'pc2005/programs';
import { parseDuration, parseSeed } from 'pc2005/session';
import { type StdinPipe, StdoutPipe } from '../console-pipe.ts';
import { complain, flagParser } from '../failure.ts';
import { dialectFlag, languageFlag } from '../flags.ts';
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

interface TraceFlags {
  readonly json?: boolean;
  readonly columns?: string[];
  readonly maxSteps?: number;
  readonly maxTime?: number;
  readonly seed?: number;
  readonly dialect?: Dialect;
  readonly lang: Language;
}

/** Where a trace's steps go. */
interface Printer {
  start?(vm: Vm): void;
  add(vm: Vm, step: TracedStep): void;
  /** Names the limit, once it has been reached. */
  limit?(): string | undefined;
  end(): void;
}

const DEFAULT_MAX_STEPS = 100_000;
const MAX_JSON_MEGABYTES = 32;
const STEPS_PER_FLUSH = 500;
const WIDEST_STATEMENT = 40;

function jsonPrinter(output: StdoutPipe): Printer {
  const records = new TraceRecords();
  function print(complete: readonly TraceRecord[]): void {
    for (const record of complete) output.write(`${JSON.stringify(record)}\n`);
  }
  return {
    add: (vm, step) => print(records.add(vm, step)),
    limit: () =>
      records.size > MAX_JSON_MEGABYTES * 2 ** 20 ? `${MAX_JSON_MEGABYTES} MB of JSON` : undefined,
    end: () => print(records.flush()),
  };
}

function tablePrinter(output: StdoutPipe, { columns = [], lang }: TraceFlags): Printer {
  const maker = new RowMaker(columns);
  const rows: TraceRow[] = [];
  return {
    start: (vm) => maker.start(vm),
    add(vm, step) {
      const row = maker.row(vm, step);
      if (row) rows.push({ ...row, statement: excerpt(row.statement, WIDEST_STATEMENT) });
    },
    end() {
      for (const source of columns.filter((own) => !rows.some(({ cells }) => cells.has(own.toLowerCase()))))
        complain(`note: the column ${source} never got a value`, 0);
      const grid = gridOf(
        traceTable(rows, { columns, showsConditions: true, showsOutput: true }, lang, Infinity),
      );
      const widths = grid[0].map((_, at) =>
        grid.reduce((most, cells) => Math.max(most, cells[at].length), 0),
      );
      grid.splice(
        1,
        0,
        widths.map((width) => '-'.repeat(width)),
      );
      for (const cells of grid)
        output.write(
          `${printable(cells.map((cell, at) => cell.padEnd(widths[at])).join(' | ')).trimEnd()}\n`,
        );
    },
  };
}

/** Runs to the next statement, reading stdin as the program asks for it. */
async function arrive(
  tracer: Tracer,
  maxMs: number,
  stdin?: StdinPipe,
): Promise<'arrived' | 'blocked' | 'late'> {
  const { execution } = tracer;
  while (execution.machine.clock.ms < maxMs) {
    const outcome = tracer.advance([]);
    if (outcome === 'arrived' || (outcome === 'blocked' && !(await stdin?.feed(execution)))) return outcome;
  }
  return 'late';
}

async function trace(
  source: PascalSource,
  program: PascalProgram,
  flags: TraceFlags,
  stdin?: StdinPipe,
): Promise<void> {
  const { maxSteps = DEFAULT_MAX_STEPS, maxTime = DEFAULT_MAX_MS, seed = 0 } = flags;
  const header = withDialect({ program: source.name, seed, options: {} }, program.dialect);
  const execution = new Execution(program, header);
  const tracer = new Tracer(program, execution);
  const { vm } = tracer;
  const output = new StdoutPipe();
  const printer = flags.json ? jsonPrinter(output) : tablePrinter(output, flags);
  const limitReached = (): string | undefined =>
    vm.steps >= maxSteps ? `${maxSteps} statements; --max-steps raises it` : printer.limit?.();
  let outcome = await arrive(tracer, maxTime, stdin);
  printer.start?.(vm);
  while (outcome === 'arrived' && !limitReached()) {
    tracer.begin();
    outcome = await arrive(tracer, maxTime, stdin);
    printer.add(vm, tracer.take());
    if (vm.steps % STEPS_PER_FLUSH === 0) await output.flush();
  }
  printer.end();
  await output.flush();
  if (outcome === 'late') reportEarlyStop(source, timeLimitWords(maxTime));
  else if (outcome === 'arrived') reportEarlyStop(source, `stopped at the limit of ${limitReached()}`);
  else if (execution.status !== 'exited') reportEarlyStop(source, NO_INPUT_WORDS);
  reportOutcome(execution, source.root, flags.lang);
  passOnExitCode(execution);
}

async function traceFile(file: string, flags: TraceFlags): Promise<void> {
  const source = await openSource(file);
  const program = compileOrReport(source, flags.lang, { dialect: flags.dialect, traced: true });
  if (program) await withStdin(program, file === '-', (piped, stdin) => trace(source, piped, flags, stdin));
}

function parseCount(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text))
    throw new InvalidArgumentError('expected a whole number from 1 to 999999999');
  return Number(text);
}

export function addTrace(cli: Command): void {
  cli
    .command('trace')
    .description("print a run's trace table; stdin is the program's input")
    .argument('<file>', 'a .pas or .dpr file; - is stdin')
    .option('--json', 'print a line of JSON for each statement')
    .addOption(
      new Option('--columns <list>', 'the variables and expressions to follow, such as "i, a[i]"')
        .argParser(splitList)
        .conflicts('json'),
    )
    .option(
      '--max-steps <count>',
      `stop after this many statements (default: ${DEFAULT_MAX_STEPS})`,
      parseCount,
    )
    .option('--max-time <time>', 'stop at this virtual time (default: 60s)', flagParser(parseDuration))
    .option('--seed <number>', 'what Randomize sets', flagParser(parseSeed))
    .addOption(dialectFlag())
    .addOption(languageFlag('the language of the headings and of error messages'))
    .action(traceFile);
}
