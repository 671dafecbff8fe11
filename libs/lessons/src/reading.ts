import { type Phrase, PhrasedError, encodeText, phrase, placedPhrase, problem } from 'pc2005/base';
import { Debugger, type TimedAction, absentLocal, timedActions } from 'pc2005/debugger';
import { deepCopy } from 'pc2005/machine';
import { type Folder, type PascalProgram, type Vm, pascalProgram } from 'pc2005/pascal';
import { dialectOf, isPascal, parseScript } from 'pc2005/programs';
import { type Header, ScriptError, type Work, awaitingParts, isWaiting } from 'pc2005/session';
import { Exercise, type ExerciseBlocks, exercisesOf } from './exercise.ts';
import { valueText, viewedExpression } from './expressions.ts';
import { parseFigure } from './figures/figure.ts';
import { type FencedBlock, type Lesson, type Page, type Piece, inBlock, linesOf } from './lesson.ts';
import { type Filler, type Markdown, filledMarkdown, filledText } from './markdown.ts';
import { locate } from './paths.ts';
import { type Question, readGuess, readQuiz } from './questions.ts';
import { type RoutineListing, routineListing } from './routines.ts';
import { type Viewpoint, Tour } from './tour.ts';

export interface LessonFault {
  readonly line: number;
  readonly phrase: Phrase;
}

/** Something on a page, with every value in it worked out. */
export type Part = { readonly line: number } & (
  | { readonly kind: 'prose' | 'teacher'; readonly text: Markdown }
  | { readonly kind: 'listing'; readonly routine: RoutineListing }
  /** `vm` is a copy, which nothing runs. */
  | { readonly kind: 'value'; readonly expression: string; readonly asBars: boolean; readonly vm: Vm }
  | { readonly kind: 'figure' | 'histogram' | 'search' | 'tree'; readonly block: FencedBlock }
  | { readonly kind: 'exercise'; readonly exercise: Exercise; readonly hints: readonly Markdown[] }
  | { readonly kind: 'fault'; readonly phrase: Phrase }
);

/** A page is shown a stage at a time, since what follows a question would give its answer away. */
export interface Stage {
  readonly parts: Part[];
  question?: Question;
  /** Where the debugger stands while this is the last stage shown. */
  viewpoint?: Viewpoint;
}

export interface ShownPage {
  readonly title: string;
  readonly stages: readonly Stage[];
  readonly faults: readonly LessonFault[];
}

/** A lesson's program, and the input that its `keys` block gives. */
export interface LessonProgram {
  readonly program: PascalProgram;
  readonly header: Header;
  readonly inputs: readonly TimedAction[];
}

/** Compiles a lesson's program, if it has one. `folder` is the lesson's. A `compiled` one is taken as it is. */
export function* loadLessonProgram(
  { script, keys }: Lesson,
  folder: Folder,
  compiled?: PascalProgram,
): Work<LessonProgram | undefined> {
  if (!script || !keys) return undefined;
  try {
    if (!isPascal(script.program))
      throw problem('программа урока — это файл на Паскале', "a lesson's program is a Pascal file");
    if (!folder.read(script.program))
      throw problem(`нет файла ${script.program}`, `there is no file ${script.program}`);
    const program =
      compiled ??
      (yield* awaitingParts(() =>
        pascalProgram(...locate(folder, script.program), { traced: true, dialect: dialectOf(script) }),
      ));
    return { program, header: script, inputs: yield* timedActions(program, script) };
  } catch (error) {
    if (!(error instanceof PhrasedError)) throw error;
    const line = linesOf(keys).find(({ text }) => /^\s*program\s/i.test(text))?.number ?? keys.line;
    throw new ScriptError(line, placedPhrase(error));
  }
}

/** A debugger of its own, at the start of a lesson's run or after the input of a viewpoint. */
export function debuggerFor({ program, header, inputs }: LessonProgram, given = inputs): Debugger {
  return new Debugger(program, header, [...given]);
}

/** A lesson without a program can still ask for `2 * 3`. */
function constantValue(expression: string): string {
  const program = pascalProgram('none.pas', {
    read: (name) => (name === 'none.pas' ? encodeText('begin end.') : undefined),
  });
  return valueText(new Debugger(program, { program: program.name, seed: 0, options: {} }).vm, expression);
}

/**
 * Works out what a lesson's pages show. It runs the program in a debugger that nobody else can reach,
 * so no figure and no truth depends on what a student does in theirs.
 */
export class Reading {
  private readonly pages: ShownPage[] = [];
  private readonly tour?: Tour;
  private readonly exercises: readonly ExerciseBlocks[];
  /** One job serves all who ask for pages, so it does no harm if one of them gives up half-way. */
  private readonly job = this.readAll();
  private stages: Stage[] = [];
  private faults: LessonFault[] = [];
  /** The watches that have had a value at some stage of this page, and those that have been complained of. */
  private readonly liveWatches = new Set<string>();
  private readonly deadWatches = new Set<string>();
  /** The guesses that wait for a `debug` block to give their truth. */
  private awaiting: { readonly block: FencedBlock; readonly stage: Stage; readonly before?: string }[] = [];

  constructor(
    readonly lesson: Lesson,
    private readonly folder: Folder,
    readonly program?: LessonProgram,
  ) {
    this.tour = program && new Tour(debuggerFor(program));
    this.exercises = exercisesOf(lesson);
  }

  *page(index: number): Work<ShownPage> {
    while (!this.pages[index]) {
      const step = this.job.next();
      if (step.done) break;
      yield isWaiting(step.value) ? step.value : this.pages.length / (index + 1);
    }
    return this.pages[index];
  }

  private *readAll(): Work<void> {
    for (const page of this.lesson.pages) {
      this.pages.push(yield* this.readPage(page));
      yield 0;
    }
  }

  private *readPage({ title, pieces, line }: Page): Work<ShownPage> {
    this.liveWatches.clear();
    this.stages = [{ parts: [] }];
    this.faults = [];
    this.tour?.turnPage();
    for (const piece of pieces) {
      try {
        if (piece.kind === 'debug') yield* this.drive(piece as FencedBlock);
        else yield* awaitingParts(() => this.readPiece(piece));
      } catch (error) {
        this.stage.parts.push({ kind: 'fault', ...this.noteFault(error, piece.line) });
      }
      if (piece.kind === 'debug') this.settleGuesses();
    }
    this.settleGuesses();
    this.stage.viewpoint = this.tour?.viewpoint;
    this.noteDeadWatches(line);
    return { title, stages: this.stages, faults: this.faults };
  }

  private get stage(): Stage {
    return this.stages.at(-1)!;
  }

  private needTour({ kind }: FencedBlock): Tour {
    if (this.tour) return this.tour;
    throw problem(
      `блоку ${kind} нужен блок keys с программой`,
      `a ${kind} block needs a keys block with a program`,
    );
  }

  private noteFault(error: unknown, line: number): LessonFault {
    if (!(error instanceof PhrasedError)) throw error;
    const fault = { line: error instanceof ScriptError ? error.line : line, phrase: error.phrase };
    this.faults.push(fault);
    return fault;
  }

  /** A watch on a local outlives its routine, unless the lesson removes it. */
  private noteDeadWatches(line: number): void {
    const { tour, liveWatches, deadWatches } = this;
    if (!tour) return;
    for (const source of tour.watches) {
      const cause = absentLocal(tour.session, source);
      if (!cause || liveWatches.has(source) || deadWatches.has(source)) continue;
      deadWatches.add(source);
      const words = phrase(
        `на этой странице наблюдение ${source} пусто: ${cause.ru}; уберите его командой unwatch`,
        `the watch ${source} is empty on this page: ${cause.en}; remove it with unwatch`,
      );
      this.faults.push({ line, phrase: words });
    }
  }

  private readonly fill: Filler = (expression, line) => {
    try {
      return this.tour?.value(expression) ?? constantValue(expression);
    } catch (error) {
      this.noteFault(error, line);
      return `{{${expression}}}`;
    }
  };

  private *drive(block: FencedBlock): Work<void> {
    const tour = this.needTour(block);
    for (const { text, number } of linesOf(block)) yield* tour.perform(text, number - 1);
  }

  private readPiece(piece: Piece): void {
    const { line } = piece;
    if (piece.token) this.stage.parts.push({ kind: 'prose', line, text: filledMarkdown(piece, this.fill) });
    else if (piece.kind === 'quiz') this.endStage(readQuiz(piece, this.fill));
    else if (piece.kind === 'predict')
      this.awaiting.push({
        block: piece,
        stage: this.endStage(),
        before: this.tour?.figure(piece.argument, 'en'),
      });
    else this.stage.parts.push(...this.partsOf(piece));
  }

  private endStage(question?: Question): Stage {
    const { stage } = this;
    stage.question = question;
    if (this.tour)
      for (const source of this.tour.watches)
        if (!absentLocal(this.tour.session, source)) this.liveWatches.add(source);
    stage.viewpoint = this.tour?.viewpoint;
    this.stages.push({ parts: [] });
    return stage;
  }

  private settleGuesses(): void {
    for (const { block, stage, before } of this.awaiting.splice(0)) {
      let truth: string | undefined;
      try {
        if (block.argument) truth = this.tour?.value(block.argument) ?? constantValue(block.argument);
      } catch (error) {
        stage.parts.push({ kind: 'fault', ...this.noteFault(error, block.line) });
      }
      stage.question = readGuess(block, truth, this.fill);
      if (stage.viewpoint && before === truth)
        stage.viewpoint = { ...stage.viewpoint, secret: block.argument };
    }
  }

  private partsOf(block: FencedBlock): Part[] {
    const { kind, line } = block;
    switch (kind) {
      case 'teacher':
        return [{ kind, line, text: filledMarkdown(block, this.fill) }];
      case 'listing': {
        const tour = this.needTour(block);
        const routine = routineListing(tour.session.program, block.argument);
        tour.offerRoutine(routine);
        return [{ kind, line, routine }];
      }
      case 'value': {
        const { vm } = this.needTour(block).session;
        const view = viewedExpression(block.argument);
        valueText(vm, view.expression);
        return [{ kind, line, ...view, vm: deepCopy(vm).value }];
      }
      case 'histogram':
        inBlock(block, () => parseScript(block.text, 'lesson.pas'));
        this.needTour(block).value(block.argument.split(/\s+/)[0]);
        return [{ kind, line, block }];
      case 'figure': {
        const text = filledText(block, this.fill);
        inBlock(block, () => parseFigure(block.argument, text, 0));
        return [{ kind, line, block: { ...block, text } }];
      }
      case 'search':
      case 'tree':
        return [{ kind, line, block: { ...block, text: filledText(block, this.fill) } }];
      case 'exercise': {
        const blocks = this.exercises.find((own) => own.block === block)!;
        const hints = blocks.hints.map((hint) => filledMarkdown(hint, this.fill));
        return [{ kind, line, exercise: new Exercise(this.lesson, blocks, this.folder), hints }];
      }
      default:
        if (this.exercises.some(({ hints, answer }) => answer === block || hints.includes(block))) return [];
        throw problem(`блок ${kind} не относится ни к какому заданию`, `this ${kind} belongs to no exercise`);
    }
  }
}
