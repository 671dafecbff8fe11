import type { Command } from 'commander';
import { writeFile } from 'node:fs/promises';
import { basename, extname, join, resolve } from 'node:path';
import { type Dialect, type Language, decodeText, placedMessage, unknownName } from 'pc2005/base';
import { CompileError } from 'pc2005/pascal';
import { isPascal } from 'pc2005/programs';
import {
  type Draft,
  type Recording,
  SECTIONS,
  type Section,
  TITLE_FIELDS,
  type TestInput,
  type TitleField,
  type TitleFields,
  draftReport,
  finishReport,
  readRecording,
  reportDocx,
  reportHtml,
  runsBeside,
} from 'pc2005/report';
import { MAX_SCRIPT_BYTES, ScriptError, finish, parseDuration, parseSeed } from 'pc2005/session';
import { BAD_INPUT, FAILED, UsageError, complain, flagParser, reportFailure } from '../failure.ts';
import { dialectFlag, languageFlag } from '../flags.ts';
import { displayName, readInput } from '../input.ts';
import { type PascalSource, openSource, reportPascalError } from '../pascal-source.ts';

interface ReportFlags extends TitleFields {
  readonly docx?: string;
  readonly html?: string;
  readonly keys?: readonly string[];
  readonly input?: readonly string[];
  readonly statement?: string;
  readonly without?: readonly Section[];
  readonly hexagon?: boolean;
  readonly seed?: number;
  readonly maxTime?: number;
  readonly dialect?: Dialect;
  readonly lang: Language;
}

const TITLE_HELP: Readonly<Record<TitleField, string>> = {
  institution: 'the school or university',
  subject: 'the subject',
  topic: "the coursework's topic",
  student: "the student's name",
  group: 'the group or class',
  supervisor: "the supervisor's name",
  town: 'the town',
  year: 'the year',
};

function parseSections(list: string): Section[] {
  return list.split(',').map((word) => {
    const section = SECTIONS.find((known) => known === word.trim().toLowerCase());
    if (section) return section;
    throw unknownName('нет раздела', 'there is no section', word, SECTIONS);
  });
}

const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];

async function readText(file: string): Promise<string> {
  const bytes = await readInput(file, MAX_SCRIPT_BYTES);
  if (bytes.length > MAX_SCRIPT_BYTES)
    throw new UsageError(`${displayName(file)} is over the limit of 16 MB`);
  return decodeText(bytes);
}

/** One that was named and cannot be read ends the command. One that only lay there is passed over. */
async function readRecordings(
  files: readonly string[],
  main: string,
  areNamed: boolean,
): Promise<Map<Recording, string> | undefined> {
  const recordings = new Map<Recording, string>();
  for (const file of files) {
    try {
      const script = readRecording(await readInput(file, MAX_SCRIPT_BYTES), main);
      recordings.set({ name: basename(displayName(file)), script }, displayName(file));
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      reportFailure(error, displayName(file), areNamed ? BAD_INPUT : 0);
      if (areNamed) return undefined;
    }
  }
  return recordings;
}

async function draftOf(
  { name, root, folder }: PascalSource,
  flags: ReportFlags,
  isFromStdin: boolean,
): Promise<Draft | undefined> {
  const areNamed = !!(flags.keys ?? flags.input);
  const found = areNamed || isFromStdin ? { recordings: [], inputs: [] } : runsBeside(name, folder);
  const inRoot = (names: readonly string[]): string[] => names.map((each) => join(root, each));
  const recordings = await readRecordings(flags.keys ?? inRoot(found.recordings), name, areNamed);
  if (!recordings) return undefined;
  const inputs: TestInput[] = [];
  for (const file of flags.input ?? inRoot(found.inputs))
    inputs.push({ name: file === '-' ? undefined : basename(file), text: await readText(file) });
  const { dialect, hexagon, seed, maxTime: maxMs, lang: language, without = [] } = flags;
  const sections = SECTIONS.filter((section) => !without.includes(section));
  const runs = { recordings: [...recordings.keys()], inputs, seed, maxMs };
  const draft = finish(draftReport({ main: name, folder, language, dialect, hexagon, sections, ...runs }));
  // A program that does not compile has its report all the same, but not the runs that were asked for.
  for (const error of draft.errors) {
    if (areNamed) reportPascalError(error, root);
    else complain(placedMessage({ ...error, file: join(root, error.file) }, 'en'), 0);
  }
  for (const { recording, error } of draft.failures) reportFailure(error, recordings.get(recording), FAILED);
  for (const warning of draft.warnings) complain(`note: ${warning.en}`, 0);
  return draft;
}

function checkFiles(file: string, { docx, html, keys = [], input = [], statement }: ReportFlags): void {
  const outputs = [docx, html].filter((output) => output !== undefined);
  const sources = [file, ...keys, ...input, ...(statement ? [statement] : [])];
  if (outputs.length === 0) throw new UsageError('name the file to write, with --docx or --html');
  if (docx === html) throw new UsageError('--docx and --html need different files');
  if (sources.filter((each) => each === '-').length > 1) throw new UsageError('only one file can be stdin');
  const isSource = (output: string): boolean =>
    isPascal(output) ||
    extname(output).toLowerCase() === '.dfm' ||
    sources.some((each) => resolve(each) === resolve(output));
  const precious = outputs.find((output) => output !== '-' && isSource(output));
  if (precious) throw new UsageError(`${precious} is a source, and is not written over`);
}

async function save(file: string, content: Uint8Array | string): Promise<void> {
  if (file === '-') process.stdout.write(content);
  else await writeFile(file, content);
}

async function report(file: string, flags: ReportFlags): Promise<void> {
  checkFiles(file, flags);
  const source = await openSource(file);
  const statement = flags.statement && (await readText(flags.statement));
  try {
    const draft = await draftOf(source, flags, file === '-');
    if (!draft) return;
    const whole = finishReport(draft, { title: flags, statement });
    if (flags.docx !== undefined) await save(flags.docx, await reportDocx(whole));
    if (flags.html !== undefined) await save(flags.html, reportHtml(whole));
  } catch (error) {
    if (!(error instanceof CompileError)) throw error;
    reportPascalError(error, source.root);
  }
}

export function addReport(cli: Command): void {
  const command = cli
    .command('report')
    .description("write a coursework's report: title, tables, flowcharts, screenshots, test runs and listing")
    .argument('<file>', 'a program or a unit; - is stdin')
    .option('--docx <file>', 'save it for Word; - is stdout')
    .option('--html <file>', 'save it as pages to print; - is stdout')
    .option('--keys <file>', 'a recording to play, with a screenshot at each mark; may be repeated', collect)
    .option(
      '--input <file>',
      'the input of a test run; may be repeated (with neither: the .keys and .in files beside the program)',
      collect,
    )
    .option('--statement <file>', "a text file with the task's statement");
  for (const field of TITLE_FIELDS)
    command.option(`--${field} <text>`, `on the title page: ${TITLE_HELP[field]}`);
  command
    .option('--without <sections>', `leave out some of ${SECTIONS.join(', ')}`, flagParser(parseSections))
    .option('--hexagon', "draw a for loop as the school's hexagon")
    .option('--seed <number>', 'what Randomize sets in a test run', flagParser(parseSeed))
    .option(
      '--max-time <time>',
      'stop a test run at this virtual time (default: 60s)',
      flagParser(parseDuration),
    )
    .addOption(dialectFlag())
    .addOption(languageFlag("the report's language").default('ru'))
    .action(report);
}
