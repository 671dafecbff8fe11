#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { addCheck } from './commands/check.ts';
import { addFlowchart } from './commands/flowchart.ts';
import { addGrade } from './commands/grade.ts';
import { addMove } from './commands/move.ts';
import { addPlay } from './commands/play.ts';
import { addReplay } from './commands/replay.ts';
import { addReport } from './commands/report.ts';
import { addRun } from './commands/run.ts';
import { addServe } from './commands/serve.ts';
import { addSolve } from './commands/solve.ts';
import { addTrace } from './commands/trace.ts';
import { BAD_INPUT, reportFailure } from './failure.ts';

const cli = new Command('pc2005').description('A virtual 2005 computer').exitOverride();
for (const add of [
  addServe,
  addPlay,
  addReplay,
  addRun,
  addTrace,
  addCheck,
  addFlowchart,
  addReport,
  addGrade,
  addSolve,
  addMove,
])
  add(cli);

// A reader such as `head` may leave before the output ends.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

try {
  await cli.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && BAD_INPUT;
  else reportFailure(error);
}
