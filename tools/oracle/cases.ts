import { readFileSync, readdirSync } from 'node:fs';
import type { Dialect } from 'pc2005/base';
import { randomProgram } from './random-program.ts';

/** The dialects whose own compiler can be asked. */
export const REAL_DIALECTS: readonly Dialect[] = ['turbo', 'delphi', 'pabcnet'];

export interface OracleCase {
  /** The programs file, or `generated`. */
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
const GENERATED = 100;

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

export function oracleCases(): OracleCase[] {
  const written = readdirSync(FOLDER).flatMap((file) =>
    programsIn(file, readFileSync(new URL(file, FOLDER), 'utf8')),
  );
  const generated = Array.from({ length: GENERATED }, (_, seed) => ({
    file: 'generated',
    title: String(seed),
    name: `generated ${seed}`,
    source: randomProgram(seed),
  }));
  return [...written, ...generated];
}
