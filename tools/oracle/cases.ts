import { readFileSync, readdirSync } from 'node:fs';
import type { Dialect } from 'pc2005/base';
import { randomDataProgram } from './random-data-program.ts';
import { randomProgram } from './random-program.ts';
import { randomQueryProgram } from './random-query-program.ts';

/** The dialects whose own compiler can be asked. */
const REAL_DIALECTS: readonly Dialect[] = ['turbo', 'delphi', 'pabcnet'];

export interface OracleCase {
  /** The programs file, or a generator's name. */
  readonly file: string;
  /** What the file's expected outcomes call this case. */
  readonly title: string;
  readonly name: string;
  readonly source: string;
  readonly input?: string;
  /** Without one, we guess the dialect, and Free Pascal runs in Delphi mode. */
  readonly dialect?: Dialect;
}

const FOLDER = new URL('programs/', import.meta.url);

/** `strings.turbo.delphi.pas` is run in both of the dialects that it names. */
function dialectsOf(file: string): Dialect[] {
  return file
    .split('.')
    .slice(1, -1)
    .map((word) => {
      const dialect = REAL_DIALECTS.find((each) => each === word);
      if (!dialect) throw new Error(`${file}: "${word}" is none of ${REAL_DIALECTS.join(', ')}`);
      return dialect;
    });
}

/** A file holds several programs, each under a line `//// name`, with its input after `<`. */
export function programsIn(file: string, text: string): OracleCase[] {
  const dialects = dialectsOf(file);
  const parts = text.split(/^\/\/\/\/ /m).slice(1);
  return parts.flatMap((part) => {
    const lineEnd = part.indexOf('\n');
    const [, heading, input] = /^(.*?)(?: < (".*"))?$/.exec(part.slice(0, lineEnd))!;
    const program = { file, source: part.slice(lineEnd + 1), input: input && JSON.parse(input) };
    return (dialects.length > 0 ? dialects : [undefined]).map((dialect) => {
      const title = dialects.length > 1 ? `${heading} (${dialect})` : heading;
      return { ...program, dialect, title, name: `${file}: ${title}` };
    });
  });
}

function generated(
  file: string,
  count: number,
  programOf: (seed: number) => string,
  dialect?: Dialect,
): OracleCase[] {
  return Array.from({ length: count }, (_, seed) => ({
    file,
    title: String(seed),
    name: `${file} ${seed}`,
    source: programOf(seed),
    dialect,
  }));
}

export function oracleCases(): OracleCase[] {
  const written = readdirSync(FOLDER).flatMap((file) =>
    programsIn(file, readFileSync(new URL(file, FOLDER), 'utf8')),
  );
  return [
    ...written,
    ...generated('generated', 100, randomProgram),
    ...generated('generated-data', 20, randomDataProgram),
    ...generated('generated-queries', 20, randomQueryProgram, 'pabcnet'),
  ];
}
