import { type Phrase, decodeText, excerpt, phrase } from 'pc2005/base';
import type { Surface } from 'pc2005/graphabc';
import { type Assignment, OUTPUT_FILE } from './assignment.ts';
import { type Difference, firstDifference } from './compare.ts';
import type { Outcome } from './outcome.ts';
import { croppedToField, differingPixels } from './pictures.ts';
import { type Ending, type Stand, fieldText } from './stand.ts';
import type { Test } from './task.ts';

const PROMPTS = phrase(
  'ответ верен, но приглашения вроде «Введите число» нужно убрать: сравнивается весь вывод',
  'the answer is right, but prompts such as "Enter a number" must go: all of the output is compared',
);
const WAITS = phrase('программа ждёт ещё ввода', 'the program waits for more input');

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

export function byOutput(stand: Stand, ending: Ending, { expected }: Test, { task }: Assignment): Outcome {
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

export function byPicture({ run }: Stand, expectedPicture: Surface): Outcome {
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
export function byField(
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
