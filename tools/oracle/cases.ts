import { readFileSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { randomProgram } from './random-program.ts';

export interface OracleCase {
  readonly name: string;
  readonly source: string;
  readonly input?: string;
}

const FOLDER = fileURLToPath(new URL('programs', import.meta.url));
export const EXPECTED_FILE: string = fileURLToPath(new URL('expected.json', import.meta.url));
const GENERATED = 100;

/** A file holds several programs, each under a line `//// name`, with its input after `<`. */
export function programsIn(file: string, text: string): OracleCase[] {
  return text
    .split(/^\/\/\/\/ /m)
    .slice(1)
    .map((part) => {
      const [title, input] = part.slice(0, part.indexOf('\n')).split(' < ');
      return {
        name: `${file}: ${title}`,
        source: part.slice(part.indexOf('\n') + 1),
        input: input && JSON.parse(input),
      };
    });
}

export function oracleCases(): OracleCase[] {
  const written = readdirSync(FOLDER).flatMap((file) =>
    programsIn(file, readFileSync(`${FOLDER}/${file}`, 'utf8')),
  );
  return [
    ...written,
    ...Array.from({ length: GENERATED }, (_, seed) => ({
      name: `generated ${seed}`,
      source: randomProgram(seed),
    })),
  ];
}
