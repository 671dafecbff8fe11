// What the PC does for a teacher who is writing a task.
import { type Phrase, PhrasedError, phrase, placedPhrase, problem } from 'pc2005/base';
import { ScriptError, type Work, asPart, checksum } from 'pc2005/session';
import type { Assignment, Solution } from './assignment.ts';
import { trialOf } from './by-script.ts';
import { marksOf, passedOf } from './marks.ts';
import { causeWords } from './outcome.ts';
import { expectedPictureOf, runOwn } from './own-run.ts';
import { untouchedField } from './preview.ts';
import { FIELD_HEADING_LINES } from './stand.ts';
import { withheldBlocks } from './task-text.ts';
import { MOST_TESTS, type Test } from './task.ts';
import { outputOf } from './verdicts.ts';

const FIELD_PLACE = /^test\.field:(\d+):\d+: /;

export const newTest = (input = '', isHidden = false): Test => ({
  kind: 'output',
  isHidden,
  input,
  expected: '',
});

const asTyped = (output: string): string => output.replace(/\r\n/g, '\n').trimEnd();

function aboutTest(index: number, { ru, en }: Phrase): Phrase {
  return phrase(`тест ${index + 1}: ${ru}`, `test ${index + 1}: ${en}`);
}

/** Gives an error the test's number and its line in the task's file. */
function* inTest<Result>(index: number, { line = 1 }: Test, work: () => Work<Result>): Work<Result> {
  try {
    return yield* work();
  } catch (error) {
    if (!(error instanceof PhrasedError)) throw error;
    throw new ScriptError(
      error instanceof ScriptError ? error.line : line,
      aboutTest(index, placedPhrase(error)),
    );
  }
}

function requireProgram(assignment: Assignment, path: string | undefined, absent: Phrase): Solution {
  if (path === undefined) throw new PhrasedError(absent);
  assignment.require(path);
  return assignment.programAt(path);
}

/** The tests, with the output that the teacher's solution gives. `first` is the first one's place in the task. */
export function* withModelOutputs(assignment: Assignment, tests: readonly Test[], first = 0): Work<Test[]> {
  const model = requireProgram(
    assignment,
    assignment.task.solution,
    phrase('сначала напишите своё решение', 'write your own solution first'),
  );
  const filled: Test[] = [];
  for (const [index, test] of tests.entries()) {
    const running = (): Work<string> => outputFor(assignment, model, test);
    const expected =
      test.kind === 'output'
        ? yield* asPart(inTest(first + index, test, running), index, tests.length)
        : test.expected;
    filled.push({ ...test, expected });
  }
  return filled;
}

function* outputFor(assignment: Assignment, own: Solution, test: Test, seed?: number): Work<string> {
  return asTyped(outputOf(yield* runOwn(assignment, own, test, seed)));
}

/** New hidden tests. The generator reads the test's number, and its random numbers follow from that and the seed. */
export function* generatedTests(assignment: Assignment, count: number, seed: number): Work<Test[]> {
  const { generator: path, tests } = assignment.task;
  const generator = requireProgram(
    assignment,
    path,
    phrase('сначала напишите генератор', 'write a generator first'),
  );
  if (tests.length + count > MOST_TESTS)
    throw problem(`тестов вышло бы больше ${MOST_TESTS}`, `there would be over ${MOST_TESTS} tests`);
  const made: Test[] = [];
  for (let number = tests.length + 1; made.length < count; number++) {
    // Neighbouring seeds would start Delphi's generator with nearly the same number.
    const scattered = parseInt(checksum(`${seed} ${number} ${seed}`), 16);
    const input = yield* asPart(
      outputFor(assignment, generator, newTest(String(number)), scattered),
      made.length,
      count,
    );
    made.push(newTest(input, true));
  }
  return yield* withModelOutputs(assignment, made, tests.length);
}

function* requireField(assignment: Assignment, test: Test): Work<void> {
  const { result, cause } = yield* untouchedField(assignment, test);
  if (result !== 'error') return;
  const [place = '', line = 0] = FIELD_PLACE.exec(cause!.en) ?? [];
  const within = Math.max(Number(line) - FIELD_HEADING_LINES, 0);
  const words = phrase(cause!.ru.slice(place.length), cause!.en.slice(place.length));
  throw new ScriptError((test.line ?? 0) + within, words);
}

/** Throws a `ScriptError` if the task cannot mark anybody. */
export function* requireSound(assignment: Assignment): Work<true> {
  const { tests } = assignment.task;
  if (tests.length === 0)
    throw new ScriptError(1, phrase('в задании нет ни одного теста', 'the task has no test'));
  yield* assignment.supplies();
  for (const [index, test] of tests.entries())
    yield* inTest(index, test, function* () {
      if (test.kind === 'script') trialOf(test, assignment.main);
      if (test.kind === 'picture') yield* expectedPictureOf(assignment, test);
      if (test.kind === 'field') yield* requireField(assignment, test);
    });
  return true;
}

const UNFILLED = phrase(
  'ожидаемый вывод пуст; его заполнит кнопка «Ответы по решению»',
  'the expected output is empty; "Answers from the solution" fills it in',
);
const isUnfilled = ({ kind, expected }: Test): boolean => kind === 'output' && !expected.trim();

/** The first test that the teacher's own solution fails, if there is such a solution. */
export function* modelWarning(assignment: Assignment): Work<Phrase | undefined> {
  const { task, model } = assignment;
  const marks = model ? yield* marksOf(assignment, model) : [];
  const failed = marks.findIndex(({ result }) => result !== 'ok');
  if (failed < 0) return undefined;
  if (marks[failed].result === 'wrong' && isUnfilled(task.tests[failed])) return aboutTest(failed, UNFILLED);
  const { ru, en } = aboutTest(failed, causeWords(marks[failed]));
  return phrase(`решение учителя не проходит ${ru}`, `the teacher's solution fails ${en}`);
}

/** What a teacher would want to know before handing the task out. It throws as `requireSound` does. */
export function* auditTask(assignment: Assignment): Work<Phrase[]> {
  yield* requireSound(assignment);
  const { task, model, starter } = assignment;
  const ofModel = yield* asPart(modelWarning(assignment), 0, 2);
  const ofStarter = yield* asPart(marksOf(assignment, starter), 1, 2);
  const unfilled = task.tests.findIndex(isUnfilled);
  const withheld = withheldBlocks(task).join(', ');
  const warnings = [
    ofModel,
    !model && unfilled >= 0 && aboutTest(unfilled, UNFILLED),
    withheld &&
      phrase(`ученики не увидят блоки: ${withheld}`, `pupils will not see these blocks: ${withheld}`),
    passedOf(ofStarter) === task.tests.length &&
      phrase('заготовка уже проходит все тесты', 'the starting code passes every test already'),
    task.tests.every(({ isHidden }) => isHidden) &&
      phrase(
        'нет открытых тестов: ученику нечем себя проверить',
        'no test is open, so a pupil has nothing to try',
      ),
    task.tests.every(({ isHidden }) => !isHidden) &&
      phrase(
        'нет скрытых тестов: ответы можно просто списать из условия',
        'no test is hidden, so the answers can simply be copied',
      ),
  ];
  return warnings.flatMap((warning) => warning || []);
}
