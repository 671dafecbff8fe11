import { PhrasedError, nearest, phrase, problem, unknownName } from 'pc2005/base';
import { ScriptError } from 'pc2005/session';
import { type Fenced, type Stretch, fenced, kindOpenedBy, stretchesOf, textOf } from './fences.ts';
import { settingLines, unquoted, withSetting } from './settings.ts';
import { MOST_TESTS, TEST_KINDS, type Task, type Test, USUAL_TIME_MS, hasTwoParts } from './task.ts';

const OWN_BLOCKS = ['task', 'test'];
/** A lesson's blocks that are for the teacher's eyes. */
const SECRET_BLOCKS = ['teacher', 'answer'];
/** These are shown to a pupil. A block of any other name may be meant for the teacher alone. */
const OPEN_BLOCKS = [
  '',
  'hint',
  'text',
  'txt',
  'pas',
  'pascal',
  'delphi',
  'python',
  'c',
  'cpp',
  'basic',
  'tex',
  'sh',
  'bash',
];
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const HIDDEN_WORD = /hidden|скрыт/i;
/** The words of a block's heading, on the line below its marks. */
const STRAYED_HEADING = /^\s*((test|тест)(\s+(hidden|скрыт\p{L}*))?|hidden|скрыт\p{L}*)\s*$/iu;
const BROKEN_FENCE = /^\s*(?:`{1,2}|~{1,2}|['"‘’ё]{3,})\s*(?:test|task|teacher|answer|тест)(?:\s[^`]*)?$/i;
const HIDDEN = 'hidden';
const DIVIDER = /^\s*---\s*$/;
/** What a word processor, or a hasty hand, makes of it. */
const LOOSE_DIVIDER = /^\s*(-{4,}|[—–]-?)\s*$/;
/** An input line that would be taken for the divider has a backslash before it. */
const DIVIDER_LIKE = /^(?=\\*\s*---\s*$)/;
const ESCAPE = /^\\(?=\\*\s*---\s*$)/;
const ODD_SPACES = /[\u00a0\u2007\u202f]/g;
const MISPLACED_BLOCK =
  /^\s*(?:[>*+-]|\d+[.)]|\[\w\w\])[^`~]*(?:`{3,}|~{3,})\s*(?:test|task|teacher|answer)\b[^`]*$/i;

export const NO_TASK: Task = {
  prose: '',
  file: '',
  isExact: false,
  allowsPrompts: false,
  timeMs: USUAL_TIME_MS,
  data: [],
  tests: [],
};

function atLine<Result>(line: number, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof PhrasedError ? new ScriptError(line, error.phrase) : error;
  }
}

function readTest({ argument, body }: Fenced, line: number): Test {
  const words = argument
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
  const known = [HIDDEN, ...TEST_KINDS];
  const stray = words.find((word) => !known.includes(word));
  if (stray) throw unknownName('неизвестное слово', 'unknown word', stray, known);
  const heading = {
    kind: TEST_KINDS.find((kind) => words.includes(kind)) ?? 'output',
    isHidden: words.includes(HIDDEN),
    line,
  };
  if (!hasTwoParts(heading.kind)) return { ...heading, input: body.join('\n'), expected: '' };
  const divider = [DIVIDER, LOOSE_DIVIDER]
    .map((pattern) => body.findIndex((text) => pattern.test(text)))
    .find((index) => index >= 0);
  if (divider === undefined && heading.kind === 'output')
    throw problem(
      'в тесте нет строки --- между вводом и выводом',
      'this test has no line --- between its input and its output',
    );
  const input = body.slice(0, divider).map((text) => text.replace(ESCAPE, ''));
  const expected = divider === undefined ? [] : body.slice(divider + 1);
  return { ...heading, input: input.join('\n'), expected: expected.join('\n') };
}

/** A slip here would put a hidden test into the statement, so it is an error. */
function refuseSlips({ lines, fenced: block }: Stretch): void {
  if (!block) {
    if (BROKEN_FENCE.test(lines[0]))
      throw problem('блок открывают тремя знаками ```', 'a block opens with three marks, ```');
    if (!MISPLACED_BLOCK.test(lines[0])) return;
    throw problem('этот блок должен начинаться с начала строки', 'this block must start its line');
  }
  const { kind, argument, body, missingMarks } = block;
  const guarded = [...OWN_BLOCKS, ...SECRET_BLOCKS];
  const holdsAnother = body.some((text) => guarded.includes(kindOpenedBy(text, lines[0]) ?? ''));
  if (holdsAnother || (missingMarks && OWN_BLOCKS.includes(kind)))
    throw problem('блок не закрыт: нужна строка ```', 'this block is not closed: it needs a line ```');
  if (
    ['', 'test'].includes(kind) &&
    STRAYED_HEADING.test(body[0] ?? '') &&
    (!kind || HIDDEN_WORD.test(body[0]))
  )
    throw problem(
      'слова test и hidden пишут в одной строке со знаками ```',
      'the words test and hidden go on the line of the marks, ```',
    );
  const isSlip =
    HIDDEN_WORD.test(`${kind} ${argument}`) ||
    kind === 'тест' ||
    (!OPEN_BLOCKS.includes(kind) && nearest(kind, guarded));
  if (kind && !guarded.includes(kind) && isSlip)
    throw unknownName('неизвестный блок', 'unknown block', kind, guarded);
}

function readSettings({ line, fenced: block }: Stretch): Task {
  if (!block!.argument)
    throw new ScriptError(
      line,
      phrase('после task нужно имя файла с заготовкой', 'task needs the name of the starting code'),
    );
  const start: Task = { ...NO_TASK, file: unquoted(block!.argument) };
  return block!.body.reduce(
    (task, text, index) => atLine(line + 1 + index, () => withSetting(task, text)),
    start,
  );
}

/** Throws a `ScriptError` at the first fault of form. What the tests say is for `auditTask` to judge. */
export function parseTask(text: string): Task {
  const stretches = stretchesOf(text.replace(/\r\n?/g, '\n').replace(ODD_SPACES, ' '));
  for (const stretch of stretches) atLine(stretch.line, () => refuseSlips(stretch));
  const blocks = (kind: string): Stretch[] => stretches.filter((stretch) => stretch.fenced?.kind === kind);
  const [settings, second] = blocks('task');
  if (!settings)
    throw new ScriptError(
      1,
      phrase('это не задание: в нём нет блока task', 'this is not a task: it has no task block'),
    );
  if (second)
    throw new ScriptError(
      second.line,
      phrase('в файле может быть только один блок task', 'a file has only one task block'),
    );
  const tests = blocks('test');
  if (tests.length > MOST_TESTS)
    throw new ScriptError(
      tests[MOST_TESTS].line,
      phrase(`тестов больше ${MOST_TESTS}`, `there are over ${MOST_TESTS} tests`),
    );
  return {
    ...readSettings(settings),
    prose: textOf(stretches.filter((stretch) => !OWN_BLOCKS.includes(stretch.fenced?.kind ?? ''))),
    tests: tests.map(({ fenced: block, line }) => atLine(line, () => readTest(block!, line))),
  };
}

function printTest({ kind, isHidden, input, expected }: Test): string {
  const heading = ['test', ...(isHidden ? [HIDDEN] : []), ...(kind === 'output' ? [] : [kind])].join(' ');
  if (!hasTwoParts(kind)) return fenced(heading, input);
  const escaped = input.split('\n').map((line) => line.replace(DIVIDER_LIKE, '\\'));
  return fenced(heading, [...(input ? escaped : []), '---', ...(expected ? [expected] : [])].join('\n'));
}

export function printTask(task: Task): string {
  // A block that the statement leaves open would swallow the rest.
  const missingMarks = stretchesOf(task.prose).at(-1)?.fenced?.missingMarks;
  const prose = missingMarks ? `${task.prose}\n${missingMarks}` : task.prose;
  const parts = [
    prose,
    fenced(`task ${task.file}`, settingLines(task).join('\n')),
    ...task.tests.map(printTest),
  ];
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}

const isOpen = ({ fenced: block }: Stretch): boolean => !block || OPEN_BLOCKS.includes(block.kind);

/** What a pupil may read of a task's prose. */
export function statementOf({ prose }: Task): string {
  return textOf(stretchesOf(prose).filter(isOpen)).replace(COMMENT, '').trim();
}

/** The names of the blocks that a statement loses, other than those that are meant to be secret. */
export function withheldBlocks({ prose }: Task): string[] {
  const kinds = stretchesOf(prose).flatMap((stretch) => (isOpen(stretch) ? [] : stretch.fenced!.kind));
  return [...new Set(kinds)].filter((kind) => !SECRET_BLOCKS.includes(kind));
}
