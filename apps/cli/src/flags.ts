import { Option } from 'commander';
import { DIALECTS, type Dialect, LANGUAGES, findDialect, unknownName } from 'pc2005/base';
import { flagParser } from './failure.ts';

export const languageFlag = (about = 'the language of error messages'): Option =>
  new Option('--lang <language>', about).choices(LANGUAGES).default('en');

function parseDialect(name: string): Dialect {
  const dialect = findDialect(name);
  if (dialect) return dialect;
  throw unknownName('неизвестный диалект', 'unknown dialect', name, [...DIALECTS]);
}

export const dialectFlag = (): Option =>
  new Option('--dialect <dialect>', 'the compiler to follow, instead of {$mode} or a guess')
    .choices(DIALECTS)
    .argParser(flagParser(parseDialect));
