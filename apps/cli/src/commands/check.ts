import { type Command, Option } from 'commander';
import { LANGUAGES, type Language } from 'pc2005/base';
import { compile } from 'pc2005/pascal';
import { complain, reportFailure } from '../failure.ts';
import { openSource, reportPascalError } from '../pascal-source.ts';

export const languageFlag = (about = 'the language of error messages'): Option =>
  new Option('--lang <language>', about).choices(LANGUAGES).default('en');

async function check(files: string[], { lang }: { lang: Language }): Promise<void> {
  for (const file of files) {
    try {
      const { name, root, folder } = await openSource(file);
      const { errors, loader } = compile(name, folder);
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
    .addOption(languageFlag())
    .action(check);
}
