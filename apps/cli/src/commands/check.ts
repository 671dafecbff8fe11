import type { Command } from 'commander';
import type { Dialect, Language } from 'pc2005/base';
import { compile } from 'pc2005/pascal';
import { complain, reportFailure } from '../failure.ts';
import { dialectFlag, languageFlag } from '../flags.ts';
import { openSource, reportPascalError } from '../pascal-source.ts';

interface CheckFlags {
  readonly lang: Language;
  readonly dialect?: Dialect;
}

async function check(files: string[], { lang, dialect }: CheckFlags): Promise<void> {
  for (const file of files) {
    try {
      const { name, root, folder } = await openSource(file);
      const { errors, loader } = compile(name, folder, false, dialect);
      for (const note of loader.compilation.notes) complain(`note: ${note[lang]}`, 0);
      for (const error of errors) reportPascalError(error, root, lang);
    } catch (error) {
      reportFailure(error, file);
    }
  }
}

export function addCheck(cli: Command): void {
  cli
    .command('check')
    .description('compile Pascal without running it')
    .argument('<file...>', 'programs or units; - is stdin')
    .addOption(dialectFlag())
    .addOption(languageFlag())
    .action(check);
}
