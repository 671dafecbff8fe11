// `npm run corpus -- FOLDER [PICTURES] [--turbo] [--delphi] [--rewind] [--all]` runs every Pascal program under a folder,
// and ranks the reasons for failure. `--delphi` takes only projects with standard units, and clicks their buttons.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CompileError, pascalProgram } from 'pc2005/pascal';
import { type FormsVisit, reportOnForms, visitForms } from './forms.ts';
import { compilesAsTurbo } from './free-pascal.ts';
import { type Found, type Kind, folderAt, programsUnder } from './programs.ts';
import { usesStandardUnits } from './standard-units.ts';
import { visit } from './visit.ts';

/** Plausible answers for a program whose window takes keys for something else. */
const PIPED = { text: '3\n'.repeat(200), closed: true };

interface Failure {
  readonly reason: string;
  readonly place: string;
  readonly hasStarted: boolean;
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    turbo: { type: 'boolean' },
    delphi: { type: 'boolean' },
    rewind: { type: 'boolean' },
    all: { type: 'boolean' },
  },
});
const [root, pictures] = positionals;

const isDos = ({ kind }: Found): boolean => kind === 'text' || kind === 'BGI';
const isStandardProject = ({ kind, file }: Found): boolean =>
  kind === 'Delphi' && usesStandardUnits(basename(file), folderAt(dirname(file)));
const formsVisits: FormsVisit[] = [];

/** Gives nothing if the program ran. */
function attempt(found: Found): Failure | undefined {
  const { file } = found;
  const failed = (reason: string, at: { file?: string; line: number }, hasStarted: boolean): Failure => ({
    reason: reason.replace(/; did you mean.*/, ''),
    place: at.file && at.file !== basename(file) ? `${file} (${at.file}:${at.line})` : `${file}:${at.line}`,
    hasStarted,
  });
  try {
    const types = isDos(found);
    const program = pascalProgram(basename(file), folderAt(dirname(file)), types ? {} : { piped: PIPED });
    const { run, picture, hasStrayed } = visit(program, {
      types,
      looks: !!pictures,
      rewinds: !!flags.rewind,
    });
    if (picture) writeFileSync(join(pictures, `${file.replace(/\W+/g, '_').slice(-80)}.png`), picture);
    if (flags.delphi) formsVisits.push(visitForms(program));
    const { failure } = run.process;
    if (hasStrayed) return failed('a copy of the run ended otherwise', { line: 0 }, true);
    return failure && failed(`at run time: ${failure.phrase.en}`, failure, true);
  } catch (error) {
    return error instanceof CompileError
      ? failed(error.message, error, false)
      : failed(`CRASH ${(error as Error).stack}`, { line: 0 }, false);
  }
}

function report(kind: Kind, outcomes: readonly (Failure | undefined)[]): string {
  const failures = outcomes.flatMap((failure) => failure ?? []);
  const places = new Map<string, string[]>();
  for (const { reason, place } of failures) places.set(reason, [...(places.get(reason) ?? []), place]);
  for (const [reason, all] of [...places].sort((a, b) => b[1].length - a[1].length))
    console.log(
      `${String(all.length).padStart(4)} [${kind}] ${reason}\t${flags.all ? all.join(' ') : all[0]}`,
    );
  const ran = outcomes.length - failures.length;
  const refused = failures.filter(({ hasStarted }) => !hasStarted);
  const outside = refused.filter(({ reason }) => reason.startsWith('not supported'));
  return (
    `${kind}: ${ran} of ${outcomes.length} ran, ${Math.round((ran / outcomes.length) * 100)}%; ` +
    `${refused.length} did not compile, ${outside.length} of them as not supported`
  );
}

if (!root)
  throw new Error('usage: npm run corpus -- FOLDER [PICTURES] [--turbo] [--delphi] [--rewind] [--all]');
if (pictures) mkdirSync(pictures, { recursive: true });
const outcomes = new Map<Kind, (Failure | undefined)[]>();
for (const found of programsUnder(resolve(root))) {
  if (flags.turbo && !(isDos(found) && compilesAsTurbo(found.file))) continue;
  if (flags.delphi && !isStandardProject(found)) continue;
  outcomes.set(found.kind, [...(outcomes.get(found.kind) ?? []), attempt(found)]);
}
console.log([...outcomes].map(([kind, each]) => report(kind, each)).join('\n'));
if (flags.delphi) console.log(reportOnForms(formsVisits));
