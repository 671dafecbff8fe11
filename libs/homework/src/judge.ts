import { type Phrase, PhrasedError, decodeText, excerpt, phrase, phraseOf, problem } from 'pc2005/base';
import type { Surface } from 'pc2005/graphabc';
import { type Setback, type Trial, readTrials, runTrial } from 'pc2005/lessons';
import { CompileError, type PascalProcess, type PascalProgram, type Place, callStack } from 'pc2005/pascal';
import { type Script, type SharedMoment, type Work, printScript } from 'pc2005/session';
import { type Assignment, OUTPUT_FILE, type Solution } from './assignment.ts';
import { type Difference, firstDifference } from './compare.ts';
import type { Outcome, Result } from './outcome.ts';
import { croppedToField, differingPixels, readPicture } from './pictures.ts';
import { type Ending, Stand, compiledFor, fieldText } from './stand.ts';
import { type Test, timeWords } from './task.ts';

/** An endless loop is opened this far in: inside the loop, and yet at once. */
const STEPS_INTO_LOOP = 20_000;
const OF_SETBACK: Readonly<Record<Setback['kind'], Result>> = {
  compile: 'compile',
  crash: 'error',
  endless: 'time',
  wrong: 'wrong',
};
/** What a teacher's own program may write for one test, give or take. */
const MOST_EXPECTED = 1_000_000;
const PROMPTS = phrase(
  'ответ верен, но приглашения вроде «Введите число» нужно убрать: сравнивается весь вывод',
  'the answer is right, but prompts such as "Enter a number" must go: all of the output is compared',
);
const FLOOD = phrase('программа выводит без конца', 'the program writes without end');
const WAITS = phrase('программа ждёт ещё ввода', 'the program waits for more input');

const placeOf = ({ file, line, column }: Place): Place => ({ file, line, column });

function momentOf(program: PascalProgram, script: Script, position: number): () => SharedMoment {
  return () => ({ text: printScript({ ...script, files: program.usedFiles!() }), position });
}

/** How a run went wrong, whatever the test wanted of it. */
function mishapOf({ process }: Stand, ending: Ending, timeMs: number): Outcome | undefined {
  const { failure } = process;
  if (failure) return { result: 'error', cause: failure.phrase, place: placeOf(failure) };
  if (ending !== 'time' && ending !== 'flood') return undefined;
  const [frame] = callStack(process.vm);
  const limit = timeWords(timeMs);
  const slow = phrase(
    `программа не уложилась в ${limit.ru}: цикл не кончается или способ слишком медленный`,
    `the program took over ${limit.en}: a loop has no end, or the method is too slow`,
  );
  return { result: ending, cause: ending === 'time' ? slow : FLOOD, place: frame && placeOf(frame.at) };
}

/** Olympiad habit writes to `output.txt`, and that counts as the output. So does the one file of a silent program. */
export function outputOf({ run, process }: Stand): string {
  const { transcript } = run.machine.console;
  const texts = process.fileWork().written.filter(({ isText }) => isText);
  const isOnlyFile = texts.length === 1 && !transcript.trim();
  const file = isOnlyFile ? texts[0] : texts.find(({ path }) => path.toLowerCase() === OUTPUT_FILE);
  return file ? decodeText(file.bytes) : transcript;
}

function differenceWords(expected: string, actual: string, difference: Difference): Phrase {
  const [wanted, got] = [
    expected.slice(difference.expected.start, difference.expected.end),
    actual.slice(difference.actual.start, difference.actual.end),
  ].map((text) => excerpt(text));
  if (!got)
    return actual.trim()
      ? phrase('вывод кончился слишком рано', 'the output ends too soon')
      : phrase('программа ничего не вывела', 'the program wrote nothing');
  if (!wanted) return phrase(`в конце вывода лишнее: «${got}»`, `the output goes on too long: "${got}"`);
  if (!wanted.trim() || !got.trim())
    return phrase('пробелы или переводы строк стоят не так', 'spaces or line breaks are not as expected');
  return phrase(`ожидалось «${wanted}», а выведено «${got}»`, `expected "${wanted}", but it wrote "${got}"`);
}

function byOutput(stand: Stand, ending: Ending, { expected }: Test, { task }: Assignment): Outcome {
  const actual = outputOf(stand);
  const difference = firstDifference(expected, actual, task);
  if (!difference) return { result: 'ok', expected, actual };
  if (actual !== stand.answer && !firstDifference(expected, stand.answer, task))
    return task.allowsPrompts
      ? { result: 'ok', expected, actual }
      : { result: 'wrong', cause: PROMPTS, expected, actual, difference };
  const ofAnswer = task.allowsPrompts && stand.answer.trim() && firstDifference(expected, stand.answer, task);
  if (ofAnswer) {
    const cause = differenceWords(expected, stand.answer, ofAnswer);
    return { result: 'wrong', cause, expected, actual: stand.answer, difference: ofAnswer };
  }
  const isCutShort = ending === 'waiting' && difference.actual.start === difference.actual.end;
  return {
    result: 'wrong',
    cause: isCutShort ? WAITS : differenceWords(expected, actual, difference),
    expected,
    actual,
    difference,
  };
}

function byPicture({ run }: Stand, expectedPicture: Surface): Outcome {
  const actual = run.machine.frame();
  const pictures = { expectedPicture, actualPicture: () => actual };
  const [wanted, got] = [expectedPicture, actual].map(({ width, height }) => `${width}×${height}`);
  if (wanted !== got)
    return {
      ...pictures,
      result: 'wrong',
      cause: phrase(
        `окно должно быть ${wanted}, а оно ${got}`,
        `the window must be ${wanted}, but is ${got}`,
      ),
    };
  const { count, first } = differingPixels(expectedPicture, actual);
  if (!first) return { ...pictures, result: 'ok' };
  const cause = phrase(
    `точек не того цвета: ${count}, первая — (${first.x}, ${first.y})`,
    `pixels of a wrong colour: ${count}, the first at (${first.x}, ${first.y})`,
  );
  return { ...pictures, result: 'wrong', cause, differingPixel: first };
}

/** Only the test's own field counts, and not one that the program has made for itself. */
function byField(
  { run: { machine } }: Stand,
  ending: Ending,
  { input }: Test,
  assignment: Assignment,
): Outcome {
  const actualPicture = (): Surface => croppedToField(machine.frame());
  const { fieldVerdict } = machine;
  const unset = phrase(
    'программа должна брать поле командой Task',
    'the program must take its field with Task',
  );
  const cause =
    fieldVerdict?.source === fieldText(assignment, [input])
      ? fieldVerdict.shortfall
      : ending === 'waiting' && !fieldVerdict
        ? WAITS
        : unset;
  return { result: cause ? 'wrong' : 'ok', cause, actualPicture };
}

const drawnByModel = new WeakMap<Assignment, Map<Test, Surface>>();

/** Runs the teacher's program to its end, or throws why it has not got there. */
export function* runOwn(assignment: Assignment, own: Solution, test: Test, seed?: number): Work<Stand> {
  const stand = new Stand(yield* compiledFor(assignment, own, test), seed);
  if (seed !== undefined) stand.run.machine.random.Randomize();
  const { timeMs } = assignment.task;
  const mishap = mishapOf(stand, yield* stand.play(timeMs, MOST_EXPECTED), timeMs);
  if (!mishap) return stand;
  throw mishap.place ? new CompileError(mishap.place, mishap.cause!) : new PhrasedError(mishap.cause!);
}

export function* expectedPictureOf(assignment: Assignment, test: Test): Work<Surface> {
  const known = drawnByModel.get(assignment) ?? new Map<Test, Surface>();
  drawnByModel.set(assignment, known);
  if (known.has(test)) return known.get(test)!;
  const file = test.expected.trim();
  const { model } = assignment;
  if (!file && !model)
    throw problem(
      'для картинки нужен её файл или решение учителя',
      "a picture test needs its file, or the teacher's solution",
    );
  const picture = file
    ? readPicture(file, assignment.require(file))
    : (yield* runOwn(assignment, model!, test)).run.machine.frame();
  known.set(test, picture);
  return picture;
}

export function trialOf({ input, line = 0 }: Test, main: string, program?: PascalProgram): Trial {
  const lines = input.split('\n').map((_, index) => line + 1 + index);
  const [trial, second] = readTrials({ text: input, lines, line }, main, program?.dialect);
  if (second) throw problem('в тесте один сценарий, без ---', 'a test has one script, with no ---');
  if (!trial.script.steps.some(({ kind }) => kind === 'expect'))
    throw problem(
      'сценарий ничего не проверяет: нужна строка expect или holds',
      'the script checks nothing: it needs an expect or a holds',
    );
  return { ...trial, script: { ...trial.script, program: main } };
}

function* byScript(program: PascalProgram, test: Test): Work<Outcome> {
  const trial = trialOf(test, program.name, program);
  const started: PascalProcess[] = [];
  const start: PascalProgram['start'] = (machine) => {
    started.push(program.start(machine) as PascalProcess);
    return started.at(-1)!;
  };
  const setback = yield* runTrial({ ...program, start }, trial);
  const [{ vm }] = started;
  const actualPicture = vm.machine.display === 'graph' ? () => vm.machine.frame() : undefined;
  const script = { ...trial.script, steps: trial.script.steps.filter(({ kind }) => kind !== 'expect') };
  const moment = momentOf(
    program,
    script,
    setback?.kind === 'endless' ? Math.min(vm.steps, STEPS_INTO_LOOP) : vm.steps,
  );
  if (!setback) return { result: 'ok', actualPicture, moment };
  const { kind, phrase: cause, place, wanted, got } = setback;
  return {
    result: OF_SETBACK[kind],
    cause,
    place: place && placeOf(place),
    expected: wanted,
    actual: got,
    actualPicture,
    moment,
  };
}

function* byRun(assignment: Assignment, program: PascalProgram, test: Test): Work<Outcome> {
  const picture = test.kind === 'picture' ? yield* expectedPictureOf(assignment, test) : undefined;
  const { timeMs } = assignment.task;
  const stand = new Stand(program);
  const ending = yield* stand.play(timeMs, test.expected.length);
  const compared = picture
    ? byPicture(stand, picture)
    : (test.kind === 'field' ? byField : byOutput)(stand, ending, test, assignment);
  const mishap = mishapOf(stand, ending, timeMs);
  const writer =
    !mishap &&
    compared.difference &&
    compared.actual === stand.run.machine.console.transcript &&
    stand.writerOf(compared.difference.actual.start);
  const isEndless = ending === 'time' || ending === 'flood';
  // The debugger stands before the statement that is to blame.
  const position = isEndless
    ? Math.min(stand.steps, STEPS_INTO_LOOP)
    : Math.max((writer || stand.steps) - 1, 0);
  return { ...compared, ...mishap, moment: momentOf(program, { ...stand.header, steps: [] }, position) };
}

/** Throws only for a fault of the task. Whatever the solution does is an outcome. */
export function* judge(assignment: Assignment, solution: Solution, test: Test): Work<Outcome> {
  yield* assignment.supplies();
  const expected = test.kind === 'output' ? test.expected : undefined;
  let program: PascalProgram;
  try {
    program = yield* compiledFor(assignment, solution, test);
  } catch (error) {
    return {
      result: 'compile',
      cause: phraseOf(error),
      place: error instanceof CompileError ? placeOf(error) : undefined,
      expected,
    };
  }
  try {
    return yield* test.kind === 'script' ? byScript(program, test) : byRun(assignment, program, test);
  } catch (error) {
    if (error instanceof PhrasedError) throw error;
    // Even a fault of the PC's own, met by one program, must leave the class its marks.
    return { result: 'error', cause: phraseOf(error), expected };
  }
}
