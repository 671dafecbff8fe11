// `npm run corpus -- FOLDER [PICTURES] [FLAGS]` runs every Pascal program under a folder, and ranks the reasons
// for failure. docs/pascal.md describes the flags.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CompileError, pascalProgram } from 'pc2005/pascal';
import { type FormsVisit, reportOnForms, visitForms } from './forms.ts';
import { compilesAsTurbo } from './free-pascal.ts';
import { type NativeRun, requireRoot, runNatively } from './native-run.ts';
import { type Found, type Kind, firstOfEach, folderAt } from './programs.ts';
import { placeIn, ranked, share, withoutHint } from './ranking.ts';
import { usesStandardUnits } from './standard-units.ts';
import { visit } from './visit.ts';

/** Plausible answers for a program whose window takes keys for something else. */
const PIPED = { text: '3\n'.repeat(200), closed: true };

interface Failure {
  readonly reason: string;
  readonly place: string;
  readonly hasStarted: boolean;
  readonly native?: NativeRun;
}

const { values: flags, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    turbo: { type: 'boolean' },
    delphi: { type: 'boolean' },
    rewind: { type: 'boolean' },
    all: { type: 'boolean' },
    native: { type: 'boolean' },
    list: { type: 'boolean' },
    most: { type: 'string' },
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
    reason: withoutHint(reason),
    place: placeIn(file, at),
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
    if (!failure) return undefined;
    const native = flags.native && found.kind === 'text' ? runNatively(file) : undefined;
    const remark = native ? ` [Free Pascal: ${native.remark}]` : '';
    return { ...failed(`at run time: ${failure.phrase.en}${remark}`, failure, true), native };
  } catch (error) {
    return error instanceof CompileError
      ? failed(error.message, error, false)
      : failed(`CRASH ${(error as Error).stack}`, { line: 0 }, false);
  }
}

function report(kind: Kind, outcomes: readonly (Failure | undefined)[]): string {
  const failures = outcomes.flatMap((failure) => failure ?? []);
  for (const [reason, all] of ranked(failures))
    console.log(
      `${String(all.length).padStart(4)} [${kind}] ${reason}\t${flags.all ? all.join(' ') : all[0]}`,
    );
  const ran = outcomes.length - failures.length;
  const refused = failures.filter(({ hasStarted }) => !hasStarted);
  const outside = refused.filter(({ reason }) => reason.startsWith('not supported'));
  const lines = [
    `${kind}: ${ran} of ${outcomes.length} ran, ${Math.round((ran / outcomes.length) * 100)}%; ` +
      `${refused.length} did not compile, ${outside.length} of them as not supported`,
  ];
  if (flags.turbo) lines.push(`  started: ${share(outcomes.length - refused.length, outcomes.length)}`);
  if (flags.native && kind === 'text') {
    const alike = failures.filter(({ native }) => native?.hasFailed).length;
    lines.push(
      `  met a run-time error in Free Pascal too: ${alike}; with those that ran: ${share(ran + alike, outcomes.length)}`,
    );
  }
  return lines.join('\n');
}

function isWanted(found: Found): boolean {
  if (flags.turbo && !(isDos(found) && compilesAsTurbo(found.file))) return false;
  return !flags.delphi || isStandardProject(found);
}

function runAll(programs: readonly Found[]): void {
  if (pictures) mkdirSync(pictures, { recursive: true });
  const outcomes = new Map<Kind, (Failure | undefined)[]>();
  for (const found of programs)
    outcomes.set(found.kind, [...(outcomes.get(found.kind) ?? []), attempt(found)]);
  console.log([...outcomes].map(([kind, each]) => report(kind, each)).join('\n'));
  if (flags.delphi) console.log(reportOnForms(formsVisits));
}

if (!root)
  throw new Error(
    'usage: npm run corpus -- FOLDER [PICTURES] [--turbo [--native]] [--delphi] [--most N] [--list] [--rewind] [--all]',
  );
if (flags.most !== undefined && !/^[1-9]\d*$/.test(flags.most))
  throw new Error(`--most takes a whole number from 1, not "${flags.most}"`);
if (flags.native && !flags.turbo) throw new Error('--native needs --turbo');
if (flags.native) requireRoot();
const chosen = firstOfEach(resolve(root), Number(flags.most ?? Infinity), isWanted);
if (flags.list) for (const { kind, file } of chosen) console.log(`${kind}\t${file}`);
else runAll(chosen);
