import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Outcome, outcomeOf } from './outcomes.ts';
import { inScratchFolder, runIn } from './scratch.ts';

const WINDOWS_1251 = new TextDecoder('windows-1251');
const CHARACTERS = WINDOWS_1251.decode(Uint8Array.from({ length: 256 }, (_, code) => code));
const ERROR_REPORT = /(?:Runtime error \d+|An unhandled exception occurred) at \$[^]*/;

function toWindows1251(text: string): Uint8Array {
  return Uint8Array.from(text, (character) => {
    if (!CHARACTERS.includes(character)) throw new Error(`Windows-1251 has no "${character}"`);
    return CHARACTERS.indexOf(character);
  });
}

function runCompiled(folder: string, input: string): Outcome {
  const { stdout, stderr, status } = runIn(folder, [join(folder, 'main')], toWindows1251(input));
  const printed = WINDOWS_1251.decode(stdout);
  const hasFailed = ERROR_REPORT.test(printed + WINDOWS_1251.decode(stderr));
  return outcomeOf(printed.replace(ERROR_REPORT, ''), hasFailed, status!);
}

/** Compiles a program with Free Pascal, and hands a function that runs it to `use`. */
export function withFreePascal<Result>(
  source: string,
  use: (run: (input?: string) => Outcome) => Result,
  flags: string[] = ['-Mdelphi'],
): Result {
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'main.pas'), toWindows1251(source));
    const { status, stdout } = runIn(folder, ['fpc', ...flags, '-Sg', '-Sc', '-v0', '-ve', 'main.pas']);
    if (status !== 0) throw new Error(WINDOWS_1251.decode(stdout));
    return use((input = '') => runCompiled(folder, input));
  });
}
