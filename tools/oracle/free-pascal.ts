import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Outcome, outcomeOf } from './outcomes.ts';
import { inScratchFolder, runIn } from './scratch.ts';

const ERROR_REPORT = /(?:Runtime error \d+|An unhandled exception occurred) at \$[^]*/;

const decode = (bytes: Uint8Array, encoding: string): string => new TextDecoder(encoding).decode(bytes);

function encode(text: string, encoding: string): Uint8Array {
  const upperHalf = decode(
    Uint8Array.from({ length: 128 }, (_, index) => 128 + index),
    encoding,
  );
  return Uint8Array.from(text, (character) => {
    if (character < '\x80') return character.charCodeAt(0);
    if (!upperHalf.includes(character)) throw new Error(`${encoding} has no "${character}"`);
    return 128 + upperHalf.indexOf(character);
  });
}

function runCompiled(folder: string, input: string, encoding: string): Outcome {
  const { stdout, stderr, status } = runIn(folder, [join(folder, 'main')], encode(input, encoding));
  const printed = decode(stdout, encoding);
  const hasFailed = ERROR_REPORT.test(printed + decode(stderr, encoding));
  return outcomeOf(printed.replace(ERROR_REPORT, ''), hasFailed, status!);
}

/** Compiles a program with Free Pascal, and hands a function that runs it to `use`. */
export function withFreePascal<Result>(
  source: string,
  use: (run: (input?: string) => Outcome) => Result,
  flags: string[] = ['-Mdelphi'],
): Result {
  const encoding = flags.includes('-Mtp') ? 'ibm866' : 'windows-1251';
  return inScratchFolder((folder) => {
    writeFileSync(join(folder, 'main.pas'), encode(source, encoding));
    const { status, stdout } = runIn(folder, ['fpc', ...flags, '-Sg', '-Sc', '-v0', '-ve', 'main.pas']);
    if (status !== 0) throw new Error(decode(stdout, encoding));
    return use((input = '') => runCompiled(folder, input, encoding));
  });
}
