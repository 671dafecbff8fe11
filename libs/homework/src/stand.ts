// One run of a solution on one test. It is a script like any other, so the debugger can open it.
import { type Folder, PhrasedError, encodeText, phrase } from 'pc2005/base';
import { Disk, Run, TICKS_PER_MS } from 'pc2005/machine';
import { CONSOLE_FILE, type PascalProcess, type PascalProgram, pascalProgram } from 'pc2005/pascal';
import { withDialect } from 'pc2005/programs';
import { type Header, type Work, awaitingParts } from 'pc2005/session';
import { type Assignment, INPUT_FILE, type Solution, isFieldFile } from './assignment.ts';
import { type Written, withoutPrompts } from './prompts.ts';
import { type Test, hasTwoParts } from './task.ts';

const SLICE_MS = 10;
/** `Sleep` and an executor's moves are no work, but they too must end. */
const LONGEST_RUN_MS = 30 * 60_000;
/** Beyond twice what is expected: where a run is stopped, and what makes a flood of one that is out of time. */
const SPARE_OUTPUT = 100_000;
const SPARE_OUTPUT_IN_LOOP = 5000;

export type Ending = 'ended' | 'waiting' | 'failed' | 'time' | 'flood';

const withLastBreak = (text: string): string => (text && !text.endsWith('\n') ? `${text}\n` : text);

/** How many lines `fieldText` puts before the first field. */
export const FIELD_HEADING_LINES = 3;

/** Fields as an executor's file has them. Its statement must not look like the start of one. */
export function fieldText({ title }: Assignment, fields: readonly string[]): string {
  const trimmed = fields.map((field) => field.replace(/^\s*\n/, '').trimEnd());
  return `«${title.ru}»\nen: "${title.en}"\n\n${trimmed.join('\n\n')}\n`;
}

/** The test's own files first; then the task's data, the pupil's files, and the sources that the task gave. */
function* folderFor(assignment: Assignment, { folder }: Solution, { kind, input }: Test): Work<Folder> {
  const supplies = yield* assignment.supplies();
  const data = new Disk(supplies.data);
  const sources = new Disk(supplies.sources);
  // A script holds the answers, and is not for the program to read.
  const typed = encodeText(hasTwoParts(kind) ? withLastBreak(input) : '');
  function read(path: string): Uint8Array | undefined {
    const key = path.toLowerCase();
    if (kind === 'field' && isFieldFile(path)) return encodeText(fieldText(assignment, [input]));
    if (key === CONSOLE_FILE || (key === INPUT_FILE && !data.read(path))) return typed;
    return data.read(path)?.bytes ?? folder.read(path) ?? sources.read(path)?.bytes;
  }
  return { read, list: (path) => data.fileNames(path) };
}

export function* compiledFor(assignment: Assignment, solution: Solution, test: Test): Work<PascalProgram> {
  const folder = yield* folderFor(assignment, solution, test);
  if (!solution.folder.read(solution.main))
    throw new PhrasedError(phrase(`нет файла ${solution.main}`, `there is no file ${solution.main}`));
  return yield* awaitingParts(() =>
    pascalProgram(solution.main, folder, { dialect: assignment.task.dialect }),
  );
}

export class Stand {
  readonly header: Header;
  readonly run: Run;
  private readonly writes: Written[] = [];
  private linesRead = 0;

  constructor(
    readonly program: PascalProgram,
    seed = 0,
  ) {
    this.header = withDialect({ program: program.name, seed, options: { input: 'file' } }, program.dialect);
    this.run = new Run(program, seed, this.header.options, { isHeld: true });
    const { console } = this.run.machine;
    // Whatever is shown without being written is the echo of a line of input.
    let shown = 0;
    console.onWrite = (text) => this.writes.push({ text, step: this.steps, linesRead: this.linesRead });
    console.follower = {
      show: () => (this.linesRead = ++shown - this.writes.length),
      clear: () => undefined,
    };
  }

  get process(): PascalProcess {
    return this.run.process as PascalProcess;
  }

  get steps(): number {
    return this.process.vm.steps;
  }

  /** The number of the statement that wrote a character of the output, if any did. */
  writerOf(offset: number): number | undefined {
    let length = 0;
    return this.writes.find(({ text }) => (length += text.length) > offset)?.step;
  }

  /** The output without the words that ask for input. */
  get answer(): string {
    return withoutPrompts(this.writes, this.linesRead);
  }

  /** The limits are counts, so every computer gives the same ending. */
  *play(timeMs: number, expectedLength = 0): Work<Ending> {
    const { run } = this;
    const { clock, console } = run.machine;
    while (run.turn(LONGEST_RUN_MS, SLICE_MS) !== 'idle') {
      const share = (clock.ticks - clock.slept) / TICKS_PER_MS / timeMs;
      const excess = console.transcript.length - 2 * expectedLength;
      if (excess > (share > 1 ? SPARE_OUTPUT_IN_LOOP : SPARE_OUTPUT)) return 'flood';
      if (share > 1) return 'time';
      yield share;
    }
    if (run.status === 'exited') return run.process.failure ? 'failed' : 'ended';
    return run.wakeMs === Infinity ? 'waiting' : 'time';
  }
}
