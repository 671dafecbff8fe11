import type { Command } from 'commander';
import { reportFailure } from '../failure.ts';
import { dialectFlag, languageFlag } from '../flags.ts';
import type { GradeFlags } from '../grading.ts';
import { displayName } from '../input.ts';

/** Its code is loaded only now, so that the other commands start without it. */
async function grade(task: string, files: string[], flags: GradeFlags): Promise<void> {
  const { gradeClass } = await import('../grading.ts');
  await gradeClass(task, files, flags).catch((error: unknown) => reportFailure(error, displayName(task)));
}

export function addGrade(cli: Command): void {
  cli
    .command('grade')
    .description("mark pupils' programs by a task's tests")
    .argument('<task>', 'a lesson file with task and test blocks')
    .argument('<file...>', 'programs, handed-in files, texts with links, folders or zips; - is stdin')
    .option('--json', 'print a line of JSON for each pupil')
    .option('--csv <file>', 'also save the table for Excel; - is stdout')
    .addOption(dialectFlag())
    .addOption(languageFlag('the language of remarks and of the CSV'))
    .action(grade);
}
