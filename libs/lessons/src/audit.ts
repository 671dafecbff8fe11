import {
  LANGUAGES,
  type Language,
  type Phrase,
  extensionOf,
  nearest,
  phrase,
  withSuggestion,
} from 'pc2005/base';
import type { Folder } from 'pc2005/pascal';
import { ScriptError, type Work, finish } from 'pc2005/session';
import type { Exercise } from './exercise.ts';
import { BLOCKS, type Lesson, type Piece, linesOf, parseLesson, piecesOf } from './lesson.ts';
import { picturesIn } from './markdown.ts';
import { type LessonFault, type LessonProgram, type Part, Reading, loadLessonProgram } from './reading.ts';
import { setbackWords } from './trial.ts';

/** The kinds of picture that a lesson shows, with their media types. */
export const PICTURE_TYPES: Readonly<Record<string, string>> = {
  '.png': 'image/png',
  '.bmp': 'image/bmp',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.svg': 'image/svg+xml',
};
/** Names of plain code blocks, which are no misspellings. */
const CODE_KINDS = ['pascal', 'pas', 'delphi', 'text', 'txt'];

const SECOND_KEYS = phrase(
  'этот блок keys отменён следующим: программа у урока одна',
  'a later keys block cancels this one: a lesson has one program',
);

const TIGHT_HEADING = phrase('после # в заголовке нужен пробел', 'a heading needs a space after its #');
const NO_ENTER = phrase(
  'программа ждёт Enter: закончите ввод знаками \\n',
  'the program waits for Enter: end the input with \\n',
);

const cellCount = (row: string): number =>
  row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/).length;

/** What Markdown takes without a word, though not as it was meant. */
function* markupFaults(piece: Piece): Generator<LessonFault> {
  const { token } = piece;
  if (!token || token.type === 'code') return;
  for (const { text, number: line } of linesOf(piece)) {
    if (/^(#{2,6}[^#\s]|#\p{L})/u.test(text)) yield { line, phrase: TIGHT_HEADING };
    if (token.type !== 'table') continue;
    const cells = cellCount(text);
    const most = token.header.length;
    if (cells > most)
      yield {
        line,
        phrase: phrase(
          `лишняя ячейка не будет видна: в строке их ${cells}, а в шапке ${most}`,
          `an extra cell will not show: the row has ${cells}, and the heading ${most}`,
        ),
      };
  }
}

export function pictureFault(path: string, folder: Folder): Phrase | undefined {
  if (/^\w{2,}:/.test(path))
    return phrase(
      'картинка должна лежать на диске, рядом с уроком',
      'a picture must be on the disk, beside the lesson',
    );
  if (!folder.read(path)) return phrase(`нет картинки ${path}`, `there is no picture ${path}`);
  if (Object.hasOwn(PICTURE_TYPES, extensionOf(path))) return undefined;
  return phrase(`${path} — не PNG, BMP, JPEG, GIF или SVG`, `${path} is not a PNG, BMP, JPEG, GIF or SVG`);
}

function* pieceFaults(piece: Piece, folder: Folder): Generator<LessonFault> {
  const { token, line, lines, text } = piece;
  for (const picture of picturesIn(piece)) {
    const fault = pictureFault(picture.path, folder);
    if (fault) yield { line: picture.line, phrase: fault };
  }
  const opening = token
    ? -1
    : text.split('\n').findIndex((own) => /^```\w/.test(own) && BLOCKS.includes(own.slice(3).split(' ')[0]));
  if (opening >= 0)
    yield {
      line,
      phrase: phrase(
        `блок не закрыт до строки ${lines[opening]}: нужна строка \`\`\``,
        `this block is still open at line ${lines[opening]}: it needs a line \`\`\``,
      ),
    };
  const kind = token?.type === 'code' ? String(token.lang ?? '').split(/\s/)[0] : '';
  if (kind && !CODE_KINDS.includes(kind.toLowerCase()) && nearest(kind, BLOCKS))
    yield {
      line,
      phrase: withSuggestion(phrase(`неизвестный блок «${kind}»`, `unknown block "${kind}"`), kind, BLOCKS),
    };
}

function* exerciseFaults(exercise: Exercise): Work<LessonFault[]> {
  const { block, answer } = exercise.blocks;
  const faults: LessonFault[] = [];
  const untouched = (yield* exercise.checkText(exercise.original)).setback;
  if (!untouched)
    faults.push({
      line: block.line,
      phrase: phrase('нетронутый листинг уже проходит проверку', 'the untouched listing passes already'),
    });
  if (!answer) return untouched?.unendedLine ? [{ line: untouched.unendedLine, phrase: NO_ENTER }] : faults;
  const { setback, passed } = yield* exercise.checkText(exercise.solution!);
  if (!setback) return faults;
  if (setback.unendedLine) return [...faults, { line: setback.unendedLine, phrase: NO_ENTER }];
  const { ru, en } = setbackWords(setback);
  const cause = phrase(
    `ответ не проходит проверку ${passed + 1}: ${ru}`,
    `the answer fails test ${passed + 1}: ${en}`,
  );
  return [...faults, { line: answer.line, phrase: cause }];
}

/** Finds the faults that a lesson has in either language. An exercise is tried once if it is the same in both. */
class Audit {
  private readonly faults: LessonFault[] = [];
  private readonly tried = new Set<string>();
  private readonly programs = new Map<string | undefined, LessonProgram | undefined>();

  constructor(
    private readonly text: string,
    private readonly folder: Folder,
  ) {}

  *run(): Work<LessonFault[]> {
    for (const language of LANGUAGES) yield* this.noting(this.inLanguage(language));
    const distinct = new Map(this.faults.map((fault) => [`${fault.line} ${fault.phrase.en}`, fault]));
    return [...distinct.values()].sort((a, b) => a.line - b.line);
  }

  private *noting(work: Work<void>): Work<void> {
    try {
      yield* work;
    } catch (error) {
      if (!(error instanceof ScriptError)) throw error;
      this.faults.push({ line: error.line, phrase: error.phrase });
    }
  }

  private *inLanguage(language: Language): Work<void> {
    const lesson = parseLesson(this.text, language);
    for (const { kind, line } of piecesOf(this.text, language))
      if (kind === 'keys' && line !== lesson.keys?.line) this.faults.push({ line, phrase: SECOND_KEYS });
    for (const piece of lesson.pages.flatMap(({ pieces }) => pieces))
      this.faults.push(...pieceFaults(piece, this.folder), ...markupFaults(piece));
    const reading = new Reading(lesson, this.folder, yield* this.programOf(lesson));
    for (const index of lesson.pages.keys()) {
      const { stages, faults } = yield* reading.page(index);
      this.faults.push(...faults);
      for (const part of stages.flatMap(({ parts }) => parts)) yield* this.noting(this.examine(part));
    }
  }

  private *programOf(lesson: Lesson): Work<LessonProgram | undefined> {
    const key = lesson.keys?.text;
    if (!this.programs.has(key)) this.programs.set(key, yield* loadLessonProgram(lesson, this.folder));
    return this.programs.get(key);
  }

  private *examine(part: Part): Work<void> {
    if (part.kind !== 'exercise') return;
    const { block, answer } = part.exercise.blocks;
    const key = [block.line, block.text.replace(/^\s*mark\s.*$/gim, ''), answer?.text].join('\n');
    if (this.tried.has(key)) return;
    this.tried.add(key);
    this.faults.push(...(yield* exerciseFaults(part.exercise)));
  }
}

/** The same as `auditLesson`, a little at a time. */
export function auditWork(text: string, folder: Folder): Work<LessonFault[]> {
  return new Audit(text, folder).run();
}

/** Takes a whole lesson in both languages, and returns its faults by line. `folder` is the one that it lies in. */
export function auditLesson(text: string, folder: Folder): LessonFault[] {
  return finish(auditWork(text, folder));
}
