import { readdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, sep } from 'node:path';
import { type Dialect, type Language, extensionOf, phrase } from 'pc2005/base';
import { MAX_ZIP_BYTES } from 'pc2005/drive';
import {
  Assignment,
  RESULTS,
  type Row,
  byName,
  causeWords,
  collect,
  envelopeKindOf,
  isLitter,
  marksCsv,
  modelWarning,
  passedOf,
  readHandout,
  remarksOf,
  requireSound,
  rollOf,
  rowOf,
  shownName,
} from 'pc2005/homework';
import { type DiskFile, printable } from 'pc2005/machine';
import { MAX_SCRIPT_BYTES, finish, scriptText } from 'pc2005/session';
import { BAD_INPUT, complain, reportFailure } from './failure.ts';
import { hostFolder } from './host-folder.ts';
import { readInput } from './input.ts';

export interface GradeFlags {
  readonly json?: boolean;
  readonly csv?: string;
  readonly dialect?: Dialect;
  readonly lang: Language;
}

const SKIPPED = phrase(
  'пропущен: это не программа, не сданная работа и не ссылка',
  'skipped: it is not a program, a handed-in file or a link',
);

/** A task's own file, or the one that was handed out, which has only the open tests. */
async function openTask(file: string, dialect: Dialect | undefined): Promise<Assignment> {
  const bytes = await readInput(file, MAX_SCRIPT_BYTES);
  const text = scriptText(bytes);
  const { name, task, folder } = envelopeKindOf(text)
    ? readHandout(text).assignment
    : Assignment.read(basename(file), bytes, hostFolder(dirname(file)));
  const assignment = new Assignment(name, { ...task, dialect: dialect ?? task.dialect }, folder);
  finish(requireSound(assignment));
  return assignment;
}

/** Links to folders are not followed, since they may go round. */
function pathsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .sort((a, b) => byName(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (isLitter(entry.isDirectory() ? `${entry.name}/` : entry.name)) return [];
      if (entry.isDirectory()) return pathsIn(path);
      return statSync(path, { throwIfNoEntry: false })?.isFile() ? [path] : [];
    });
}

async function readOne(path: string): Promise<DiskFile> {
  const bytes = await readInput(path, extensionOf(path) === '.zip' ? MAX_ZIP_BYTES : MAX_SCRIPT_BYTES);
  return { path: path === '-' ? 'stdin.txt' : path.replaceAll(sep, '/'), bytes };
}

/** The teacher's own files are no pupil's work, unless they are named. */
async function readClass(names: readonly string[], own: ReadonlySet<string>): Promise<DiskFile[]> {
  const files: DiskFile[] = [];
  for (const name of names) {
    try {
      const isFolder = name !== '-' && statSync(name).isDirectory();
      const paths = isFolder ? pathsIn(name).filter((path) => !own.has(realpathSync(path))) : [name];
      for (const path of paths) files.push(await readOne(path));
    } catch (error) {
      reportFailure(error, name);
    }
  }
  return files;
}

function ownFiles(file: string, { task }: Assignment): Set<string> {
  const names = [basename(file), task.file, task.solution, task.generator, ...task.data];
  const paths = names.flatMap((name) => (name ? join(dirname(file), name) : []));
  return new Set(
    paths.filter((path) => statSync(path, { throwIfNoEntry: false })).map((path) => realpathSync(path)),
  );
}

/** A test that the teacher's own solution fails is likely to fail everybody. */
function warnOfModel(assignment: Assignment, file: string, language: Language): void {
  const warning = finish(modelWarning(assignment));
  if (warning) complain(`${file}: ${warning[language]}`, 0);
}

function jsonOf({ entry, marks }: Row, language: Language): string {
  return JSON.stringify({
    file: entry.file,
    name: entry.name,
    passed: passedOf(marks),
    total: marks.length,
    verdicts: marks.map(({ result }) => RESULTS[result].verdict),
    causes: marks.map((mark) => (mark.result === 'ok' ? null : causeWords(mark)[language])),
    attempt: entry.attempt,
    attempts: entry.attempts,
    notes: entry.notes.map((note) => note[language]),
    problem: entry.problem?.[language],
  });
}

function lineOf(row: Row, nameWidth: number, language: Language): string {
  const { entry, marks } = row;
  const score = `${String(passedOf(marks)).padStart(String(marks.length).length)}/${marks.length}`;
  const signs = marks.map(({ result }) => RESULTS[result].sign).join('');
  const remarks = remarksOf(row)
    .map((words) => words[language])
    .join('; ');
  return printable(
    [shownName(entry).padEnd(nameWidth), score, signs, remarks].join('  ').replaceAll('\n', ' ').trimEnd(),
  );
}

export async function gradeClass(
  taskFile: string,
  names: string[],
  { json, csv, dialect, lang }: GradeFlags,
): Promise<void> {
  const assignment = await openTask(taskFile, dialect);
  const files = await readClass(names, ownFiles(taskFile, assignment));
  const { submissions, skipped } = finish(collect(files, assignment.main));
  for (const path of skipped) complain(`${path}: ${SKIPPED[lang]}`, 0);
  warnOfModel(assignment, taskFile, lang);
  if (submissions.length === 0) return complain('pc2005: there is no work to mark', BAD_INPUT);
  const entries = rollOf(submissions, assignment.id);
  const nameWidth = entries.reduce((most, entry) => Math.max(most, shownName(entry).length), 0);
  const rows = entries.map((entry) => {
    const row = finish(rowOf(assignment, entry));
    if (csv !== '-') console.log(json ? jsonOf(row, lang) : lineOf(row, nameWidth, lang));
    return row;
  });
  if (csv === undefined) return;
  const table = marksCsv(rows, assignment.task.tests.length, lang);
  if (csv === '-') process.stdout.write(table);
  else writeFileSync(csv, table);
}
