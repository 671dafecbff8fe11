import {
  type Dialect,
  type Phrase,
  PhrasedError,
  baseName,
  decodeText,
  encodeText,
  phrase,
  problem,
} from 'pc2005/base';
import type { DiskFile } from 'pc2005/machine';
import { CompileError, type Folder, type PascalProgram, compile, pascalProgram } from 'pc2005/pascal';
import { dialectOf, isPascal } from 'pc2005/programs';
import { ScriptError, type Work, asPart, awaitingParts, finish } from 'pc2005/session';
import { answered, applyAnswer } from './answer.ts';
import { type FencedBlock, type Lesson, type Outline, inBlock, parseLesson } from './lesson.ts';
import { homeOf, isSamePath, resolvePath, subfolder } from './paths.ts';
import { type Setback, type Trial, readTrials, runTrial, setbackWords } from './trial.ts';

/** An `exercise` block, and the blocks that belong to it. */
export interface ExerciseBlocks {
  /** Its place among the lesson's exercises, from 0. */
  readonly index: number;
  readonly block: FencedBlock;
  readonly hints: FencedBlock[];
  answer?: FencedBlock;
}

/** Hints and answers belong to the exercise before them, or to their page's first if they stand above it. */
export function exercisesOf({ pages }: Outline): ExerciseBlocks[] {
  const exercises: ExerciseBlocks[] = [];
  for (const { pieces } of pages) {
    const blocks = pieces.flatMap((piece) => (piece.token ? [] : [piece]));
    const own = blocks.filter(({ kind }) => kind === 'exercise');
    const first = exercises.length;
    exercises.push(...own.map((block, offset) => ({ index: first + offset, block, hints: [] })));
    for (const block of blocks) {
      const before = own.filter(({ line }) => line < block.line).length;
      const owner = own.length > 0 ? exercises[first + Math.max(before - 1, 0)] : exercises.at(-1);
      if (owner && block.kind === 'hint') owner.hints.push(block);
      if (owner && block.kind === 'answer') owner.answer ??= block;
    }
  }
  return exercises;
}

function* runCompiled(build: () => PascalProgram, trial: Trial): Work<Setback | undefined> {
  try {
    return yield* runTrial(yield* awaitingParts(build), trial);
  } catch (error) {
    if (!(error instanceof PhrasedError)) throw error;
    const place =
      error instanceof CompileError
        ? { file: error.file, line: error.line, column: error.column }
        : undefined;
    return { kind: 'compile', phrase: error.phrase, place };
  }
}

/** Runs trials in turn, to the first setback. */
function* runTrials(trials: readonly Trial[], programFor: (trial: Trial) => PascalProgram): Work<Verdict> {
  for (const [passed, trial] of trials.entries()) {
    const setback = yield* asPart(
      runCompiled(() => programFor(trial), trial),
      passed,
      trials.length,
    );
    if (setback) return { passed, total: trials.length, setback };
    yield (passed + 1) / trials.length;
  }
  return { passed: trials.length, total: trials.length };
}

/** A student never sees a checker, so its variable's name says nothing that the trial's mark does not. */
function withoutName(setback: Setback): Setback {
  const { wanted = '', got = '' } = setback;
  const [name] = /^\w+ = /.exec(wanted) ?? [];
  if (!name || !got.startsWith(name) || got.includes('\n')) return setback;
  return { ...setback, wanted: wanted.slice(name.length), got: got.slice(name.length) };
}

export interface Verdict {
  /** How many trials came out right before the setback. */
  readonly passed: number;
  readonly total: number;
  /** Absent if the exercise is passed. */
  readonly setback?: Setback;
}

/** The strings in a source that look like the names of files. */
export const namedFiles = (source: string): string[] =>
  [...source.matchAll(/'([^'\n]*)'/g)].map(([, text]) => text).filter((text) => /.\.\w+$/.test(text));

/** An exercise with its files at hand. The constructor throws a `ScriptError` if it cannot be set. */
export class Exercise {
  /** The file that the student changes, and the program that it is part of, as they are named in the copy. */
  readonly file: string;
  readonly main: string;
  /** The file's text before the student has touched it. */
  readonly original: string;
  readonly trials: readonly Trial[];
  /** The one that the lesson's `keys` block names. A trial may name another. */
  private readonly dialect?: Dialect;
  /** The folders of the lesson's program and of the exercise's, relative to the lesson. */
  private readonly base: string;
  private readonly home: string;
  private readonly sources: readonly string[];

  /** `folder` is the lesson's. */
  constructor(
    { script }: Lesson,
    readonly blocks: ExerciseBlocks,
    private readonly folder: Folder,
  ) {
    const { block } = blocks;
    const program = script && isPascal(script.program) ? script.program : '';
    this.dialect = script && dialectOf(script);
    this.base = program && homeOf(program);
    const path = resolvePath(this.base, block.argument || baseName(program));
    const bytes = folder.read(path);
    if (!bytes) throw new ScriptError(block.line, missingFile(block.argument));
    const sourcesOf = (main: string): string[] => [
      ...compile(baseName(main), subfolder(folder, homeOf(main)), false, this.dialect).loader.sources.keys(),
    ];
    const shared = program ? sourcesOf(program) : [];
    const own = shared.find((source) => isSamePath(resolvePath(this.base, source), path));
    this.home = own ? this.base : homeOf(path);
    this.main = baseName(own ? program : path);
    this.file = own ?? this.main;
    this.sources = own ? shared : sourcesOf(path);
    this.original = decodeText(bytes);
    this.trials = readTrials(block, this.main, this.dialect);
    for (const trial of this.trials) {
      const checker = this.checkerOf(trial);
      if (checker && !folder.read(checker))
        throw new ScriptError(trial.line, missingFile(trial.script.program));
    }
  }

  /** The file's text with the model answer in it. */
  get solution(): string | undefined {
    const { answer } = this.blocks;
    return answer && inBlock(answer, () => answered(this.original, answer.text));
  }

  /** Where an editor opens the file: at the heading of the routine that the answer changes first. */
  get firstLine(): number {
    const before = this.original.split('\n');
    const after = applyAnswer(this.original, this.blocks.answer?.text ?? '').split('\n');
    const changed = before.findIndex((line, index) => line !== after[index]);
    const isHeading = (line: string, index: number): boolean =>
      index <= changed && /^(procedure|function)\s/i.test(line);
    return Math.max(before.findLastIndex(isHeading), 0) + 1;
  }

  /** What a student's copy consists of: the sources, the files that they name, and those that a run reads. */
  *files(): Work<DiskFile[]> {
    const home = subfolder(this.folder, this.home);
    const used = new Map<string, DiskFile>();
    const noting: Folder = {
      read(name) {
        const path = resolvePath('', name);
        const bytes = home.read(name);
        const isInside = !/^(\.\.)?\//.test(path);
        if (bytes && isInside && !used.has(path.toLowerCase())) used.set(path.toLowerCase(), { path, bytes });
        return bytes;
      },
    };
    const texts = this.sources.map((name) => decodeText(noting.read(name)!));
    for (const text of [...texts, this.blocks.answer?.text ?? ''])
      for (const name of namedFiles(text)) noting.read(name);
    const [plainRun] = readTrials({ text: '', lines: [], line: 0 }, this.main, this.dialect);
    const own = this.trials.filter((trial) => !this.checkerOf(trial));
    for (const trial of own.length > 0 ? own : [plainRun])
      yield* runCompiled(() => pascalProgram(this.main, noting, { dialect: dialectOf(trial.script) }), trial);
    return [...used.values()];
  }

  /** Whether a student gets this source. */
  hasSource(name: string): boolean {
    return this.sources.some((source) => isSamePath(source, name));
  }

  /** Tries a student's copy. What the copy lacks is taken from the lesson. */
  *check(copy: Folder): Work<Verdict> {
    const programs = new Map<string, PascalProgram>();
    const verdict = yield* runTrials(this.trials, (trial) => {
      const checker = this.checkerOf(trial);
      const dialect = dialectOf(trial.script);
      const key = JSON.stringify([checker, dialect]);
      if (!programs.has(key)) programs.set(key, this.build(copy, checker, dialect));
      return programs.get(key)!;
    });
    const { setback, passed } = verdict;
    const isCheckers = setback?.purpose && this.checkerOf(this.trials[passed]);
    return isCheckers ? { ...verdict, setback: withoutName(setback) } : verdict;
  }

  /** Tries the exercise with its file changed to this text. */
  checkText(text: string): Work<Verdict> {
    return this.check({ read: (name) => (isSamePath(name, this.file) ? encodeText(text) : undefined) });
  }

  /** The path of the program that a trial runs, if it is not the student's. */
  checkerOf({ script: { program } }: Trial): string | undefined {
    return isSamePath(baseName(program), this.main) || !isPascal(program)
      ? undefined
      : resolvePath(this.base, program);
  }

  private build(copy: Folder, checker: string | undefined, dialect?: Dialect): PascalProgram {
    const home = subfolder(this.folder, this.home);
    const own: Folder = { read: (name) => copy.read(name) ?? home.read(name) };
    if (!checker) return pascalProgram(this.main, own, { dialect });
    const beside = subfolder(this.folder, homeOf(checker));
    const read = (name: string): Uint8Array | undefined =>
      this.hasSource(name) ? own.read(name) : (beside.read(name) ?? own.read(name));
    return pascalProgram(baseName(checker), { read }, { dialect });
  }
}

function missingFile(name: string): Phrase {
  return name
    ? phrase(`нет файла ${name}`, `there is no file ${name}`)
    : phrase('после exercise нужно имя файла', 'exercise needs the name of a file');
}

/**
 * For tests of a lesson: what its exercise `index` (from 0) says to a student who makes `edit` in the file.
 * `folder` is the lesson's.
 */
export function tryExercise(
  text: string,
  folder: Folder,
  index: number,
  edit: (original: string) => string,
): Verdict {
  const lesson = parseLesson(text, 'en');
  const blocks = exercisesOf(lesson)[index];
  if (!blocks) throw problem(`в уроке нет задания ${index + 1}`, `the lesson has no exercise ${index + 1}`);
  const exercise = new Exercise(lesson, blocks, folder);
  return finish(exercise.checkText(edit(exercise.original)));
}

/** Runs the body of an `exercise` block on a program. Returns what went wrong, if anything. */
export function* checkExercise(name: string, folder: Folder, text: string): Work<Phrase | undefined> {
  try {
    const lines = text.split('\n').map((_, index) => index + 1);
    const { setback } = yield* runTrials(readTrials({ text, lines, line: 1 }, name), ({ script }) =>
      pascalProgram(name, folder, { dialect: dialectOf(script) }),
    );
    return setback && setbackWords(setback);
  } catch (error) {
    if (error instanceof PhrasedError) return error.phrase;
    throw error;
  }
}
